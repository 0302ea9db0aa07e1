import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LONG_LINK } from "../limits";
import { pageText } from "../messages/page";
import { shareText } from "../messages/share";
import { htmlCode, iframeCode, markdownCode } from "../state/embed-code";
import { sharedBaseline, toFragment, toLink } from "../state/link";
import { formatOf } from "../state/source-text";
import { expectationFor, filledUrls, type State } from "../state/state";
import { randomId } from "../storage/work-store";
import { useText } from "../ui/context";
import { copy, download } from "./browser";
import { useQuery } from "./use-query";
import { useWorkspace, type Workspace } from "./workspace";

const SAVED_STATE = /(<script[^>]* id="?saved-state"?[^>]*>)[^<]*/;

function saveOfflineFile(workspace: Workspace): Promise<void> {
  return workspace.run("page", async ({ signal }) => {
    const [page, fragment] = await Promise.all([
      workspace.host.offlineFile(),
      toFragment(workspace.playground.state.peek()),
    ]);
    signal.throwIfAborted();
    if (!SAVED_STATE.test(page)) throw new Error("offline.html is not the playground's");
    // The fragment is base64, so nothing that the user typed can end the element.
    const file = page.replace(SAVED_STATE, (_, opening) => `${opening}file=${randomId()}&${fragment}`);
    download("robots-playground.html", new Blob([file], { type: "text/html" }));
  });
}

export function SharePanel(): VNode {
  const workspace = useWorkspace();
  const t = useText(shareText);
  const { address } = workspace.host;
  const state = workspace.playground.state.value;
  const urls = filledUrls(state.urls);
  const expectations = urls.filter((url) => expectationFor(state.expected, url)).length;
  return (
    <div class="stack">
      {address ? <Link address={address} state={state} /> : <p>{t.noLinkOffline}</p>}
      <p>{t.holds(urls.length, expectations, sharedBaseline(state) !== null)}</p>
      <div>
        <button type="button" onClick={() => saveOfflineFile(workspace)}>
          {t.saveOffline}
        </button>
        <small class="block">{t.offlineHint}</small>
      </div>
      {address && <Embed address={address} state={state} />}
    </div>
  );
}

function Link({ address, state }: { address: string; state: State }): VNode {
  const t = useText(shareText);
  const { value } = useQuery(async () => {
    const link = await toLink(address, state);
    return { link, copied: link !== null && (await copy(link)) };
  }, [state]);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
  return (
    <div class="stack" role="status">
      {value && <b>{value.link === null ? t.tooLong : value.copied ? t.linkCopied : t.copyYourself}</b>}
      {value?.link && (
        <>
          <input
            type="text"
            readOnly
            aria-label={t.link}
            value={value.link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <small>
            {[t.staysInLink, value.link.length > LONG_LINK && t.long, isLocal && t.local].filter(Boolean).join(" ")}
          </small>
        </>
      )}
    </div>
  );
}

function Embed({ address, state }: { address: string; state: State }): VNode {
  const t = useText(shareText);
  const { copied, notCopied } = useText(pageText);
  const [shown, setShown] = useState<{ code: string | null; note: string } | null>(null);

  async function show(code: string | null, keepsBytes = false): Promise<void> {
    const recoded = keepsBytes || formatOf(state.robots).isUtf8 ? "" : ` ${t.recoded}`;
    setShown({ code, note: code === null ? t.tooLong : ((await copy(code)) ? copied : notCopied) + recoded });
  }
  const showIframe = async (): Promise<void> => {
    const link = await toLink(address, state);
    await show(link && iframeCode(link, state), true);
  };

  return (
    <fieldset class="stack">
      <legend>{t.embed}</legend>
      <div class="row">
        <button type="button" onClick={() => show(htmlCode(address, state))}>
          {t.copyAs("HTML")}
        </button>
        <button type="button" onClick={showIframe}>
          {t.copyAs("iframe")}
        </button>
        <button type="button" onClick={() => show(markdownCode(address, state))}>
          {t.copyAs("Markdown")}
        </button>
      </div>
      <small role="status">{shown?.note ?? t.embedHint}</small>
      {shown?.code && <textarea readOnly rows={6} aria-label={t.embedCode} value={shown.code} />}
    </fieldset>
  );
}
