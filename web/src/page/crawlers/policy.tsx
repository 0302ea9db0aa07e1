import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Access } from "../../matcher/operations";
import { commonText } from "../../messages/common";
import { crawlersText } from "../../messages/crawlers";
import { useText } from "../../ui/context";
import { propose } from "../edits/propose";
import { useWorkspace } from "../workspace/workspace";

/** The form starts from what the file says, and anew when that changes. */
export function Policy(props: { granted: Access[]; hasSignal: boolean }): VNode {
  return <PolicyForm key={JSON.stringify([useWorkspace().playground.openFile.value, props])} {...props} />;
}

function PolicyForm({ granted, hasSignal }: { granted: Access[]; hasSignal: boolean }): VNode {
  const workspace = useWorkspace();
  const [t, { purposes }] = [useText(crawlersText), useText(commonText)];
  const [wishes, setWishes] = useState(granted.map((access) => ({ ...access, folders: access.folders.join(" ") })));
  const [signal, setSignal] = useState(hasSignal);
  const wish = (at: number, changes: Partial<(typeof wishes)[number]>): void =>
    setWishes(wishes.map((old, i) => (i === at ? { ...old, ...changes } : old)));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const spelt = wishes.map(({ folders, ...rest }) => ({ ...rest, folders: folders.match(/[^\s,;]+/g) ?? [] }));
    propose(workspace, t.policy, { kind: "access", wishes: spelt, signal });
  };
  return (
    <form class="policy" aria-label={t.policy} onSubmit={onSubmit}>
      <h3>{t.policy}</h3>
      {wishes.map(({ purpose, choice, folders }, i) => [
        <label key="label" for={`policy-${purpose}`}>
          {purposes[purpose]}
        </label>,
        <select
          key="choice"
          id={`policy-${purpose}`}
          value={choice}
          onChange={({ currentTarget }) => wish(i, { choice: currentTarget.value as Access["choice"] })}
        >
          {Object.entries(t.choices).map(
            ([value, label]) =>
              (value || !granted[i]?.choice) && (
                <option key={value} value={value}>
                  {label}
                </option>
              ),
          )}
        </select>,
        choice === "folders" && (
          <input
            key="folders"
            type="text"
            required
            pattern=".*[^\s,;].*"
            autocapitalize="off"
            spellcheck={false}
            aria-label={t.foldersFor(purposes[purpose])}
            placeholder="/premium/ /blog/"
            value={folders}
            onInput={({ currentTarget }) => wish(i, { folders: currentTarget.value })}
          />
        ),
      ])}
      <label class="tick">
        <input type="checkbox" checked={signal} onChange={() => setSignal(!signal)} />
        {hasSignal ? t.updateSignal : t.withSignal}
      </label>
      <button type="submit">{t.previewPolicy}</button>
    </form>
  );
}
