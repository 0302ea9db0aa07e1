import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hostsText } from "../../messages/hosts";
import { siteText } from "../../messages/site";
import { lacksFile } from "../../model/work/work";
import type { Route } from "../../site/fetch";
import { useText } from "../../ui/context";
import { classes } from "../../ui/parts";
import { checkSites, loadHosts } from "../hosts/load";
import { loadFromSite } from "../robots/site";
import { useWorkspace } from "../workspace/workspace";

/** A comma within a path is part of its address. */
const addressesIn = (typed: string): string[] =>
  typed
    .split(/[,;]?\s+|[,;](?=https?:\/\/)/)
    .flatMap((part) => (/^(\w+:\/\/)?[^/]*$/.test(part) ? part.split(/[,;]/) : part))
    .filter(Boolean);

export function SiteField(): VNode {
  const workspace = useWorkspace();
  const t = useText(siteText);
  const [typed, setTyped] = useState("");
  const [sent, setSent] = useState("");
  const [route, setRoute] = useState<Route | null>(null);
  const sites = addressesIn(typed);
  const hosts = useText(hostsText);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    setRoute(null);
    setSent(typed);
    void (sites.length > 1 ? checkSites(workspace, sites) : loadFromSite(workspace, sites[0] ?? typed));
  };
  // A field of one line would glue the lines of a pasted list together.
  const onPaste = (event: ClipboardEvent & { currentTarget: HTMLInputElement }): void => {
    const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
    const field = event.currentTarget;
    if (!/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    field.setRangeText(pasted.replace(/\s+/g, " "), field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    setTyped(field.value);
  };
  return (
    <form class={classes("site-field", typed !== sent && "unsent")} onSubmit={onSubmit}>
      <input
        type="text"
        inputMode="url"
        enterkeyhint="go"
        autocapitalize="off"
        spellcheck={false}
        aria-label={t.checkSite}
        placeholder={`${t.checkSite}: example.com`}
        required
        value={typed}
        onFocus={() => workspace.fetcher.route().then(setRoute)}
        onPaste={onPaste}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit">
        <span>{t.check}</span>
      </button>
      {sites.length > 0 && typed !== sent && !lacksFile(workspace.playground.work.value) && (
        <button type="button" title={hosts.addHint} onClick={() => loadHosts(workspace, { sites })}>
          {hosts.add}
        </button>
      )}
      {route === "public-server" && <small role="note">{t.goesToServer}</small>}
    </form>
  );
}
