import { fromBase64, toBase64Url } from "../bytes/packing";
import { decodeUtf8, encodeText } from "../bytes/text";
import { Problem } from "../problem";

// A link can hold anything, so each stored value is read through one of these.

export function damaged(): never {
  throw new Problem("link-damaged");
}

export type Fields = Record<string, unknown>;

export const fields = (value: unknown): Fields => (typeof value === "object" && value ? (value as Fields) : damaged());
export const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : damaged());
export const text = (value: unknown): string => (typeof value === "string" ? value : damaged());
export const amount = (value: unknown): number => (typeof value === "number" && value >= 0 ? value : damaged());
export const origin = (value: unknown): string =>
  /^https?:\/\/([a-z\d._-]+|\[[a-f\d:.]+\])(:\d{1,5})?$/.test(text(value)) ? text(value) : damaged();
export const oneOf = <Value>(known: readonly Value[], value: unknown): Value =>
  known.includes(value as Value) ? (value as Value) : damaged();

export const storeBytes = (bytes: Uint8Array): string | { base64: string } =>
  decodeUtf8(bytes) ?? { base64: toBase64Url(bytes) };

export const bytes = (value: unknown): Uint8Array =>
  typeof value === "string" ? encodeText(value) : fromBase64(text(fields(value).base64));
