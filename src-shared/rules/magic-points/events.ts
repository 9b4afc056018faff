import { defineEvent } from '../../campaign/event-kind';
import { bookOf, effectOf, nameOf, type Campaign } from '../../campaign/state';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { plural } from '../../words/english';

const at = { caster: Id, book: Id };
const amount = z.int().min(0);
/** What the players take the cost to be, when a hidden surge has waived it. */
const seeming = amount.optional();

/** Her name, with the class when she has several. */
function owner(state: Campaign, event: { caster: string; book: string }): string {
  const several = (state.creatures[event.caster]?.books.length ?? 0) > 1;
  return nameOf(state, event.caster) + (several ? ` (${bookOf(state, event)?.class})` : '');
}

export const PointsSpent = defineEvent(
  'PointsSpent',
  { ...at, amount, seeming },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book) book.spent += event.amount;
    },
    tell: (event) => [`${plural(event.amount, 'point')} spent`],
  },
);

export const PointsUsed = defineEvent(
  'PointsUsed',
  { ...at, effect: Id, amount, seeming },
  {
    evolve(state, event) {
      const effect = effectOf(state, event.effect);
      if (effect) effect.points += event.amount;
    },
    tell: (event) => [`${plural(event.amount, 'point')} used`],
  },
);

/** Returns `amount` spent points, or all of them. */
export const PointsRecovered = defineEvent(
  'PointsRecovered',
  { ...at, amount: amount.optional() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book) book.spent = Math.max(0, book.spent - (event.amount ?? book.spent));
    },
    tell(event, state) {
      const spent = bookOf(state, event)?.spent ?? 0;
      return [
        `${owner(state, event)} regains ${plural(Math.min(spent, event.amount ?? spent), 'spent point')}`,
      ];
    },
  },
);

export const NegativeLevelsGained = defineEvent(
  'NegativeLevelsGained',
  { ...at, amount, cause: z.string().max(100).optional() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book) book.negativeLevels += event.amount;
    },
    tell: (event, state) => [
      `${owner(state, event)} takes ${plural(event.amount, 'negative level')}${event.cause ? ` for ${event.cause}` : ''}`,
    ],
  },
);

/** Removes `amount` negative levels, or all of them. */
export const NegativeLevelsRemoved = defineEvent(
  'NegativeLevelsRemoved',
  { ...at, amount: amount.optional() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book)
        book.negativeLevels = Math.max(0, book.negativeLevels - (event.amount ?? book.negativeLevels));
    },
    tell(event, state) {
      const had = bookOf(state, event)?.negativeLevels ?? 0;
      return [`${owner(state, event)} sheds ${plural(Math.min(had, event.amount ?? had), 'negative level')}`];
    },
  },
);

/** For the log only: being unconscious is derived from caster level. */
export const ConsciousnessChanged = defineEvent(
  'ConsciousnessChanged',
  { caster: Id, awake: z.boolean() },
  {
    tell: ({ caster, awake }, state) => [`${nameOf(state, caster)} ${awake ? 'wakes' : 'falls unconscious'}`],
  },
);

export const FATIGUES = ['fresh', 'fatigued', 'exhausted'] as const;

export const FatigueChanged = defineEvent(
  'FatigueChanged',
  { caster: Id, to: z.enum(FATIGUES), byRest: z.boolean() },
  {
    evolve(state, { caster: id, to, byRest }) {
      const caster = state.creatures[id];
      if (!caster) return;
      caster.fatigue = to;
      if (!byRest && caster.rest) caster.rest = { ...caster.rest, seconds: 0, fatigue: to };
    },
    tell({ caster, to }, state) {
      const eased = state.creatures[caster]?.fatigue === 'exhausted' ? 'now only fatigued' : 'fatigued';
      return [
        `${nameOf(state, caster)} is ${{ fresh: 'no longer tired', fatigued: eased, exhausted: 'exhausted' }[to]}`,
      ];
    },
  },
);

export const ReservesUsed = defineEvent(
  'ReservesUsed',
  { caster: Id, amount: z.int() },
  {
    evolve(state, event) {
      const caster = state.creatures[event.caster];
      if (caster) caster.reservesUsed += event.amount;
    },
    tell: (event, state) =>
      event.amount > 0 ? [`${nameOf(state, event.caster)} draws on Hidden Reserve`] : undefined,
  },
);

export const ReservesRenewed = defineEvent(
  'ReservesRenewed',
  { caster: Id },
  {
    evolve(state, event) {
      const caster = state.creatures[event.caster];
      if (caster) caster.reservesUsed = 0;
    },
    tell: ({ caster }, state) => [`${nameOf(state, caster)}’s Hidden Reserve is renewed`],
  },
);

export const DrainingSet = defineEvent(
  'DrainingSet',
  { spell: Name, on: z.boolean() },
  {
    evolve(state, { spell, on }) {
      state.drainingSpells = [
        ...state.drainingSpells.filter((name) => name !== spell),
        ...(on ? [spell] : []),
      ];
    },
  },
);

export const EVENTS = [
  ...[PointsSpent, PointsUsed, PointsRecovered, NegativeLevelsGained, NegativeLevelsRemoved],
  ...[ConsciousnessChanged, FatigueChanged, ReservesUsed, ReservesRenewed, DrainingSet],
];
