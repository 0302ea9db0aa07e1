import { Parser } from "saxen";
import { MAX_URLS } from "../limits";
import { Problem } from "../problem";
import { type Table, tableOf } from "./table";

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

export function readSitemap(name: string, xml: string): Table {
  const rows: string[][] = [];
  const open: string[] = [];
  let root = "";
  let text = "";
  // The loc of an image or a video lies deeper.
  const inLoc = (): boolean => open.length === 3 && open[2] === "loc";
  const parser = new Parser();
  parser.on("openTag", (tag) => {
    root ||= localName(tag);
    if (root !== "urlset" && root !== "sitemapindex") throw new Problem("not-a-sitemap", root.slice(0, 40));
    open.push(localName(tag));
    text = "";
  });
  parser.on("text", (value, decodeEntities) => {
    if (inLoc()) text += decodeEntities(value);
  });
  parser.on("cdata", (value) => {
    text += value;
  });
  parser.on("closeTag", () => {
    if (inLoc() && rows.push([text.trim()]) > MAX_URLS) throw new Problem("too-many-urls");
    open.pop();
  });
  parser.on("error", ({ message }) => {
    throw new Problem("broken-xml", message);
  });
  parser.parse(xml.trimStart());
  if (open.length > 0) throw new Problem("broken-xml", `<${open.at(-1)}>`);
  return tableOf(name, root === "sitemapindex" ? "sitemap-index" : "sitemap", rows);
}
