import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageFile } from "../../files/read-pages";
import { resourceText } from "../../messages/resources";
import { changeSource } from "../../model/list-edits";
import { contentOfPage, isRelative, withAddress } from "../../model/sources/resources";
import type { PageFacts, Source } from "../../model/sources/source";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Offer, sayError } from "../workspace/say";

interface AddressFormProps {
  page: PageFacts;
  first: string;
  takesFocus?: boolean;
  onAddress(page: PageFacts): void;
}

function AddressForm({ page, first, takesFocus, onAddress }: AddressFormProps): VNode {
  const t = useText(resourceText);
  const [typed, setTyped] = useState(first);
  const [error, setError] = useState<unknown>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, [takesFocus]);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    try {
      onAddress(withAddress(page, typed));
    } catch (problem) {
      setError(problem);
    }
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      <input
        ref={field}
        class="grow"
        type="text"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        required
        aria-label={t.address}
        aria-invalid={error !== null}
        placeholder={`${t.address}: example.com/shop/`}
        value={typed}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setError(null);
        }}
      />
      <button type="submit">{t.apply}</button>
      {error !== null && (
        <b class="whole" role="alert">
          {sayError(error)}
        </b>
      )}
    </form>
  );
}

export function AskForAddress({ file, onAddress }: { file: PageFile; onAddress(page: PageFacts): void }): VNode {
  const t = useText(resourceText);
  const site = usePlayground().list.value?.scope.site;
  return (
    <div>
      {t.ask(shorten(file.name, 60), file.page.resources.filter(isRelative).length)}
      <AddressForm page={file.page} first={site ? `${site}/` : ""} onAddress={onAddress} />
    </div>
  );
}

/** A browser that saves a page with its files points the page at its own copies, in a folder such as this. */
const SAVED_FOLDER = /^(\.\/)?[^/]+(_files|-Dateien)\//;

/** Says what the relative URLs of a page's HTML were resolved against, and takes another address. */
export function PageAddress({ source: { id, content } }: { source: Source }): VNode | null {
  const playground = usePlayground();
  const t = useText(resourceText);
  const { page } = content;
  const [isChanging, setChanging] = useState(false);
  if (!page?.address) return null;
  const change = (changed: PageFacts): void => {
    if (changed.address !== page.address) changeSource(playground, id, { content: contentOfPage(changed) });
    setChanging(false);
  };
  return (
    <div>
      {t.address}
      {page.toldBy && page.toldBy !== "user" && `, ${t.toldBy[page.toldBy]}`}: <code>{shorten(page.address, 120)}</code>{" "}
      <Offer run={() => setChanging(!isChanging)}>{t.change}</Offer>
      {isChanging && <AddressForm page={page} first={page.address} takesFocus onAddress={change} />}
      {page.resources.some(({ url }) => SAVED_FOLDER.test(url)) && <b class="block">{t.savedCopy}</b>}
    </div>
  );
}
