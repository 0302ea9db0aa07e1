import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { blobOf } from "../../bytes/packing";
import { guardText } from "../../messages/guard";
import type { Work } from "../../model/work/work";
import { useText } from "../../ui/context";
import { download } from "../workspace/browser";
import { useWorkspace } from "../workspace/workspace";

const PROGRAM = "go run github.com/robotsplayground/robots-playground@latest";
const CHECKS_FILE = "robots-checks.txt";

/** A shell acts on nothing within single quotes. */
const quoted = (argument: string): string => `'${argument.replaceAll("'", "'\\''")}'`;

/** Saves the expectations as a checks file, and shows the command that tests them as the page does. */
export function Guard({ work }: { work: Work }): VNode {
  const { playground, tasks } = useWorkspace();
  const t = useText(guardText);
  const [command, setCommand] = useState<string | null>(null);
  const [count, broken] = [playground.list.value?.markCount ?? 0, playground.tally.value?.broken ?? 0];

  async function save({ signal }: { signal: AbortSignal }): Promise<void> {
    const { questions, setup } = playground;
    if (count === 0) return setCommand("");
    download(
      CHECKS_FILE,
      blobOf(await questions.writeChecks(await playground.currentList(signal), signal), "text/plain"),
    );
    const { site, aliases } = setup.peek();
    const sites = await Promise.all([site, ...(site ? aliases : [])].map((each) => questions.origin(each, signal)));
    const flags = [
      ...sites.map((origin) => origin && `--site ${quoted(origin)}`),
      work.dialect && `--dialect ${quoted(work.dialect)}`,
    ];
    setCommand([PROGRAM, "test robots.txt", CHECKS_FILE, ...flags].filter(Boolean).join(" "));
  }

  return (
    <div class="stack">
      <div>
        <button type="button" onClick={() => tasks.run("save", save)}>
          {t.title}
        </button>
      </div>
      {command !== null && (
        <small role="status">
          {command ? t.saved(count, CHECKS_FILE) : t.needsMarks} {command && broken > 0 && <b>{t.failing(broken)}</b>}
        </small>
      )}
      {command && (
        <textarea
          readOnly
          rows={3}
          aria-label={t.command}
          value={command}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </div>
  );
}
