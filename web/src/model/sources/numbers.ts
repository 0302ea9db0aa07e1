// Spreadsheets write 1204.5 as "1,204.5" or as "1.204,5". A column keeps to one of the two.

export type DecimalMark = "." | ",";

const GROUPED = { ".": /^[1-9]\d{0,2}([,\s'’]\d{3})+(\.\d+)?$/, ",": /^[1-9]\d{0,2}([.\s'’]\d{3})+(,\d+)?$/ };
const UNGROUPED = { ".": /^\d+(\.\d+)?$/, ",": /^\d+(,\d+)?$/ };

/** As Excel writes a large number, and as tools shorten one. Either mark is a decimal mark there. */
const SCIENTIFIC = /^-?\d([.,]\d+)?E[+-]\d{1,2}$/i;
const SHORTENED = /^(-?\d+(?:[.,]\d{1,2})?)\s?(?:([kK]|Tsd\.?)|M|Mio\.?)$/;

const digitsOf = (cell: string): string => cell.replace(/^-|\s?%$/g, "");

const isNumberWith = (mark: DecimalMark, cell: string): boolean =>
  UNGROUPED[mark].test(digitsOf(cell)) || GROUPED[mark].test(digitsOf(cell));

/** Takes the cells of one column in turn. */
export class NumberStyle {
  /** How many cells are numbers with only this mark, and with either. */
  readonly #counts = { ".": 0, ",": 0, either: 0, none: 0 };
  /** A cell such as "1.204", which the two styles read differently. */
  doubtful = "";

  add(cell: string): void {
    if (cell === "" || cell === "-") return;
    if (!/^-?\d/.test(cell)) {
      this.#counts.none++;
      return;
    }
    if (/^\d+$/.test(cell) || SCIENTIFIC.test(cell) || SHORTENED.test(cell)) {
      this.#counts.either++;
      return;
    }
    const point = isNumberWith(".", cell);
    const comma = isNumberWith(",", cell);
    this.#counts[point && comma ? "either" : point ? "." : comma ? "," : "none"]++;
    if (point && comma && /[.,]/.test(cell)) this.doubtful ||= cell;
  }

  get numbers(): number {
    return this.#counts["."] + this.#counts[","] + this.#counts.either;
  }

  get others(): number {
    return this.#counts.none;
  }

  /** Null where the cells do not tell. */
  get mark(): DecimalMark | null {
    const points = this.#counts["."];
    const commas = this.#counts[","];
    return points > 0 === commas > 0 ? null : points > 0 ? "." : ",";
  }
}

/** A cell that only one style can read is read in that. Returns NaN for one that is no number. */
export function numberIn(cell: string, mark: DecimalMark | null): number {
  if (/^\d+$/.test(cell)) return Number(cell);
  if (!/^-?\d/.test(cell)) return Number.NaN;
  if (SCIENTIFIC.test(cell)) return Number(cell.replace(",", "."));
  const [, digits, thousands] = SHORTENED.exec(cell) ?? [];
  if (digits) return Number(`${digits.replace(",", ".")}e${thousands ? 3 : 6}`);
  // Where nothing tells, "1.204" and "1,204" are both a thousand and more, since most columns count something.
  const marks: DecimalMark[] = (mark ?? (cell.includes(".") ? "," : ".")) === "." ? [".", ","] : [",", "."];
  const own = marks.find((each) => isNumberWith(each, cell));
  return own
    ? Number.parseFloat(cell.replace(own === "." ? /[^\d.-]/g : /[^\d,-]/g, "").replace(",", "."))
    : Number.NaN;
}

/** Writes a number without groups and with another mark. Any other cell stays. */
export function withMark(cell: string, from: DecimalMark, to: DecimalMark): string {
  if (from === to || !isNumberWith(from, cell)) return cell;
  return cell.replace(from === "." ? /[,\s'’](?=\d)/g : /[.\s'’](?=\d)/g, "").replace(from, to);
}

/** Without groups, and without the last digits that adding up decimals leaves behind. */
export const plainNumber = (value: number, mark: DecimalMark): string =>
  String(Number(value.toPrecision(15))).replace(".", mark);
