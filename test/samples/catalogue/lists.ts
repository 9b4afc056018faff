import { parse } from 'csv-parse/sync';
import type { Edition } from '@shared/campaign/edition';
import { readSample } from '../samples';

export const FIELDS = [
  'levels',
  'range',
  'save',
  'duration',
  'school',
  'components',
  'casting time',
  'resistance',
  'dismissible',
  'dice',
] as const;
export type Field = (typeof FIELDS)[number];

/** A spell in a list's own words. A field that the list does not carry is left out. */
export type Row = { name: string } & Partial<Record<Field, string>>;

export interface List {
  name: string;
  edition: Edition;
  psionic: boolean;
  rows: Row[];
}

type Cells = (column: string) => string;

function cellsOf(record: Record<string, string>): Cells {
  return (column) => {
    const cell = record[column];
    if (cell === undefined) throw new Error(`The list has no column "${column}"`);
    return cell === 'Null' ? '' : cell.trim();
  };
}

export function readTable(file: string): Cells[] {
  const dialect = file.endsWith('.tsv') ? { delimiter: '\t', quote: false } : {};
  const text = readSample(`spells/${file}`);
  return parse<Record<string, string>>(text, { columns: true, bom: true, ...dialect }).map(cellsOf);
}

/** Follows a bare "see text" where the text does say how long the spell lasts. */
function durationOf(duration: string, description: string): string {
  const stated = /spell lasts for ([^.,]+)/.exec(description)?.[1];
  return stated && /^see text$/i.test(duration) ? stated : duration;
}

function pathfinderRow(cell: Cells, name: string): Row {
  return {
    name,
    levels: cell('spell_level'),
    range: cell('range'),
    save: cell('saving_throw'),
    duration: durationOf(cell('duration'), cell('description')),
    school: cell('school'),
    components: cell('components'),
    'casting time': cell('casting_time'),
    dice: cell('description'),
  };
}

function srdRow(cell: Cells): Row {
  return {
    name: cell('name'),
    levels: cell('level'),
    range: cell('range'),
    save: cell('saving_throw'),
    duration: durationOf(cell('duration'), cell('description')),
    dismissible: cell('duration'),
    dice: cell('description'),
  };
}

const POWER_NAMES: Record<string, string> = {
  'D&amp;#xE9;J&amp;#xE0; Vu': 'deja vu',
  // The catalogue holds the spell of this name too.
  Insanity: 'psionic insanity',
};

/** The sheet follows the Player's Handbook, whose wizards' names the SRD drops. */
function srdName(name: string): string {
  return name
    .replace("Leomund's Trap", 'Phantom Trap')
    .replace('Mordenkainen', 'Mage')
    .replace(/^(Bigby|Drawmij|Evard|Leomund|Melf|Nystul|Otiluke|Otto|Rary|Tasha|Tenser)['’]s /, '');
}

const SHEET_CLASSES = { B: 'bard', C: 'cleric', D: 'druid', P: 'paladin', R: 'ranger', W: 'sorcerer/wizard' };

/** The sheet has no rules text of its own to see, so `descriptions` lends it the SRD's. */
function sheetRow(cell: Cells, descriptions: ReadonlyMap<string, string>): Row {
  const name = srdName(cell('Spell'));
  const levels = Object.entries(SHEET_CLASSES).map(
    ([column, list]) => cell(column) && `${list} ${cell(column)}`,
  );
  return {
    name,
    levels: levels.filter(Boolean).join(', '),
    range: cell('Range'),
    save: cell('Save'),
    duration: durationOf(cell('Duration'), descriptions.get(keyOf(name)) ?? ''),
  };
}

export function readLists(): List[] {
  const isCore = (cell: Cells) => cell('source') === 'PFRPG Core';
  const records: Record<string, string>[] = JSON.parse(readSample('spells/d20pfsrd-12col.json'));
  const d20pfsrd = records
    .map(cellsOf)
    .filter(isCore)
    .map((cell) => pathfinderRow(cell, cell('name')));

  const spellCards = readTable('spell_full-core-ru.csv')
    .filter(isCore)
    .map((cell) => ({
      ...pathfinderRow(cell, cell('name_en')),
      resistance: cell('spell_resistence'),
      // Some rows have the flag and others the mark.
      dismissible: cell('dismissible') === '1' ? '(D)' : cell('duration'),
    }));

  const srd = readTable('andargor-spells.csv');
  const isSrdCore = (cell: Cells) => cell('reference').startsWith('SRD 3.5 Spells');
  const srdSpells = srd.filter(isSrdCore).map((cell) => ({
    ...srdRow(cell),
    school: cell('school'),
    components: cell('components'),
    'casting time': cell('casting_time'),
    resistance: cell('spell_resistance'),
  }));

  const srdPowers = readTable('andargor-powers.csv').map((cell) => ({
    ...srdRow(cell),
    name: POWER_NAMES[cell('name')] ?? cell('name'),
    school: cell('discipline'),
    'casting time': cell('manifesting_time'),
    resistance: cell('power_resistance'),
  }));

  // The sheet takes in the SRD's divine and psionic supplements, and one row has slipped out of its columns.
  const core = new Map(srd.filter(isSrdCore).map((cell) => [keyOf(cell('name')), cell('description')]));
  const supplementary = srd.map((cell) => keyOf(cell('name'))).filter((key) => !core.has(key));
  const sheet = readTable('player-sheet-spells.tsv')
    .filter((cell) => cell('Range') !== '1 standard action')
    .map((cell) => sheetRow(cell, core))
    .filter(({ name }) => !supplementary.includes(keyOf(name)));

  return [
    { name: 'd20pfsrd', edition: 'pathfinder', psionic: false, rows: d20pfsrd },
    { name: 'cards', edition: 'pathfinder', psionic: false, rows: spellCards },
    { name: 'srd', edition: '3.5', psionic: false, rows: srdSpells },
    { name: 'sheet', edition: '3.5', psionic: false, rows: sheet },
    { name: 'powers', edition: '3.5', psionic: true, rows: srdPowers },
  ];
}

/** The same for "Cure Light Wounds, Mass" and "mass cure light wounds". */
export function keyOf(name: string): string {
  const spoken = name.toLowerCase().split(', ').reverse().join(' ');
  return spoken.replace('psionic greater', 'greater psionic').replace('’', "'");
}
