import { decodeText } from "../bytes/text";
import { until } from "../followed";
import type { Playground } from "./playground";
import { textOf } from "./project/host";
import { openHost } from "./project/hosts";

/** A file that was just pasted over an exercise is its revised start, unless it solves it. That belongs to the paste's step. */
export async function reviseStart(playground: Playground): Promise<void> {
  if (!playground.project.peek().exercise) return;
  const pasted = playground.robots.peek();
  await until(() => playground.isSettled.value);
  if (playground.robots.peek() !== pasted || !playground.tally.peek()?.broken) return;
  playground.learn((project) => {
    const { exercise } = project;
    if (!exercise || textOf(openHost(project)) !== pasted) return project;
    return { ...project, exercise: { ...exercise, start: decodeText(pasted) } };
  });
}
