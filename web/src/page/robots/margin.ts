import { computed, type ReadonlySignal } from "@preact/signals";
import type { Finding } from "../../matcher/operations";
import type { Lint } from "../../model/playground";
import type { Workspace } from "../workspace/workspace";

/** Lint's findings, and those that the list shows of the open file's lines. */
export function marginOf({ playground, auditor }: Workspace): ReadonlySignal<Lint | null> {
  return computed(() => {
    const lint = playground.lint.value;
    const audit = auditor.latest.value;
    if (!lint || !audit) return lint;
    const isLinted = ({ code, line }: { code: string; line: number }): boolean =>
      lint.findings.some((known) => known.code === code && known.line === line);
    const more = (audit.hosts[0]?.findings ?? [])
      .filter((finding) => finding.line > 0 && !finding.isIntended && !isLinted(finding))
      .map(
        ({ code, severity, line, message }): Finding => ({
          code,
          severity,
          line,
          message,
          span: { start: 0, end: 0 },
          fix: null,
        }),
      );
    if (more.length === 0) return lint;
    // The old marks stay until both are in, or some would blink at every key.
    return audit.setup.source === lint.source ? { ...lint, findings: [...lint.findings, ...more] } : null;
  });
}
