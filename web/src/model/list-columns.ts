import type { Figures } from "./sources/figures";
import { describeRequests, REQUEST_HEADERS, totalOf } from "./sources/logs";
import { type Measure, REQUESTS, type Weighing } from "./sources/measures";
import { numberIn } from "./sources/numbers";

/** A column of the imported rows, as it is shown, filtered and sorted. Rows are given by their places. */
export interface ListColumn {
  key: string;
  header: string;
  /** Where the list is weighed by it. */
  measure: Measure | undefined;
  isNumber: boolean;
  isSummed: boolean;
  /** A sum, or else the text, with the number of other texts that the URL has there. */
  cellAt(place: number): { value: number | string; others: number };
  /** NaN for none. */
  numberAt(place: number): number;
}

/** The weights come first. */
export function listColumns(figures: Figures, weighings: readonly Weighing[]): ListColumn[] {
  const measureOf = (key: string): Weighing | undefined => weighings.find((each) => each.key === key);
  const columns = figures.columns.map((column): ListColumn => {
    const { key, header, isSummed } = column;
    return {
      key,
      header,
      isSummed,
      measure: measureOf(key),
      isNumber: isSummed || column.holdsNumbers,
      cellAt(place) {
        const { texts, sum } = figures.cellAt(place, column);
        return Number.isNaN(sum)
          ? { value: texts[0] ?? "", others: Math.max(texts.length - 1, 0) }
          : { value: sum, others: 0 };
      },
      numberAt(place) {
        const { texts, mark, sum } = figures.cellAt(place, column);
        return isSummed ? sum : numberIn(texts[0] ?? "", mark);
      },
    };
  });
  const counted = (key: string, header: string, numberAt: (place: number) => number): ListColumn => ({
    key,
    header,
    measure: measureOf(key),
    isNumber: true,
    isSummed: true,
    numberAt,
    cellAt: (place) => ({ value: numberAt(place) || "", others: 0 }),
  });
  const requests = measureOf(REQUESTS.key);
  if (requests) columns.push(counted(requests.key, "Requests Abrufe", (place) => requests.values[place] ?? 0));
  if (figures.log) {
    const [total, each] = REQUEST_HEADERS;
    columns.push(
      counted(total, total, (place) => totalOf(figures.requestsAt(place))),
      {
        ...counted(each, each, () => Number.NaN),
        isNumber: false,
        isSummed: false,
        cellAt: (place) => ({ value: describeRequests(figures.requestsAt(place)), others: 0 }),
      },
    );
  }
  const weights = weighings.flatMap((weighing) => columns.filter(({ measure }) => measure === weighing));
  return [...new Set([...weights, ...columns])];
}
