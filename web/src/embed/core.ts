import { computed, effect, signal, untracked } from "@preact/signals";
import packedWasm from "generated/packed-wasm.txt";
import { render } from "preact";
import { compilePackedWasm } from "../bytes/packing";
import { createEngine } from "../engine/engine";
import { commonText } from "../messages/common";
import { describeError } from "../messages/problems";
import { Playground } from "../model/playground";
import { PARAM_NAMES } from "../state/param-names";
import { readParams } from "../state/params";
import { withColumns } from "./columns";
import { CORE_EVENT, type CreateEmbed } from "./contract";
import { type LiveOptions, renderLiveView } from "./live-view";
import { readOptions } from "./options";
import { takeOver } from "./take-over";

const ownScript = document.currentScript as HTMLScriptElement;
const page = new URL("index.html", ownScript.src).href;
const engine = createEngine(() => compilePackedWasm(packedWasm), 1);

const createEmbed: CreateEmbed = (element, container, report) => {
  const playground = new Playground(engine, signal("en"));
  const options = signal<LiveOptions | null>(null);
  const hasPicked = signal(false);
  const refusal = signal<unknown>(null);
  const get = (name: string): string | null => element.getAttribute(name);
  let described = "";
  let stops: (() => void)[] = [];

  // The still view gives way only once the matcher has answered.
  let hasAnswered = false;
  const isLive = computed(() => {
    hasAnswered ||= playground.answers.value !== null;
    return hasAnswered && !refusal.value;
  });
  const excuse = computed(() => {
    const language = playground.language.value;
    const failure = playground.evaluator.failure.value;
    if (refusal.value) return describeError(refusal.value, language);
    return failure ? commonText[language].failed(failure) : "";
  });

  function draw(): void {
    const live = isLive.value && options.value;
    const readiness = { isLive: Boolean(live), excuse: live ? "" : excuse.value };
    untracked(() => (live ? renderLiveView(container, playground, live) : render(null, container)));
    // The editors fill themselves when this effect is over.
    queueMicrotask(() => stops.length > 0 && report(readiness));
  }

  function read(robots: string): LiveOptions["original"] {
    const description = JSON.stringify([robots, get("crawlers"), ...PARAM_NAMES.map(get)]);
    const known = options.peek();
    if (known && description === described) return known.original;
    const reading = withColumns(readParams(robots, get, /\s+/), readOptions(get));
    described = description;
    playground.open(reading.project);
    return reading;
  }

  const onSolved: LiveOptions["onSolved"] = (detail) =>
    element.dispatchEvent(new CustomEvent("solved", { detail, bubbles: true, composed: true }));

  return {
    update(robots, language) {
      playground.language.value = language;
      try {
        options.value = { ...readOptions(get), original: read(robots), page, hasPicked, onSolved };
        refusal.value = null;
      } catch (error) {
        refusal.value = error;
      }
      if (stops.length === 0) stops = [playground.start(), effect(draw)];
    },
    takeOver(state) {
      const crawler = state.column === null ? undefined : options.peek()?.crawlers[state.column];
      hasPicked.value = state.column !== null;
      takeOver(state, crawler, container, playground);
    },
    pause() {
      for (const stop of stops.splice(0)) stop();
      render(null, container);
    },
  };
};

ownScript.dispatchEvent(new CustomEvent(CORE_EVENT, { detail: createEmbed }));
