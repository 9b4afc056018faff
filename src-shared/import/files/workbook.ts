import { strFromU8, strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { IMPORT_LIMITS, Refusal, refuseOver } from '../findings';
import { gridOf, type Grid } from './grid';

/** A sheet can be formatted down to its millionth row, and the library would make room for all of it. */
const EMPTY_CELL = /<(?:\w+:)?c\b[^<>]{0,200}\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row\b[^<>]{0,400}(?:\/>|><\/(?:\w+:)?row>)/g;
const ADDRESS = /<(?:\w+:)?(?:c|row)\b[^<>]{0,200}?\br=["']([A-Z]*)(\d+)/g;

function trimmedSheet(bytes: Uint8Array): Uint8Array {
  const xml = strFromU8(bytes).replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
  let width = 0;
  for (const [, letters = '', row] of xml.matchAll(ADDRESS)) {
    width = Math.max(
      width,
      [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
    );
    refuseOver(Number(row), IMPORT_LIMITS.rows, 'rows');
    refuseOver(width, IMPORT_LIMITS.columns, 'columns');
    refuseOver(width * Number(row), IMPORT_LIMITS.cells, 'cells');
  }
  return strToU8(xml);
}

const textOf = (cell: unknown): string =>
  cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '');

/** Each sheet of an xlsx file, from its unzipped members. */
export async function workbookGrids(files: ReadonlyMap<string, Uint8Array>): Promise<Grid[]> {
  const members = [...files].map(([name, bytes]) => [
    name,
    /worksheets\/[^/]+$/.test(name) ? trimmedSheet(bytes) : bytes,
  ]);
  // The library inflates a large member in a worker, which the page may not start, so it is handed them stored.
  const stored = zipSync(Object.fromEntries(members), { level: 0, mtime: '2000-01-02' });
  const sheets = await readXlsxFile(stored.buffer as ArrayBuffer).catch(() => {
    throw new Refusal('It is a damaged Excel workbook.');
  });
  return sheets.map(({ sheet, data }) =>
    gridOf(
      data.map((cells, index) => ({
        where: `${sheets.length > 1 ? `${sheet}, row` : 'Row'} ${index + 1}`,
        cells: cells.map(textOf),
      })),
      /^(?:sheet|tabelle|feuil|hoja) ?\d*$/i.test(sheet) ? undefined : sheet,
    ),
  );
}
