import Papa from 'papaparse';
import { IMPORT_LIMITS, Refusal, refuseOver } from '../findings';
import { gridOf, type Grid, type GridRow } from './grid';

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE = { length: 200_000, rows: 60 };

/** The one that splits most rows into the same number of cells. Titles and remarks do not sway it. */
export function delimiterOf(text: string): string | undefined {
  const stated = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (stated) return stated;
  const sample = text.slice(0, SAMPLE.length).replace(/\n\s*\n/g, '\n');
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n', preview: SAMPLE.rows });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const even = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    // A tab is seldom part of a sentence, and rows often lose their empty last cells.
    return delimiter === '\t' ? widths.length : even;
  });
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

function rowsOf(text: string, delimiter: string, quoteChar: string): { rows: GridRow[]; broken?: number } {
  const rows: GridRow[] = [];
  let [line, start, cellCount] = [1, 0, 0];
  let broken: number | undefined;
  Papa.parse<string[]>(text, {
    delimiter,
    quoteChar,
    newline: '\n',
    step({ data: cells, errors, meta }, parser) {
      if (errors.length > 0) return ((broken = line), parser.abort());
      if (!(line === 1 && /^sep=/i.test(cells[0] ?? '')))
        rows.push({ where: `Line ${line}`, cells, written: cells.length });
      refuseOver(rows.length, IMPORT_LIMITS.rows, 'rows');
      refuseOver((cellCount += cells.length), IMPORT_LIMITS.cells, 'cells');
      for (let at = start; (at = text.indexOf('\n', at) + 1) > 0 && at <= meta.cursor;) line++;
      start = meta.cursor;
    },
  });
  return { rows, broken };
}

/** CSV, TSV and their kin. */
export function delimitedGrid(text: string, delimiter: string): Grid {
  // A space before an opening quote would make it part of the cell.
  const spaced = delimiter !== '\t' && /", "|"; "|\d[,;] "/.test(text.slice(0, 2000));
  const { rows, broken } = rowsOf(spaced ? text.replace(/([,;]) +"(?!")/g, '$1"') : text, delimiter, '"');
  if (broken === undefined) return gridOf(rows);
  // Text with tabs is often written with no quoting at all, so that a quotation mark is only itself.
  if (delimiter === '\t') return gridOf(rowsOf(text, delimiter, '\0').rows);
  throw new Refusal(
    `A quotation mark on line ${broken} is not closed where its cell ends, so the cells cannot be told apart.`,
  );
}
