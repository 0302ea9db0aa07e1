import type { Progress } from "../../files/client";
import { changesCsv, type Exported, resultsCsv, sourceCsv } from "../../files/export";
import type { UrlChanges } from "../../model/questions/questions";
import { download } from "../workspace/browser";
import type { Workspace } from "../workspace/workspace";

function save({ tasks }: Workspace, write: (progress: Progress) => Promise<Exported>): Promise<void> {
  return tasks.run("export", async (progress) => {
    const { name, file } = await write(progress);
    download(name, file);
  });
}

export const exportResults = (workspace: Workspace): Promise<void> =>
  save(workspace, (progress) => resultsCsv(workspace.playground, progress));

export const exportSource = (workspace: Workspace, id: string): Promise<void> =>
  save(workspace, (progress) => sourceCsv(workspace.playground, id, progress));

export const exportChanges = (workspace: Workspace, changes: UrlChanges): Promise<void> =>
  save(workspace, (progress) => changesCsv(workspace.playground, changes, progress));
