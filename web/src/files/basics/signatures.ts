// What a text is, by its start.

/** Comments and an XML declaration may stand before a page's first tag. */
const PROLOGUE = /^(?:\s+|<!--.*?-->|<\?.*?>)*/s;

/** A whole page or a piece of one. A feed's <link> has no attributes, and a piece that begins with <a> is a list. */
export const isPage = (start: string): boolean =>
  /^<((!doctype\s+html|html|head|body|script|style|title)[\s>]|(link|meta|img|base|picture|video)\s|picture>)/i.test(
    start.replace(PROLOGUE, ""),
  );

/**
 * Server logs in JSON have a field "log" too, but with other fields in it.
 * Below a comment or a Markdown fence it is still a HAR file, whose cookies must not become a list.
 */
export const isHar = (start: string): boolean =>
  /^\s*(?:(?:```|\/\/|#).*\s+)?\{\s*"log"\s*:\s*\{\s*"(version|creator|browser|pages|entries|comment|_\w+)"/.test(
    start,
  );
