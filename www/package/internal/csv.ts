// Tables as text that a spreadsheet or pandas reads rightly.
import { csvFormatRows, tsvFormatRows } from "d3-dsv";

export type Table = (string | number | bigint | null)[][];

/** A spreadsheet would take a text that begins with one of these signs for a formula, unless an apostrophe comes first. */
const FORMULA = /^[=+\-@\t\r]/;

const asTexts = (table: Table): string[][] =>
  table.map((row) =>
    row.map((cell) => (typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : String(cell ?? ""))),
  );

export const toCsv = (table: Table): string => `${csvFormatRows(asTexts(table))}\n`;

/** With tabs between the cells, which is how a spreadsheet takes a table from the clipboard. */
export const toTabbed = (table: Table): string => `${tsvFormatRows(asTexts(table))}\n`;
