import { printedClass } from '../classes';
import { columnOf, shareOf, type GridRow } from '../files/grid';
import { keyOf } from '../text';

/** What a column can hold, and the headings that say so, the surest first. */
export const FIELDS = {
  name: { label: 'Name', headings: 'spellname powername name nameen englishname spell power title spells' },
  levels: {
    label: 'Level',
    headings:
      'spelllevel spelllevels levels classlevels classlevel learnedatclass level lvl lv lev spelllvl circle',
  },
  classes: { label: 'Class', headings: 'class classes spelllist list casters' },
  duration: { label: 'Duration', headings: 'duration spellduration dur durations lasts' },
  dismissible: { label: 'Dismissible', headings: 'dismissible dismissable dismiss' },
  school: { label: 'School', headings: 'school spellschool schoolofmagic discipline sch' },
  descriptors: { label: 'Descriptors', headings: 'descriptor descriptors' },
  castingTime: {
    label: 'Casting time',
    headings: 'castingtime casttime manifestingtime casting cast time ct',
  },
  components: { label: 'Components', headings: 'components component comp comps' },
  range: { label: 'Range', headings: 'range rng' },
  targets: { label: 'Target', headings: 'targets target targeteffect targetarea targeteffectarea' },
  area: { label: 'Area', headings: 'area areaofeffect aoe' },
  effect: { label: 'Effect', headings: 'effect' },
  save: { label: 'Save', headings: 'savingthrow savingthrows savedescription save saves st' },
  resistance: {
    label: 'Spell resistance',
    headings: 'spellresistance spellresistence powerresistance sr resistance',
  },
  amount: { label: 'Damage or healing', headings: 'damage damageorhealing dmg' },
} as const;
export type Field = keyof typeof FIELDS;
export const FIELD_IDS = Object.keys(FIELDS) as Field[];

/** The heading of the column that holds each field. Empty for none. */
export type Columns = Partial<Record<Field, string>>;

/** "system.duration" is known by its last step or two, and "Duration (rounds)" without its brackets. */
function keysOf(heading: string): string[] {
  const steps = heading.slice(0, 100).replace(/\(.*/, '').split('.').filter(Boolean);
  // A save's "effect" is not the spell's.
  return [steps, steps.slice(-2), steps.slice(/^sav/i.test(steps.at(-2) ?? '') ? -2 : -1)].map((part) =>
    keyOf(part.join('')),
  );
}

/** Each heading once, so that it can stand for its column. */
export function distinct(header: readonly string[], width: number): string[] {
  return Array.from({ length: width }, (_, column) => {
    const heading = header[column];
    if (!heading) return `Column ${column + 1}`;
    return header.indexOf(heading) < column ? `${heading} (column ${column + 1})` : heading;
  });
}

/** Matches fields to headings. With `body`, a column that has nothing in it is passed over. */
export function matchColumns(headings: readonly string[], body?: readonly GridRow[]): Columns {
  const keyed = headings.map((heading, column) => ({
    heading,
    column,
    keys: keysOf(heading),
    depth: heading.split('.').length,
  }));
  const columns: Columns = {};
  for (const field of FIELD_IDS) {
    const fitting = FIELDS[field].headings
      .split(' ')
      .flatMap((key) => keyed.filter(({ keys }) => keys.includes(key)).sort((a, b) => a.depth - b.depth));
    const best = fitting.find(({ column }) => !body || body.some(({ cells }) => cells[column]));
    if (best) columns[field] = best.heading;
  }
  return columns;
}

/** On a player's sheet, each core class has a column under its initial. */
const INITIALS = new Map(
  Object.entries({
    b: 'bard',
    c: 'cleric',
    d: 'druid',
    p: 'paladin',
    r: 'ranger',
    s: 'sorcerer',
    w: 'wizard',
    sw: 'sorcerer/wizard',
  }),
);

/** The columns that each give one class's level, with the lists that they are for. */
export function classColumns(
  headings: readonly string[],
  body: readonly GridRow[],
): [column: number, lists: string][] {
  const initialled = headings.filter((heading) => INITIALS.has(keyOf(heading))).length >= 4;
  const shared = !headings.some((heading) => keyOf(heading) === 's');
  return headings.flatMap((heading, column): [number, string][] => {
    const name = heading.replace(/.*\.|[ _](?:level|lvl)$/gi, '');
    const initial = initialled ? INITIALS.get(shared && keyOf(name) === 'w' ? 'sw' : keyOf(name)) : undefined;
    const lists =
      initial ??
      (name.split(/[/_]/).every(printedClass) || printedClass(name) ? name.replaceAll('_', '/') : undefined);
    const levels = columnOf(body, column).filter((cell) => !/^[-–—]$/.test(cell));
    return lists && shareOf(levels, (cell) => /^\d\d?(?:[.,]0|st|nd|rd|th)?$/.test(cell)) > 0.8
      ? [[column, lists]]
      : [];
  });
}
