import { Drop, Liquid } from "liquidjs";

// Shopify's two defaults in outline, and a shop that renders robots.txt.liquid.

const disallow = (patterns) => patterns.split(" ").map((pattern) => `Disallow: ${pattern}`);
const SHARED =
  "/admin /checkout /checkouts/ /orders /account /collections/*sort_by* /*/collections/*sort_by* /collections/*+* /collections/*%2B* /blogs/*+* /*?*oseid=* /cdn/wpm/*.js";
const OLD_RULES = disallow(
  `${SHARED} /a/downloads/-/* /cart /carts /4711/checkouts /*preview_theme_id* /policies/ /*/policies/ /search`,
);

export const OLD_DEFAULT = {
  comment: "# we use Shopify as our ecommerce platform",
  groups: {
    "*": OLD_RULES,
    "adsbot-google": disallow("/checkouts/ /checkout /carts /orders"),
    Nutch: disallow("/"),
    AhrefsBot: ["Crawl-delay: 10", ...OLD_RULES],
    MJ12bot: ["Crawl-delay: 10"],
    Pinterest: ["Crawl-delay: 1"],
  },
};

export const NEW_DEFAULT = {
  comment: "# Shopify storefront. Public pages are crawlable.",
  groups: {
    "*": [
      "Allow: /",
      "Allow: /account/login",
      ...disallow(`${SHARED} /cart/ /4711 /services /sf_* /cart.js /*?*preview_theme_id=*`),
    ],
    "adsbot-google": disallow("/checkout /orders /services"),
  },
};

const sitemapOf = (agent, site) => (/^(\*|AhrefsBot)$/.test(agent) ? `Sitemap: ${site}/sitemap.xml` : null);

export function servedBy({ comment, groups }, site = "https://shop.test") {
  const printed = Object.entries(groups).map(([agent, rules]) =>
    [`User-agent: ${agent}`, ...rules, sitemapOf(agent, site) ?? []].flat().join("\n"),
  );
  return `${[comment, ...printed].join("\n\n")}\n`;
}

class Line extends Drop {
  constructor(text, end) {
    super();
    [this.directive, this.value] = text.split(": ");
    this.valueOf = () => text + end;
  }
}

/** Whether Shopify's objects print their own line end is not documented, so tests try both. */
export function render(template, { groups }, { site = "https://shop.test", end = "" } = {}) {
  const line = (text) => text && new Line(text, end);
  const all = Object.entries(groups).map(([agent, rules]) => ({
    user_agent: line(`User-agent: ${agent}`),
    rules: rules.map(line),
    sitemap: line(sitemapOf(agent, site)),
  }));
  return new Liquid({ strictFilters: true }).parseAndRenderSync(template, { robots: { default_groups: all } });
}
