import { signal } from "@preact/signals";
import { withColumns } from "../../embed/columns";
import { make } from "../../embed/dom";
import { renderLiveView } from "../../embed/live-view";
import { frameClasses, readOptions } from "../../embed/options";
import { createEngine } from "../../engine/engine";
import { chooseLanguage } from "../../messages/translation";
import { Playground } from "../../model/playground";
import { BLANK_PROJECT } from "../../model/project/project";
import { Problem } from "../../problem";
import { readFragment } from "../../state/link";
import { fragmentParams } from "../../state/param-names";
import type { Reading } from "../../state/params";
import type { Deployment } from "../workspace/deployment";

function readingOf(fragment: string): Promise<Reading> {
  const empty: Reading = { project: BLANK_PROJECT, problem: null };
  return readFragment(fragment).then(
    (reading) => reading ?? empty,
    (error): Reading => ({ ...empty, problem: error instanceof Problem ? error : new Problem("link-damaged") }),
  );
}

/** An embed's live view, for an iframe or an exercise in an offline file. It stores nothing. Returns the function that shows a link's fragment. */
export function startFrame({ loadWasm }: Deployment, page: string): (fragment: string) => Promise<void> {
  const playground = new Playground(createEngine(loadWasm, 1), signal("en"));
  const main = document.createElement("main");
  const container = make("div", "view live");
  const frame = make("div", "", {}, make("div", "layout", {}, container));
  main.attachShadow({ mode: "open" }).append(frame);
  document.getElementById("app")?.replaceWith(main);
  document.documentElement.className = "frame";
  let isStarted = false;
  let latest = "";

  return async (fragment) => {
    latest = fragment;
    const get = (name: string): string | null => fragmentParams(fragment).get(name);
    const options = readOptions(get);
    const original = withColumns(await readingOf(fragment), options);
    if (fragment !== latest) return;
    const language = chooseLanguage(get("lang"), ...navigator.languages);
    playground.language.value = language;
    playground.open(original.project);
    if (!isStarted) playground.start();
    isStarted = true;
    document.documentElement.lang = language;
    frame.className = `${frameClasses(options)} filling`;
    renderLiveView(container, playground, {
      ...options,
      original,
      page,
      hasPicked: signal(false),
      // The message holds nothing that the reader typed, so any page may have it.
      onSolved: (detail) => parent.postMessage({ type: "robots-playground solved", ...detail }, "*"),
    });
  };
}
