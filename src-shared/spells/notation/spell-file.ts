import type { Edition } from '../../campaign/edition';
import { remembering } from '../../remembering';
import { parseDuration } from '../duration';
import { DISCIPLINES, SCHOOLS, type Spell } from '../spell';
import { parseAmount } from './amount';
import { parseImposed } from './imposed';
import { entriesOf, splitAt, type Entry } from './entries';
import {
  wordAmong,
  parseAim,
  parseCastingTime,
  parseComponents,
  parseLevels,
  parseRange,
  parseSave,
} from './fields';

/** What a cell does to a spell: a value sets a property and null removes it. */
type Changes = { [Key in keyof Spell]?: Spell[Key] | null };
type CellReader = (text: string) => Changes | undefined;

function setting<Key extends keyof Spell>(
  key: Key,
  parse: (text: string) => Spell[Key] | null | undefined,
): CellReader {
  return remembering((text) => {
    const value = parse(text);
    return value === undefined ? undefined : { [key]: value };
  });
}

function readDuration(text: string): Changes | undefined {
  const dismissible = text.endsWith(' (D)');
  const duration = parseDuration(dismissible ? text.slice(0, -' (D)'.length) : text);
  return duration && { duration, dismissible: dismissible || null };
}

function parseDescriptors(text: string): string[] | null | undefined {
  if (text === 'none') return null;
  return /^[a-z-]+(, [a-z-]+)*$/.test(text) ? text.split(', ') : undefined;
}

function parseResistance(text: string): Spell['resistance'] | null {
  if (text === 'no') return null;
  return wordAmong(['yes', 'harmless'], text || 'yes');
}

function parsePointsPerDc(text: string): number | undefined {
  const points = /^\+1 per ([1-9]) points?$/.exec(text)?.[1];
  return points ? Number(points) : undefined;
}

const FIELDS = new Map<string, CellReader>([
  ['school', setting('school', (text) => wordAmong([...SCHOOLS, 'universal', ...DISCIPLINES], text))],
  ['descriptors', setting('descriptors', parseDescriptors)],
  ['levels', setting('levels', parseLevels)],
  ['components', setting('components', parseComponents)],
  ['range', setting('range', parseRange)],
  ['aim', setting('aim', parseAim)],
  ['duration', remembering(readDuration)],
  ['save', setting('save', parseSave)],
  ['cast', setting('castingTime', parseCastingTime)],
  ['SR', setting('resistance', parseResistance)],
  ['attack', setting('attack', (text) => (text === 'none' ? null : wordAmong(['melee', 'ranged'], text)))],
  ['amount', setting('amount', parseAmount)],
  ['saved', setting('whenSaved', (text) => (text === 'half' ? text : parseAmount(text)))],
  ['secondary', setting('secondary', (text) => wordAmong(['half', 'easier'], text))],
  ['dispels', setting('dispels', (text) => Number(text) || undefined)],
  ['imposes', setting('imposes', parseImposed)],
  ['DC', setting('pointsPerDc', parsePointsPerDc)],
  ['restores', setting('restores', (text) => wordAmong(['full', 'lesser'], text))],
]);

/** The cells after the name, which need no label. */
const COLUMNS = ['levels', 'components', 'range', 'aim', 'duration', 'save'];

type Draft = Record<string, unknown> & { name: string };

function apply(spell: Draft, field: string, text: string): void {
  const changes: Record<string, unknown> | undefined = FIELDS.get(field)?.(text);
  if (!changes) throw new Error(`${spell.name}: cannot read ${field} "${text}"`);
  for (const key in changes) {
    if (changes[key] !== null) spell[key] = changes[key];
    else if (key in spell) Reflect.deleteProperty(spell, key);
  }
}

function readSpell({ cells, changes }: Entry, school: string): Spell {
  const [name, descriptors] = splitAt(cells[0] ?? '', ' [');
  const spell: Draft = { name };
  apply(spell, 'school', school);
  if (descriptors) apply(spell, 'descriptors', descriptors.replace(/]$/, ''));
  COLUMNS.forEach((field, column) => apply(spell, field, cells[column + 1] ?? ''));
  for (const cell of [...cells.slice(COLUMNS.length + 1), ...changes]) apply(spell, ...splitAt(cell, ' '));
  // The columns have set every property that a spell must have.
  return spell as Spell;
}

/** Reads one school's file as the edition has it. Throws on a line that it cannot read. */
export function readSpellFile(text: string, school: string, edition: Edition): Spell[] {
  return entriesOf(text, edition).map((entry) => readSpell(entry, school));
}
