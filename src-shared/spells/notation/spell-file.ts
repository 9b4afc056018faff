import { EDITIONS, type Edition } from '../../campaign/edition';
import { parseDuration } from '../duration';
import { DISCIPLINES, SCHOOLS, type Spell } from '../spell';
import { parseAmount } from './amount';
import {
  oneOf,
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

/** Most cells recur hundreds of times, so each wording is parsed once and its value is shared. */
function remembering(read: CellReader): CellReader {
  const known = new Map<string, Changes | undefined>();
  return (text) => known.get(text) ?? known.set(text, read(text)).get(text);
}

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
  return oneOf(['yes', 'harmless'], text || 'yes');
}

function parsePointsPerDc(text: string): number | undefined {
  const points = /^\+1 per ([1-9]) points?$/.exec(text)?.[1];
  return points ? Number(points) : undefined;
}

const FIELDS = new Map<string, CellReader>([
  ['name', (name) => (name ? { name } : undefined)],
  ['school', setting('school', (text) => oneOf([...SCHOOLS, 'universal', ...DISCIPLINES], text))],
  ['descriptors', setting('descriptors', parseDescriptors)],
  ['levels', setting('levels', parseLevels)],
  ['components', setting('components', parseComponents)],
  ['range', setting('range', parseRange)],
  ['aim', setting('aim', parseAim)],
  ['duration', remembering(readDuration)],
  ['save', setting('save', parseSave)],
  ['cast', setting('castingTime', parseCastingTime)],
  ['SR', setting('resistance', parseResistance)],
  ['attack', setting('attack', (text) => (text === 'none' ? null : oneOf(['melee', 'ranged'], text)))],
  ['amount', setting('amount', parseAmount)],
  ['DC', setting('pointsPerDc', parsePointsPerDc)],
  ['restores', setting('restores', (text) => oneOf(['full', 'lesser'], text))],
]);

/** The cells after the name, which need no label. */
const COLUMNS = ['levels', 'components', 'range', 'aim', 'duration', 'save'];

type Draft = Record<string, unknown> & { name: string };

function unreadable(spell: Draft, field: string, text: string): Error {
  return new Error(`Spell "${spell.name}": cannot read ${field} "${text}"`);
}

function apply(spell: Draft, field: string, text: string): void {
  const changes: Record<string, unknown> | undefined = FIELDS.get(field)?.(text);
  if (!changes) throw unreadable(spell, field, text);
  for (const key in changes) {
    if (changes[key] !== null) spell[key] = changes[key];
    else if (key in spell) Reflect.deleteProperty(spell, key);
  }
}

function splitAt(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + separator.length)];
}

function cellsOf(line: string): string[] {
  return line.trim().split(/ *\| */);
}

function editionNamed(spell: Draft, text: string): Edition {
  const edition = oneOf(EDITIONS, text);
  if (!edition) throw unreadable(spell, 'edition', text);
  return edition;
}

function readEntry(entry: string, school: string, edition: Edition): Spell | undefined {
  const [line = '', ...overrides] = entry.split('\n');
  const [heading = '', ...cells] = cellsOf(line);
  const [name, descriptors] = splitAt(heading, ' [');
  const spell: Draft = { name };
  apply(spell, 'school', school);
  if (descriptors) apply(spell, 'descriptors', descriptors.replace(/]$/, ''));
  COLUMNS.forEach((field, column) => apply(spell, field, cells[column] ?? ''));

  const labelled = cells.slice(COLUMNS.length);
  for (const override of overrides) {
    const [label, changes] = splitAt(override.trim(), ': ');
    if (editionNamed(spell, label) === edition) labelled.push(...cellsOf(changes));
  }
  for (const cell of labelled) {
    const [field, text] = splitAt(cell, ' ');
    if (field !== 'only') apply(spell, field, text);
    else if (editionNamed(spell, text) !== edition) return undefined;
  }
  // The columns have set every property that a spell must have.
  return spell as Spell;
}

/** Reads one school's file (see docs/catalogue.md) as the edition has it. Throws on a line it cannot read. */
export function readSpellFile(text: string, school: string, edition: Edition): Spell[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !line.trimStart().startsWith('#'))
    .join('\n')
    .split(/\n(?=\S)/)
    .map((entry) => (entry ? readEntry(entry, school, edition) : undefined))
    .filter((spell) => spell !== undefined);
}
