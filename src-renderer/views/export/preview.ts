import Papa from 'papaparse';
import type { Exported } from '@shared/export/formats';

/** Enough for any one evening, and little enough to be drawn at once. */
export const PREVIEW_LENGTH = 40_000;
const PREVIEW_ROWS = 60;

export function beginningOf({ parts }: Exported): string {
  let text = '';
  for (const part of parts) if ((text += part).length > PREVIEW_LENGTH) break;
  return text.slice(0, PREVIEW_LENGTH);
}

export const firstRowsOf = (exported: Exported): string[][] =>
  Papa.parse<string[]>(beginningOf(exported), { delimiter: ',', preview: PREVIEW_ROWS, skipEmptyLines: true })
    .data;

export function isCutShort(exported: Exported): boolean {
  if (exported.pieces) return false;
  if (exported.format === 'csv' && firstRowsOf(exported).length === PREVIEW_ROWS) return true;
  return beginningOf(exported).length === PREVIEW_LENGTH;
}
