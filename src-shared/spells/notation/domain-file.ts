import type { Edition } from '../../campaign/edition';
import { entriesOf, type Entry } from './entries';

export interface Domain {
  name: string;
  /** Catalogue names, from 1st level to 9th. */
  spells: readonly string[];
}

function readDomain({ cells, changes }: Entry): Domain {
  const [name = '', list = '', ...surplus] = cells;
  const spells = list.split(', ');
  if (spells.length !== 9 || surplus.length > 0)
    throw new Error(`${name}: cannot read nine spells in "${list}"`);

  for (const change of changes.flatMap((cell) => cell.split(', '))) {
    const [, level, spell] = /^([1-9]) (.+)$/.exec(change) ?? [];
    if (!spell) throw new Error(`${name}: cannot read a level and a spell in "${change}"`);
    spells[Number(level) - 1] = spell;
  }
  return { name, spells };
}

export function readDomainFile(text: string, edition: Edition): Domain[] {
  return entriesOf(text, edition).map(readDomain);
}
