import type { VNode } from "preact";
import { EXAMPLES, type Example } from "../../guide/examples";
import { prose } from "../../guide/prose";
import { pageText } from "../../messages/page";
import { useText } from "../../ui/context";
import { Offer } from "./say";

/** A lesson's words. Each paragraph that is about another of its samples leads there. */
export function LessonText({
  example: { title, lesson },
  onOpen,
}: {
  example: Example;
  onOpen(other: Example): void;
}): VNode {
  const t = useText(pageText);
  const paragraphs = useText(prose);
  const heading = useText(title);
  return (
    <div class="lesson">
      <b>{heading}</b>
      {(lesson ? paragraphs[lesson.id] : []).map((paragraph, place) => {
        const other = EXAMPLES.find(
          (each) => each.lesson?.id === lesson?.id && each.lesson?.place === place && place !== lesson?.place,
        );
        return (
          <p key={paragraph}>
            {paragraph.split("`").map((part, i) => (i % 2 === 1 ? <code key={i}>{part}</code> : part))}{" "}
            {other && <Offer run={() => onOpen(other)}>{t.showSample}</Offer>}
          </p>
        );
      })}
    </div>
  );
}
