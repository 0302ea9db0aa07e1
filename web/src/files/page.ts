import { isRelative, requestedUrl } from "../model/sources/resources";
import type { PageFacts, Resource, ResourceKind } from "../model/sources/source";

// A document from DOMParser runs no script and loads nothing. Workers have no DOMParser, so this is for the main thread.

/** Chromium holds even such a document to our Content-Security-Policy, and would report these as breaches of it. */
const withoutPolicyMatters = (html: string): string =>
  html
    .replace(/<base(?=[\s/>])/gi, "<link data-base")
    .replace(/(<\/?)style(?=[\s/>])/gi, "$1noframes")
    .replace(/(?<=\s|[^=]["'])(style|http-equiv|on[a-z]+)(?=\s*=)/gi, "data-$1");

const PRELOADED: ReadonlyMap<string, ResourceKind> = new Map([
  ["script", "script"],
  ["worker", "script"],
  ["style", "style"],
  ["font", "style"],
  ["image", "image"],
]);

const PREVIEW = /^(og:image(:url|:secure_url)?|twitter:image(:src)?)$/;

const attribute = (element: Element | null | undefined, name: string): string =>
  element?.getAttribute(name)?.trim() ?? "";

/** Sites write Open Graph's names in either attribute. */
const metaNames = (meta: Element): string[] => ["property", "name"].map((name) => attribute(meta, name).toLowerCase());

/** A URL there may hold commas, as those of image services do. Only white space or a last comma ends it. */
export function urlsInSrcset(srcset: string): string[] {
  return [...srcset.matchAll(/([^\s,]\S*)(?:(?<=,)|[^,]*)/g)].map(([, url = ""]) => url.replace(/(?<!,),+$/, ""));
}

function kindOfLink(link: Element): ResourceKind | undefined {
  const relations = attribute(link, "rel").toLowerCase().split(/\s+/);
  if (relations.includes("stylesheet")) return "style";
  if (relations.includes("modulepreload")) return "script";
  if (relations.includes("preload")) return PRELOADED.get(attribute(link, "as").toLowerCase()) ?? "data";
  return relations.some((relation) => /^(apple-touch-)?icon(-precomposed)?$/.test(relation)) ? "favicon" : undefined;
}

function resourcesOf(element: Element): Resource[] {
  const named = (kind: ResourceKind | undefined, ...names: string[]): Resource[] =>
    names
      .flatMap((name) => (name.endsWith("srcset") ? urlsInSrcset(attribute(element, name)) : attribute(element, name)))
      .flatMap((url) => (kind && /^[^#]/.test(url) ? { kind, url } : []));
  switch (element.localName) {
    case "script":
      return named("script", "src");
    case "link":
      return named(kindOfLink(element), "href", "imagesrcset");
    case "meta":
      return metaNames(element).some((name) => PREVIEW.test(name)) ? named("preview", "content") : [];
    case "video":
      return [...named("image", "poster"), ...named("video", "src")];
    default: {
      const parent = element.localName === "source" ? element.parentElement?.localName : "";
      if (parent === "audio") return [];
      // Scripts that load images lazily keep the real address in a data attribute.
      return named(parent === "video" ? "video" : "image", "src", "srcset", "data-src", "data-srcset");
    }
  }
}

function addressIn(page: Document): Omit<PageFacts, "resources"> {
  const base = attribute(page.querySelector("link[data-base][href]"), "href");
  const openGraph = [...page.querySelectorAll("meta")].find((meta) => metaNames(meta).includes("og:url"));
  const hints = [
    ["base", base],
    ["canonical", attribute(page.querySelector("link[rel~=canonical i]"), "href")],
    ["og:url", attribute(openGraph, "content")],
  ] as const;
  const [toldBy, address] = hints.find(([, url]) => requestedUrl(url)) ?? (["", ""] as const);
  return { address: requestedUrl(address), toldBy, base: toldBy === "base" ? "" : base };
}

export function readPage(html: string): PageFacts {
  const page = new DOMParser().parseFromString(withoutPolicyMatters(html), "text/html");
  const resources = [...page.querySelectorAll("script, link, meta, img, source, video")]
    .flatMap(resourcesOf)
    .filter((resource) => isRelative(resource) || requestedUrl(resource.url));
  return { ...addressIn(page), resources };
}
