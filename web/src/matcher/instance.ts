import type goRuntime from "generated/go-runtime.js";
import type { Operations } from "./operations";

export type CallGo = <Name extends keyof Operations>(
  name: Name,
  args: Parameters<Operations[Name]>[0],
) => ReturnType<Operations[Name]>;

/** An error's message, or JSON followed by the name, the bytes and the kind of each typed array. */
type RawCall = (name: string, args: object) => string | [json: string, ...arrays: unknown[]];

/** Go copies only bytes. */
const asBytes = ([name, value]: [string, unknown]): [string, unknown] => [
  name,
  value instanceof Int32Array ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : value,
];

/** Starts the Go program in wasm/main.go. */
export async function instantiate(module: WebAssembly.Module, createGo: typeof goRuntime): Promise<CallGo> {
  // All that Go sees of JavaScript, so that neither side can disturb the other.
  const compose = (text: string): string => text.normalize();
  const global = { Array, Date, Object, TextDecoder, TextEncoder, URL, Uint8Array, crypto, performance, compose };
  const go = createGo(global, setTimeoutInBackground);
  // The heap is small, and collecting it at Go's usual pace costs more than the work itself.
  go.env = { GOGC: "400" };
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  const { call } = global as { call?: RawCall };
  if (!call) throw new Error("robots.wasm did not start");
  return (name, args) => {
    const answer = call(name, Object.fromEntries(Object.entries(args).map(asBytes)));
    if (typeof answer === "string") throw new Error(answer);
    const result = JSON.parse(answer[0]);
    for (let at = 1; at < answer.length; at += 3) {
      const [field, bytes, isInt32] = answer.slice(at) as [string, Uint8Array, boolean];
      result[field] = isInt32 ? new Int32Array(bytes.buffer) : bytes;
    }
    return result;
  };
}

/** Go's housekeeping must not keep a Node process alive. */
function setTimeoutInBackground(run: () => void, delay: number): unknown {
  const timer: unknown = setTimeout(run, delay);
  (timer as { unref?(): void }).unref?.();
  return timer;
}
