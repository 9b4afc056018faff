import type { Book } from '../../campaign/book';
import { modelOf, type ClassName } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign } from '../../campaign/state';
import { LIMITS } from '../../limits';
import { Name } from '../../log/entry';
import { z } from '../../schema';
import { defineAction } from '../action-kind';

export type Minimums = readonly (number | null)[];

const _ = null;

// prettier-ignore
const COLUMNS = {
  //   level: 0  1  2  3   4   5   6   7   8   9
  nine:      [1, 1, 3, 5,  7,  9,  11, 13, 15, 17],
  sorcerer:  [1, 1, 4, 6,  8,  10, 12, 14, 16, 18],
  six:       [1, 1, 4, 7,  10, 13, 16],
  four:      [_, 4, 7, 10, 13],
};

const COLUMN_OF: Partial<Record<ClassName, Minimums>> = {
  sorcerer: COLUMNS.sorcerer,
  wilder: COLUMNS.sorcerer,
  bard: COLUMNS.six,
  'psychic warrior': COLUMNS.six,
  paladin: COLUMNS.four,
  ranger: COLUMNS.four,
};

type OfClass = Pick<Book, 'class' | 'like' | 'source'>;

/** From spell level 0 up. Items and abilities use the first column, without the sorcerer's extra level. */
export function minimumsOf({ minimums }: Campaign, book: OfClass): Minimums {
  if (book.source) return COLUMNS.nine;
  const model = modelOf(book);
  const own =
    minimums.find((each) => each.class === book.class) ?? minimums.find((each) => each.class === model);
  return own?.levels ?? (model && COLUMN_OF[model]) ?? COLUMNS.nine;
}

export const usualMinimum = (level: number): number => Math.max(1, 2 * level - 1);

/** Where the class has no such spell level, that of a full caster. */
export const minimumCasterLevel = (state: Campaign, book: OfClass, level: number): number =>
  minimumsOf(state, book)[level] ?? usualMinimum(level);

export const writeMinimums = (levels: Minimums): string => levels.map((level) => level ?? '-').join('/');

/** Reads "-/1/4/7/10". */
export const readMinimums = (text: string): (number | null)[] | undefined =>
  /^(\d{1,3}|[-–])( ?\/ ?(\d{1,3}|[-–]))+$/.test(text.trim())
    ? text.split('/').map((cell) => (/\d/.test(cell) ? Number(cell) : null))
    : undefined;

/** Without levels, the printed column is back. */
const fields = {
  class: Name,
  levels: z
    .array(z.int().min(1).max(LIMITS.classLevel).nullable())
    .max(LIMITS.spellLevel + 1)
    .optional(),
};

export const MinimumsSet = defineEvent('MinimumsSet', fields, {
  evolve(state, { class: name, levels }) {
    const others = state.minimums.filter((each) => each.class !== name);
    state.minimums = levels ? [...others, { class: name, levels: [...levels] }] : others;
  },
});

export const setMinimums = defineAction('minimums', fields, {
  topic: 'rule',
  label: (intent) => `the ${intent.class}’s minimums`,
  headline: ({ class: name, levels }) => [
    'The minimum caster levels of the ',
    { name },
    ` are ${levels ? writeMinimums(levels) : 'as printed'}`,
  ],
  resolve: (play, { class: name, levels }) => play.emit(MinimumsSet, { class: name, levels }),
});
