import type { VNode } from "preact";
import { pageText } from "../messages/page";
import { useText } from "../ui/context";
import { classes } from "../ui/parts";
import { type Area, useWorkspace } from "./workspace";

export function Notices({ area }: { area: Area }): VNode {
  const workspace = useWorkspace();
  const t = useText(pageText);
  const notice = workspace.notices.value[area];
  const task = workspace.task.value;
  const dismiss = (): void => workspace.notify(area);
  const undo = (): void => {
    dismiss();
    notice?.undo?.();
  };
  return (
    <div class="notices" aria-live="polite">
      {task?.area === area && (
        <div class="notice">
          <progress aria-label={t.working(0)} />
          <div class="grow">{t.working(task.urls)}</div>
          <button type="button" onClick={task.cancel}>
            {t.cancel}
          </button>
        </div>
      )}
      {notice && (
        <div class={classes("notice", notice.isError && "error")} role={notice.isError ? "alert" : "status"}>
          <div class="grow">{notice.content}</div>
          {notice.undo && (
            <button type="button" onClick={undo}>
              {t.undo}
            </button>
          )}
          <button type="button" class="quiet" aria-label={t.dismiss} onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
