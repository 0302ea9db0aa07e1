import { Parser } from "saxen";
import { MAX_URLS } from "../limits";
import { Problem } from "../problem";
import { type Table, tableOf } from "./basics/table";

/** By the root element: the element of one entry, and its child that holds the address. Google takes feeds for sitemaps too. */
const FORMATS: Record<string, [entry: string, address: string]> = {
  urlset: ["url", "loc"],
  sitemapindex: ["sitemap", "loc"],
  rss: ["item", "link"],
  RDF: ["item", "link"],
  feed: ["entry", "link"],
};

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function readSitemap(name: string, xml: string): Table {
  const rows: string[][] = [];
  const alternates = new Set<string>();
  const open: string[] = [];
  let root = "";
  let entry = "";
  let address = "";
  let text = "";
  let url = "";
  // The address of an image or a video lies deeper.
  const inAddress = (): boolean => open.at(-1) === address && open.at(-2) === entry;
  const parser = new Parser();
  parser.on("openTag", (tag, attributes, decodeEntities) => {
    if (!root) {
      root = localName(tag);
      if (!Object.hasOwn(FORMATS, root)) throw new Problem("not-a-sitemap", root.slice(0, 40));
      [entry, address] = FORMATS[root] as [string, string];
    }
    open.push(localName(tag));
    text = "";
    if (open.at(-1) !== "link" || open.at(-2) !== entry) return;
    const { href, rel = "alternate" } = attributes() || {};
    if (!href || rel !== "alternate") return;
    if (root === "feed" && !url) url = decodeEntities(href);
    else alternates.add(decodeEntities(href));
  });
  parser.on("text", (value, decodeEntities) => {
    if (inAddress()) text += decodeEntities(value);
  });
  parser.on("cdata", (value) => {
    text += value;
  });
  parser.on("closeTag", () => {
    if (inAddress()) url ||= text.trim();
    if (open.pop() !== entry || open.length > 2) return;
    // An entry without an address is a row that is skipped, and counted.
    if (rows.push([url || `<${entry}>`]) > MAX_URLS) throw new Problem("too-many-urls");
    url = "";
  });
  parser.on("error", ({ message }) => {
    throw new Problem("broken-xml", message);
  });
  parser.parse(xml);
  if (open.length > 0) throw new Problem("broken-xml", `<${open.at(-1)}>`);
  if (rows.length > 0 && rows.every(([cell]) => cell === `<${entry}>`)) throw new Problem("no-address", address);
  if (alternates.size > 0) for (const [own] of rows) alternates.delete(own as string);
  return {
    ...tableOf(name, root === "sitemapindex" ? "sitemap-index" : "sitemap", rows),
    remarks: { alternates: alternates.size },
  };
}
