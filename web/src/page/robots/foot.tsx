import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { usePlayground } from "../../ui/context";
import { Later } from "../workspace/later";

/** Says what the caret's line does. It comes with the first caret and stays without it, so that its links can be clicked. */
export function FileFoot(): VNode | null {
  const { cursorLine, robots } = usePlayground();
  const line = useRef(0);
  line.current = cursorLine.value || line.current;
  if (line.current === 0 || robots.value.length === 0) return null;
  return (
    <div class="file-foot">
      <Later>{({ LineWords }) => <LineWords line={line.current} />}</Later>
    </div>
  );
}
