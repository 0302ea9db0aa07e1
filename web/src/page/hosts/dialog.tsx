import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { encodeText } from "../../bytes/text";
import { commonText } from "../../messages/common";
import { hostsText } from "../../messages/hosts";
import { pageText } from "../../messages/page";
import { nameOfSite } from "../../model/work/host";
import type { MissingHost } from "../../model/work/missing-hosts";
import { Problem } from "../../problem";
import { useText } from "../../ui/context";
import { WebLink } from "../../ui/parts";
import { readSource } from "../workspace/file-input";
import { Modal } from "../workspace/modal";
import { Offer, sayError } from "../workspace/say";
import { useWorkspace } from "../workspace/workspace";
import { takeFile } from "./load";
import { useMissingHosts } from "./missing";

export function HostsDialog(): VNode | null {
  const { isChoosingHosts } = useWorkspace();
  const t = useText(hostsText);
  if (!isChoosingHosts.value) return null;
  return (
    <Modal title={t.withoutFile} onClose={() => (isChoosingHosts.value = false)}>
      {(close) => <Choices close={close} />}
    </Modal>
  );
}

function Choices({ close }: { close(): void }): VNode {
  const { hostTicks } = useWorkspace();
  const t = useText(hostsText);
  const { dismiss } = useText(pageText);
  const { all, offered, ticked, load, setAllAside } = useMissingHosts();
  useEffect(() => void (all.length === 0 && close()), [all]);
  const closeAfter = (action: () => void) => (): void => {
    action();
    close();
  };
  const toggle = (site: string): void => {
    hostTicks.value = new Map(hostTicks.peek()).set(site, !ticked.includes(site));
  };
  return (
    <>
      <p>
        {t.howToChoose} {all.length > offered.length && t.mostCommon(offered.length, all.length)}
      </p>
      <ul class="dialog-body plain missing-hosts">
        {offered.map((host) => (
          <Choice key={host.site} host={host} isTicked={ticked.includes(host.site)} toggle={() => toggle(host.site)} />
        ))}
      </ul>
      <div class="row end">
        <Offer run={closeAfter(setAllAside)}>{t.noneIsMine(all.length)}</Offer>
        <button type="button" onClick={close}>
          {dismiss}
        </button>
        <button type="button" class="primary" disabled={ticked.length === 0} onClick={closeAfter(load)}>
          {t.loadFiles(ticked.length)}
        </button>
      </div>
    </>
  );
}

function Choice({ host, isTicked, toggle }: { host: MissingHost; isTicked: boolean; toggle(): void }): VNode {
  const t = useText(hostsText);
  const { urls } = useText(commonText);
  const { site, awaited } = host;
  const [isBringing, setBringing] = useState(false);
  return (
    <li>
      <div class="row">
        <label class="tick grow">
          <input type="checkbox" checked={isTicked} onChange={toggle} />
          <span>
            {nameOfSite(site)} {host.urls > 0 && <small>{urls(host.urls)}</small>}
          </span>
        </label>
        {!awaited && !isBringing && <Offer run={() => setBringing(true)}>{t.bring}</Offer>}
      </div>
      {awaited && <small class="block">{sayError(new Problem(awaited.problem, awaited.detail))}</small>}
      {(awaited || isBringing) && <Bring site={site} />}
    </li>
  );
}

/** The ways to give a host its file without fetching it. */
function Bring({ site }: { site: string }): VNode {
  const workspace = useWorkspace();
  const { playground, tasks } = workspace;
  const t = useText(hostsText);
  const name = nameOfSite(site);
  const work = playground.work.value;
  const [text, setText] = useState("");
  const onInput = ({
    currentTarget: { value },
    inputType,
  }: InputEvent & { currentTarget: HTMLTextAreaElement }): void => {
    if (inputType !== "insertFromPaste" || text !== "") setText(value);
    else void takeFile(workspace, site, encodeText(value));
  };
  const open = (file: File | undefined): unknown =>
    file && tasks.run("hosts", async () => takeFile(workspace, site, await readSource(file)), file.name);
  const share = (): unknown =>
    playground.change({ aliases: [...work.aliases, site], awaited: work.awaited.filter((each) => each.site !== site) });
  const isOwn = [work, ...work.others].some((host) => host.site === site);
  return (
    <div class="row">
      <WebLink href={`${site}/robots.txt`}>{t.openInTab}</WebLink>
      <textarea rows={1} aria-label={t.pasteFor(name)} placeholder={t.pasteHere} value={text} onInput={onInput} />
      {text !== "" && (
        <button type="button" onClick={() => takeFile(workspace, site, encodeText(text))}>
          {t.use}
        </button>
      )}
      <input
        type="file"
        aria-label={t.fileFor(name)}
        onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
      />
      <Offer run={() => takeFile(workspace, site, new Uint8Array(), 404)}>{t.hasNone}</Offer>
      {work.site && !isOwn && <Offer run={share}>{t.sameAs(nameOfSite(work.site))}</Offer>}
    </div>
  );
}
