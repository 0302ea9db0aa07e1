// Lists are copied from documents, chats and code. This takes their URLs out of what came along.
// It only tidies: the matcher says what is valid, so whatever is missed here shows as Invalid.

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;
const PLAIN = /^(?:https?:\/\/|\/)[^\s"<>„“”\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]*$/i;
const SECOND_URL = /[,;|]https?:\/\//i;
const WITHIN_QUERY = /=https?:\/\//i;

const CLOSING: Record<string, string> = {
  ...{ '"': '"', "'": "'", "`": "`", "<": ">", "(": ")", "[": "]", "|": "|", "*": "*", _: "_" },
  ...{ "„": "“”", "“": "”", "‚": "‘’", "‘": "’", "«": "»", "»": "«" },
};

/** Bullets, numbers, quotes, a method and a JSON key: all that may stand before a bare path. */
const LEAD_IN =
  /^(?:[\s\p{S}\p{Pd}\p{Co}•‣◦·*_>[("'„“‚‘«»]|\d+[.)](?=[\s/"']|https?:)|\d+\s|(?:GET|HEAD|POST)\s|"[\w-]+"\s*:|[a-z]\)\s){0,40}/u;
const ABSOLUTE_START = /(?<![=/?&\p{L}])https?:\/\//iu;
const BARE_START = /^(?:\/(?![\s*])|[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2,}(?:[/:?]|\W*$))/u;
const AFTER_URL =
  /\s(?:[#|→]|[-=]>|[[(]?[1-5]\d\d[\])]?(?:\s+[A-Za-z]+\)?){0,3}$|["'<([„“]?(?:https?:\/\/|www\.|\/))|\t|(?<=\.(?:html?|php|aspx?|pdf|jpe?g|png|xml)[,;]?|[/,;])\s/i;

/** A list's comma, or a sentence's full stop behind a file name. */
const TRAILING = /[\s,;]+$|(?<=\.(?:html?|php|aspx?|pdf|jpe?g|png|xml))\.$/i;

export const isPlainUrl = (text: string): boolean => PLAIN.test(text) && !TRAILING.test(text) && !SECOND_URL.test(text);

/** Returns no URL for a comment or for prose. */
export function urlsIn(cell: string): string[] {
  if (isPlainUrl(cell)) return [cell];
  const text = cell.replace(INVISIBLE, "").trim();
  if (/^#|^(sitemap|(dis)?allow|user-agent):/i.test(text)) return [];
  const links = [
    ...text.matchAll(/\bhref\s*=\s*["']([^"']+)|\]\(((?:[^()\s]|\([^()\s]*\))+)(?: "[^"]*")?\)|HYPERLINK\("([^"]+)/gi),
  ];
  if (links.length > 0)
    return links.map(([, html, markdown, formula]) => html?.replaceAll("&amp;", "&") ?? markdown ?? formula ?? "");
  const urls: string[] = [];
  for (let rest = text.replaceAll("\\/", "/"); rest !== ""; ) {
    const [url, after] = firstUrlIn(rest);
    if (url) urls.push(url);
    rest = after.replace(/^[\s,;|]+/, "");
    if (rest.startsWith("#")) break;
  }
  return urls;
}

function firstUrlIn(text: string): [url: string, after: string] {
  let start = LEAD_IN.exec(text)?.[0].length ?? 0;
  const isProse =
    !BARE_START.test(text.slice(start, start + 300)) && !/^https?:\/\//i.test(text.slice(start, start + 8));
  if (isProse) start = text.search(ABSOLUTE_START);
  if (start < 0) return ["", ""];
  const rest = text.slice(start);
  const closing = [...(CLOSING[text[start - 1] ?? ""] ?? "")].map((mark) => closingIn(rest, mark)).find((at) => at > 0);
  if (closing) return [rest.slice(0, closing).trim(), rest.slice(closing + 1)];
  let end = rest.search(isProse ? /[\s<]/ : AFTER_URL);
  const second = rest.slice(0, end < 0 ? undefined : end).search(SECOND_URL);
  if (second > 0 && !WITHIN_QUERY.test(rest.slice(0, second))) end = second;
  if (end < 0) end = rest.length;
  const url = rest.slice(0, end).replace(/<\/?\w+ ?\/?>$/, "");
  return [url.replace(isProse ? /[.,;:!]+$/ : TRAILING, ""), rest.slice(end)];
}

/** A URL may hold the closing mark itself, as in "(/wiki/A_(b))". */
function closingIn(text: string, mark: string): number {
  let at = text.indexOf(mark);
  while (at >= 0 && !/^([\s,;.:\]}*_|]|$)/.test(text.slice(at + 1, at + 2))) at = text.indexOf(mark, at + 1);
  return at;
}
