import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { usePlayground } from "../../ui/context";
import { Later } from "../workspace/later";

/** Says what the caret's line does. It comes with the first caret and stays without it, so that its links can be clicked. */
export function FileFoot(): VNode | null {
  const { cursorLine, robots, catalogue } = usePlayground();
  const line = useRef(0);
  line.current = cursorLine.value || line.current;
  // Its script would otherwise share the line with the matcher, without which it has nothing to say.
  const hasMatcher = catalogue.value.length > 0;
  if (line.current === 0 || robots.value.length === 0 || !hasMatcher) return null;
  return (
    <div class="file-foot">
      <Later>{({ LineWords }) => <LineWords line={line.current} />}</Later>
    </div>
  );
}
