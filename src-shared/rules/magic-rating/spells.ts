import text from '../../../resources/spells/magic-rating.txt?raw';
import { UPGRADE_UNITS, type RatedSpell, type UpgradeUnit } from '../../campaign/rated';
import type { Campaign } from '../../campaign/state';
import { parseDuration } from '../../spells/duration';
import type { Duration } from '../../spells/spell';
import { folded, plural } from '../../words/english';

type Extras = Partial<RatedSpell>;

/** Reads "1d6+1", "2d4" or "1". */
export function readDamage(cell: string): RatedSpell['deals'] {
  const [whole, count = 0, sides = 6, bonus = 0] =
    /^(?:(\d{1,3})d(\d{1,3}))? ?\+? ?(\d{1,4})?$/.exec(cell.trim()) ?? [];
  return whole ? { count: Number(count), sides: Number(sides), bonus: Number(bonus) } : undefined;
}

export const writeDamage = ({ count, sides, bonus }: NonNullable<RatedSpell['deals']>, times = 1): string =>
  [count > 0 && `${count * times}d${sides}`, bonus > 0 && bonus * times].filter(Boolean).join('+');

const CELLS: [RegExp, (...parts: (string | undefined)[]) => Extras][] = [
  [
    new RegExp(String.raw`^(\d+) per (${UPGRADE_UNITS.join('|')})(?:, most (\d+))?$`),
    (rate, unit, most) => ({
      upgrade: { unit: unit as UpgradeUnit, rate: Number(rate), ...(most && { most: Number(most) }) },
    }),
  ],
  [
    /^save (negates|half)(?: at (-\d))?(?:, against (.+))?$/,
    (effect, bonus, against) => ({
      save: { effect: effect as 'half', ...(bonus && { bonus: Number(bonus) }), ...(against && { against }) },
    }),
  ],
  [/^deals (.+)$/, (dice = '') => ({ deals: readDamage(dice) })],
  [/^imposes (.+)$/, (imposes) => ({ imposes })],
  [/^lasts (.+)$/, (lasts) => ({ lasts })],
  [
    /^ends ([^,]+)(, by a check)?$/,
    (named = '', checked) => ({ ends: { named, ...(checked && { checked: true }) } }),
  ],
  [/^dispels$/, () => ({ ends: { named: '*', checked: true } })],
  [/^binds$/, () => ({ binds: true })],
];

function readCells(cells: readonly string[]): Extras {
  const read = cells.map((cell) => {
    for (const [pattern, extras] of CELLS) {
      const match = pattern.exec(cell);
      if (match) return extras(...match.slice(1));
    }
    throw new Error(`The Magic Rating spells cannot be read at "${cell}".`);
  });
  return Object.assign({}, ...read) as Extras;
}

/** An indented line is the reverse of the spell above it, with the same penalty, range, duration and upgrade. */
function readCatalogue(): RatedSpell[] {
  const spells: RatedSpell[] = [];
  for (const line of text.split(/\r?\n/).filter((each) => /^[^#]/.test(each))) {
    const [name = '', ...cells] = line.split('|').map((cell) => cell.trim());
    const above = spells.at(-1);
    if (above && line.startsWith(' ')) {
      const { penalty, range, lasts, upgrade } = above;
      spells.push({
        name,
        penalty,
        range,
        lasts,
        ...(upgrade && { upgrade }),
        reverses: above.name,
        ...readCells(cells),
      });
    } else {
      const [penalty, range, lasts = '', ...more] = cells;
      spells.push({
        name,
        penalty: Number(penalty),
        ...(range !== '-' && { range }),
        lasts,
        ...readCells(more),
      });
    }
  }
  return spells;
}

let catalogue: RatedSpell[] | undefined;
const merged = new WeakMap<readonly RatedSpell[], RatedSpell[]>();

/** The catalogue's spells as the campaign has edited them, and its own, from the easiest up. */
export function ratedSpellsOf({ ratedSpells: own }: Pick<Campaign, 'ratedSpells'>): readonly RatedSpell[] {
  catalogue ??= readCatalogue();
  if (own.length === 0) return catalogue;
  const replaced = new Set(own.map(({ name }) => folded(name)));
  const all =
    merged.get(own) ??
    [...catalogue.filter(({ name }) => !replaced.has(folded(name))), ...own].sort(
      (a, b) => a.penalty - b.penalty,
    );
  merged.set(own, all);
  return all;
}

export const ratedSpellNamed = (state: Campaign, name: string): RatedSpell | undefined =>
  ratedSpellsOf(state).find((spell) => folded(spell.name) === folded(name));

/** The same spell the other way round. */
export const reverseOf = (state: Campaign, { name, reverses }: RatedSpell): RatedSpell | undefined =>
  ratedSpellsOf(state).find((spell) => spell.reverses === name || spell.name === reverses);

/** Both ways round, it is one page of the spellbook. */
export const pageOf = ({ name, reverses }: RatedSpell): string => reverses ?? name;

export const PARRY = 'magical parry';

/** Reads a duration that may be in turns of ten minutes. */
export function readLasts(lasts: string): Duration | undefined {
  if (/^(ask|varies)$/i.test(lasts)) return { kind: 'unknown' };
  const inMinutes = lasts
    .replace(/ only$/, '')
    .replace(
      /(\d*d\d+)(?: ?\+ ?(\d+))? turns?/gi,
      (_, dice, more) => `${dice} x 10 min${more ? ` + ${10 * Number(more)} min` : ''}`,
    )
    .replace(/(\d+) turns?/gi, (_, turns) => `${10 * Number(turns)} min`);
  return parseDuration(inMinutes);
}

export const LOAD_CN = 200;

export const UNIT_NAMES: Record<UpgradeUnit, string> = {
  missile: 'missiles',
  die: 'dice',
  point: 'points',
  load: `loads of ${LOAD_CN} cn`,
  hour: 'hours',
  person: 'people',
  percent: 'percent',
};

/** How many come with the spell. A percentage is bought from nothing. */
export const unitsIncluded = ({ upgrade }: RatedSpell): number => (upgrade?.unit === 'percent' ? 0 : 1);

export function tellUnits(unit: UpgradeUnit, count: number): string {
  if (unit === 'percent') return `+${count}%`;
  if (unit === 'load') return `${count * LOAD_CN} cn`;
  return count === 1 ? plural(1, unit) : `${count} ${UNIT_NAMES[unit]}`;
}

export function describeUpgrade({ upgrade, binds }: RatedSpell): string {
  if (binds) return 'plus the bound spell’s';
  if (!upgrade) return '';
  const { unit, rate, most } = upgrade;
  return `+${rate} for each ${unit === 'percent' ? '+1%' : `further ${unit === 'load' ? `${LOAD_CN} cn` : unit}`}${most ? `, up to ${most}` : ''}`;
}
