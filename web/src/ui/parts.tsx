import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Candidate, Rule, Verdict } from "../matcher/robots";
import { commonText } from "../messages/common";
import { useIsPaper, usePlayground, useText } from "./context";

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(" ");

/** Keeps a pasted monster of a URL or rule from taking over a panel. */
export const shorten = (text: string, length = 300): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** A sign that turns the direction of writing could make one rule read as another. */
export const spellOutBidi = (text: string): string =>
  text.replace(/\p{Bidi_Control}/gu, (sign) => `[U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}]`);

export function VerdictBadge({
  verdict,
  label,
  tone = verdict,
}: {
  verdict: Verdict;
  label?: string;
  tone?: string;
}): VNode {
  const t = useText(commonText);
  return <span class={`verdict ${tone}`}>{label ?? t.verdicts[verdict]}</span>;
}

interface LineLinkProps {
  line: number;
  /** The host whose file it is in, where that may not be the open one. */
  site?: string;
  children?: ComponentChildren;
}

export function LineLink({ line, site, children }: LineLinkProps): VNode {
  const playground = usePlayground();
  const t = useText(commonText);
  if (useIsPaper()) return <span>{children ?? t.line(line)}</span>;
  const show = (): void => {
    playground.openHost(site);
    playground.lineToShow.value = { line };
  };
  return (
    <button type="button" class="link" onClick={show}>
      {children ?? t.line(line)}
    </button>
  );
}

export function RuleText({ rule: { allow, pattern } }: { rule: Rule }): VNode {
  return <code>{`${allow ? "Allow" : "Disallow"}: ${shorten(pattern, 200)}`}</code>;
}

/** Only a web address becomes a link; anything else, such as javascript:, stays text. */
export function WebLink({ href, children }: { href: string; children?: ComponentChildren }): VNode {
  const label = children ?? shorten(href);
  if (!/^https?:\/\//i.test(href)) return <span>{label}</span>;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  );
}

export function MatchedPath({ path, matched = [] }: { path: string; matched?: Candidate["matched"] }): VNode {
  const shown = shorten(path, 2000);
  const parts: ComponentChildren[] = [];
  let at = 0;
  for (const { start, end } of matched.filter((span) => span.start < shown.length)) {
    parts.push(shown.slice(at, start), <mark>{shown.slice(start, end)}</mark>);
    at = end;
  }
  return (
    <code>
      {parts}
      {shown.slice(at)}
    </code>
  );
}

interface EditorHostProps {
  /** Returns the function that removes the editor. */
  mount(host: HTMLElement): () => void;
  /** The editor is mounted anew when one of these changes. */
  inputs?: unknown[];
}

export function EditorHost({ mount, inputs = [] }: EditorHostProps): VNode {
  const { isOverdue } = usePlayground();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(host.current as HTMLElement), inputs);
  return <div class={classes("editor", isOverdue.value && "overdue")} ref={host} />;
}
