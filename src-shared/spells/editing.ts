import { formatDuration, parseDuration } from './duration';
import * as notation from './notation';
import type { Spell } from './spell';

type Key =
  | 'levels'
  | 'duration'
  | 'range'
  | 'aim'
  | 'save'
  | 'amount'
  | 'castingTime'
  | 'components'
  | 'descriptors'
  | 'imposes';

interface Field<Name extends Key = Key> {
  key: Name;
  label: string;
  example: string;
  /** What an empty field means, if not that the spell is without it. */
  empty?: Spell[Name];
  parse(text: string): Spell[Name] | null | undefined;
  format(value: NonNullable<Spell[Name]>): string;
}

const field = <Name extends Key>(spec: Field<Name>): Field => spec as unknown as Field;

/** A level alone is on every class's list. */
const parseLevels = (text: string): Spell['levels'] | undefined =>
  /^\d{1,2}$/.test(text) ? { any: Number(text) } : notation.parseLevels(text);

export const DISMISSIBLE = /\s*\(D\)\s*$/i;

/** As the books shorten it: "Ref half; see text". */
const parseSave = (text: string) =>
  notation.parseSave(
    text
      .replace(/[;,] see text$/i, '')
      .replace(/^ref\b/i, 'Reflex')
      .replace(/^fort\b/i, 'Fortitude'),
  );

/** Dice are damage unless they say otherwise. */
export const parseLooseAmount = (text: string) =>
  /^\d/.test(text) && notation.parseAmount(text) === undefined
    ? notation.parseAmount(`${text} damage`)
    : notation.parseAmount(text);

export const levelsText = ({ any, ...listed }: Spell['levels']): string =>
  any === undefined ? notation.formatLevels(listed) : String(any);

/** The fields of a spell that the GM types in the catalogue's notation. */
export const SPELL_FIELDS: readonly Field[] = [
  field({
    key: 'levels',
    label: 'Level',
    example: '3, or wizard 3, cleric 4',
    empty: { any: 1 },
    parse: parseLevels,
    format: levelsText,
  }),
  field({
    key: 'duration',
    label: 'Duration',
    example: '10 min/level',
    empty: { kind: 'unknown' },
    parse: (text) => parseDuration(text.replace(DISMISSIBLE, '')),
    format: formatDuration,
  }),
  field({
    key: 'range',
    label: 'Range',
    example: 'close, or 60 ft',
    parse: (text) => notation.parseRange(text.replace(/\s*\(.*\)$/, '')),
    format: notation.formatRange,
  }),
  field({
    key: 'aim',
    label: 'Target or area',
    example: 'area: 20-ft burst',
    parse: notation.parseAim,
    format: notation.formatAim,
  }),
  field({
    key: 'save',
    label: 'Save',
    example: 'Reflex half',
    parse: parseSave,
    format: notation.formatSave,
  }),
  field({
    key: 'amount',
    label: 'Damage or healing',
    example: '1d6/level (max 10d6) fire damage',
    parse: parseLooseAmount,
    format: notation.formatAmount,
  }),
  field({
    key: 'castingTime',
    label: 'Casting time',
    example: 'standard action',
    parse: notation.parseCastingTime,
    format: notation.formatCastingTime,
  }),
  field({
    key: 'components',
    label: 'Components',
    example: 'V S M',
    parse: notation.parseComponents,
    format: notation.formatComponents,
  }),
  field({
    key: 'imposes',
    label: 'Its targets are',
    example: 'dazed, or +4 str',
    parse: notation.parseImposed,
    format: ({ name }) => name,
  }),
  field({
    key: 'descriptors',
    label: 'Descriptors',
    example: 'fire, evil',
    parse: (text) => text.split(/\s*,\s*/).filter(Boolean),
    format: (all) => all.join(', '),
  }),
];

export type SpellTexts = Record<Key, string>;

export function writeSpellFields(spell?: Spell): SpellTexts {
  const texts = SPELL_FIELDS.map(({ key, format }) => [key, spell?.[key] ? format(spell[key]) : '']);
  return Object.fromEntries(texts) as SpellTexts;
}

/** Returns the reason when a field cannot be read. */
export function readSpellFields(texts: SpellTexts): Pick<Spell, Key> | string {
  const read: Partial<Record<Key, unknown>> = {};
  for (const { key, label, example, empty, parse } of SPELL_FIELDS) {
    const text = texts[key].trim();
    const value = text ? parse(text) : (empty ?? null);
    if (value === undefined) return `${label}: “${text}” was not understood. Try “${example}”.`;
    read[key] = value ?? undefined;
  }
  return read as Pick<Spell, Key>;
}
