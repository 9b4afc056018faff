import { modelOf, type ClassName } from '../../campaign/classes';
import { figureOf, type Figure } from '../../campaign/figure';
import { subjectsOf, type Campaign, type Creature, type Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { capitalised, plural } from '../../words/english';
import { abilityTerms } from '../cast/abilities';
import { isOn } from '../system';
import { modifierTerms } from '../table/adjustments';
import { CAP, CASTER_LEVEL, LAST_ROW, lookUp, POOL, type Column } from './charts';
import { ADDED_CLASSES, HIDDEN_RESERVE, MAGIC_POINTS, ROW_BY_CASTER_LEVEL } from './settings';

const COLUMN_OF: Record<ClassName, Column> = {
  sorcerer: 'Soc',
  wizard: 'Wiz',
  priest: 'Prt',
  mystic: 'Mys',
  cleric: 'Clr',
  druid: 'Drd',
  bard: 'Brd',
  arcanist: 'Arc',
  mage: 'Mag',
  ranger: 'Rgr',
  paladin: 'Pal',
  psion: 'Wiz',
  'psychic warrior': 'Brd',
  wilder: 'Soc',
};

const WITHOUT_ADDED_CLASSES: Partial<Record<ClassName, Column>> = { cleric: 'Prt', druid: 'Wiz' };

export function columnOf({ state, book }: Subject): Column {
  const model = modelOf(book) ?? 'wizard';
  return (!isOn(state, ADDED_CLASSES) && WITHOUT_ADDED_CLASSES[model]) || COLUMN_OF[model];
}

const ownRow = ({ book }: Subject): number => Math.min(book.level, LAST_ROW);
const classLabel = ({ book }: Subject): string => `${capitalised(book.class)} ${book.level}`;
const chartLevel = (subject: Subject): number =>
  lookUp(CASTER_LEVEL, columnOf(subject), ownRow(subject)) ?? 0;

export function casterLevelOf(subject: Subject): Figure {
  const { negativeLevels } = subject.book;
  return figureOf(
    [
      { label: classLabel(subject), amount: chartLevel(subject) },
      { label: plural(negativeLevels, 'negative level'), amount: -negativeLevels },
      ...modifierTerms(subject.book, 'caster-level'),
    ],
    0,
  );
}

export const fullCasterLevelOf = (subject: Subject): number =>
  casterLevelOf({ ...subject, book: { ...subject.book, negativeLevels: 0 } }).value;

/** The charts are keyed by class level, while a negative level lowers caster level. 0 is off the chart. */
function currentRow(subject: Subject): number {
  const { negativeLevels } = subject.book;
  const reduced = chartLevel(subject) - negativeLevels;
  if (reduced <= 0) return 0;
  if (!isOn(subject.state, ROW_BY_CASTER_LEVEL)) return ownRow(subject) - negativeLevels;
  const column = columnOf(subject);
  let row = ownRow(subject);
  while ((lookUp(CASTER_LEVEL, column, row) ?? 0) > reduced) row--;
  return row;
}

/** The chart's value for her own row plus `extra`, and then what negative levels take from the sum. */
function fromChart(subject: Subject, chart: typeof POOL, id: string, extra: Term[]): Figure {
  const column = columnOf(subject);
  const own = lookUp(chart, column, ownRow(subject));
  const modifiers = modifierTerms(subject.book, id);
  if (own === undefined)
    return figureOf([{ label: `${classLabel(subject)} does not cast`, amount: 0 }, ...modifiers], 0);

  const full = [{ label: classLabel(subject), amount: own }, ...extra];
  const current = lookUp(chart, column, currentRow(subject));
  const loss = current === undefined ? -Math.max(0, figureOf(full).value) : current - own;
  return figureOf(
    [...full, { label: plural(subject.book.negativeLevels, 'negative level'), amount: loss }, ...modifiers],
    0,
  );
}

export const poolOf = (subject: Subject): Figure =>
  fromChart(subject, POOL, 'pool', abilityTerms(subject.state, subject.caster, subject.book.key));

export const capOf = (subject: Subject): Figure => fromChart(subject, CAP, 'cap', []);

export function usedOf({ state, book }: Subject): Figure {
  const holding = state.effects.filter((effect) => effect.book === book.id && effect.points > 0);
  const terms = holding.map(({ name, points }) => ({ label: capitalised(name), amount: points }));
  return figureOf(terms.length > 0 ? terms : [{ label: 'No running spell holds points', amount: 0 }]);
}

/** Below zero when the pool has shrunk, or been overdrawn, with points out. */
export const balanceOf = (subject: Subject): Figure =>
  figureOf([
    { label: 'Pool', amount: poolOf(subject).value },
    { label: 'Used by running spells', amount: -usedOf(subject).value },
    { label: 'Spent', amount: -subject.book.spent },
  ]);

export const availableOf = (subject: Subject): Figure => figureOf(balanceOf(subject).terms, 0);
export const overdrawnOf = (subject: Subject): number => Math.max(0, -balanceOf(subject).value);

export const reservesOf = (caster: Creature): Figure =>
  figureOf(
    [
      { label: HIDDEN_RESERVE.name, amount: caster.feats[HIDDEN_RESERVE.id] ?? 0 },
      { label: 'Used since the last rest', amount: -caster.reservesUsed },
    ],
    0,
  );

/** A paladin too junior to cast has caster level 0 as well, but no negative level brought her there. */
export const isUnconscious = (state: Campaign, caster: Creature): boolean =>
  caster.books.some((book) => book.negativeLevels > 0 && chartLevel({ state, caster, book }) > 0) &&
  isOn(state, MAGIC_POINTS) &&
  subjectsOf(state, caster).every(
    (subject) => subject.book.engine === 'points' && casterLevelOf(subject).value === 0,
  );
