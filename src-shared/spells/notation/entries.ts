import { EDITIONS, type Edition } from '../../campaign/edition';

/** A line of a data file, and the cells of the indented lines under it that apply to one edition. */
export interface Entry {
  cells: string[];
  changes: string[];
}

const BAR = ' | ';

export function splitAt(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + separator.length)];
}

/** The entries of a data file that the edition has. docs/catalogue.md describes the layout. */
export function entriesOf(text: string, edition: Edition): Entry[] {
  const entries: Entry[] = [];
  let entry: Entry | undefined;

  const isThisEdition = (label: string) => {
    if (EDITIONS.some((known) => known === label)) return label === edition;
    const [name] = splitAt(entry?.cells[0] ?? '', ' [');
    throw new Error(`${name}: cannot read edition "${label}"`);
  };

  for (const line of text.split('\n')) {
    const content = line.trim();
    if (content === '' || content.startsWith('#')) continue;

    if (entry && !line.startsWith(content)) {
      const [label, changes] = splitAt(content, ': ');
      if (isThisEdition(label)) entry.changes.push(...changes.split(BAR));
    } else {
      entry = { cells: content.split(BAR), changes: [] };
      const only = entry.cells.at(-1)?.startsWith('only ') ? entry.cells.pop() : undefined;
      if (!only || isThisEdition(only.slice('only '.length))) entries.push(entry);
    }
  }
  return entries;
}
