import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeText } from "../../src/bytes/text";
import { BLANK_WORK } from "../../src/model/work/work";
import { never, newPlayground } from "../support/model";
import { NEW_DEFAULT, OLD_DEFAULT, render, servedBy } from "../support/shopify";

const playground = newPlayground();

function publishing(live, edited) {
  playground.open({ ...BLANK_WORK, robots: encodeText(edited) });
  return playground.questions.publishing(encodeText(live), "en", never);
}

const differences = (meant, served) =>
  playground.questions.unpublished(encodeText(meant), { source: encodeText(served), status: 200 }, "en", never);

const EDITS = {
  "an Allow": (text) => text.replace("Disallow: /orders", "Allow: /orders-help$\nDisallow: /orders"),
  "a removed rule": (text) => text.replace("Disallow: /collections/*+*\n", ""),
  "a narrowed rule": (text) => text.replace("Disallow: /account\n", "Disallow: /account/\nDisallow: /account$\n"),
  "a new group": (text) => `${text}Disallow:\n\n# AI\nUser-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n`,
  "a removed group": (text) => text.replace(/User-agent: adsbot-google\n(.+\n)+/, ""),
  "a sitemap and a signal": (text) =>
    `${text.replace("*\n", "*\nContent-Signal: ai-train=no\n")}Sitemap: https://shop.test/more.xml\n`,
  "Liquid in a rule": (text) => text.replace("Disallow: /admin", "Disallow: /{{shop}}{%endfor%}\nDisallow: /admin"),
};

for (const [name, edit] of Object.entries(EDITS)) {
  test(`the template serves the intended file after ${name}`, async () => {
    for (const [live, inTemplate] of [
      [OLD_DEFAULT, OLD_DEFAULT],
      [NEW_DEFAULT, OLD_DEFAULT],
      [NEW_DEFAULT, NEW_DEFAULT],
    ]) {
      const meant = edit(servedBy(live));
      assert.notDeepEqual(await differences(meant, servedBy(live)), []);
      const { steps, caveats } = await publishing(servedBy(live), meant);
      const [template, ...more] = steps.flatMap(({ code }) => code || []);
      assert.deepEqual(more, []);
      assert.equal(/old default rules/.test(caveats.join()), live === NEW_DEFAULT);
      for (const end of ["", "\n"])
        assert.deepEqual(await differences(meant, render(template, inTemplate, { end })), [], template);
    }
  });

  test(`a shop's own template gets lines to insert for ${name}`, async () => {
    const template = `{% for group in robots.default_groups %}
{{ group.user_agent }}
{% for rule in group.rules %}
{{ rule }}
{% endfor %}
{{ group.sitemap }}
{% endfor %}
Disallow:
User-agent: OwnBot
Disallow: /own
`;
    const live = `${OLD_DEFAULT.comment}\n${render(template, OLD_DEFAULT)
      .replace(/\n\n(?!User)/g, "\n")
      .replace(/\n\n(?!User)/g, "\n")
      .replace(/\n+User/g, "\n\nUser")}`;
    const meant = edit(live);
    let mended = template;
    for (const { says, code } of (await publishing(live, meant)).steps) {
      assert.doesNotMatch(code, /\{%-? for /);
      const loop = /“(for .*)”/.exec(says)?.[1];
      if (loop) mended = mended.replace(`${loop} %}`, () => `${loop} %}\n${code}`);
      else if (/very end/.test(says)) mended += `\n${code}`;
    }
    assert.notEqual(mended, template);
    assert.deepEqual(await differences(meant, render(mended, OLD_DEFAULT)), [], mended);
  });
}

test("each of a shop's domains keeps its own sitemap", async () => {
  const live = servedBy(NEW_DEFAULT);
  const { steps } = await publishing(live, EDITS["an Allow"](live));
  const served = render(steps[1].code, OLD_DEFAULT, { site: "https://shop-fr.test" });
  assert.deepEqual([...new Set(served.match(/Sitemap.*/g))], ["Sitemap: https://shop-fr.test/sitemap.xml"]);
});
