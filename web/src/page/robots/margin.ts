import { computed, type ReadonlySignal } from "@preact/signals";
import type { Finding } from "../../matcher/operations";
import type { Lint } from "../../model/playground";
import type { Workspace } from "../workspace/workspace";

type Placed = Pick<Finding, "code" | "line">;

const isAmong = (all: readonly Placed[], { code, line }: Placed): boolean =>
  all.some((known) => known.code === code && known.line === line);

/** Lint's findings, and those that the list shows of the open file's lines, but for the accepted ones. */
export function marginOf({ playground, auditor }: Workspace): ReadonlySignal<Lint | null> {
  return computed(() => {
    const lint = playground.lint.value;
    const audit = auditor.latest.value;
    if (!lint || !audit) return lint;
    const findings = audit.hosts[0]?.findings ?? [];
    const accepted = findings.filter(({ isIntended }) => isIntended);
    const open = lint.findings.filter((finding) => !isAmong(accepted, finding));
    const more = findings
      .filter((finding) => finding.line > 0 && !finding.isIntended && !isAmong(lint.findings, finding))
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
    if (more.length === 0 && open.length === lint.findings.length) return lint;
    // The old marks stay until both are in, or some would blink at every key.
    return audit.setup.source === lint.source ? { ...lint, findings: [...open, ...more] } : null;
  });
}
