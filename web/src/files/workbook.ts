import { type Unzipped, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { messageOf, Problem } from "../problem";
import { type Table, tableOf } from "./table";

/** Takes the parts that we have unpacked within the limit, since the reader itself has none. */
export async function readSheets(parts: Unzipped): Promise<Table[]> {
  try {
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) =>
      tableOf(
        sheet,
        "list",
        data.map((cells) => cells.map(textOf)),
      ),
    );
  } catch (error) {
    throw new Problem("broken-workbook", messageOf(error).slice(0, 100));
  }
}

function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "").trim();
  return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().slice(0, 19).replace("T00:00:00", "").replace("T", " ");
}
