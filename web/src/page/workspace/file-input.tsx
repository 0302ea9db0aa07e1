import type { VNode } from "preact";
import { MAX_SOURCE_BYTES } from "../../limits";
import { Problem } from "../../problem";

export type FileInputId = "open-robots" | "import-urls" | "open-baseline";

export type SomeFiles = [File, ...File[]];

/** Returns null where there are none. */
export const filesIn = (list: FileList | null | undefined): SomeFiles | null =>
  list?.[0] ? ([...list] as SomeFiles) : null;

export async function readSource(file: File): Promise<Uint8Array> {
  if (file.size > MAX_SOURCE_BYTES) throw new Problem("source-too-large");
  return new Uint8Array(await file.arrayBuffer());
}

interface FileInputProps {
  id: FileInputId;
  label: string;
  multiple?: boolean;
  onFiles(files: SomeFiles): unknown;
}

/** Stays hidden; a button of our own opens it with `pickFile`. */
export function FileInput({ id, label, multiple, onFiles }: FileInputProps): VNode {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = filesIn(currentTarget.files);
    if (files) onFiles(files);
    currentTarget.value = ""; // so that the same file can be chosen again
  };
  return <input id={id} type="file" hidden multiple={multiple} aria-label={label} onChange={onChange} />;
}

export const pickFile = (id: FileInputId): void => document.getElementById(id)?.click();

export function allowFileDrop(event: DragEvent): void {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

interface FileHandlers {
  onDragOverCapture(event: DragEvent): void;
  onDropCapture(event: DragEvent): void;
  onPasteCapture(event: ClipboardEvent): void;
}

/** Takes dropped or pasted files before an editor inside would insert them as text. */
export function takingFiles(onFiles: (files: SomeFiles) => unknown): FileHandlers {
  function take(event: Event, files: SomeFiles | null): void {
    if (!files) return;
    event.preventDefault();
    event.stopPropagation();
    onFiles(files);
  }
  return {
    onDragOverCapture: allowFileDrop,
    onDropCapture: (event) => take(event, filesIn(event.dataTransfer?.files)),
    onPasteCapture(event) {
      // Excel puts a picture of the cells beside their text.
      const files = filesIn(event.clipboardData?.files);
      if (!files?.[0].type.startsWith("image/")) take(event, files);
    },
  };
}
