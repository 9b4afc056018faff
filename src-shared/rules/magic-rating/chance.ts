import { figureOf, type Figure } from '../../campaign/figure';
import { RatedSpell, type Study } from '../../campaign/rated';
import type { Campaign, Creature, Effect, Subject } from '../../campaign/state';
import { Target } from '../../campaign/target';
import { DAY } from '../../campaign/time';
import { LIMITS } from '../../limits';
import { Count, Name, type Term } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, plural } from '../../words/english';
import { presentScoreOf, scoreOf } from '../cast/abilities';
import { isOn } from '../system';
import { modifierTerms } from '../table/adjustments';
import { READING_REPLACES } from './settings';
import { pageOf, tellUnits, unitsIncluded } from './spells';

/** One of the spells that are cast as one. */
export const Part = z.object({
  spell: RatedSpell,
  /** How many missiles, dice and so on, counting any that come with the spell. */
  units: Count.optional(),
  bound: RatedSpell.optional(),
  sustained: z.literal(true).optional(),
  targets: z.array(Target).max(LIMITS.targets),
  /** Set by hand for this cast alone. */
  lasts: Name.optional(),
});
export type Part = z.infer<typeof Part>;

// prettier-ignore
const ADJUSTMENTS = [[3, -3], [5, -2], [8, -1], [12, 0], [15, 1], [17, 2]] as const;

/** The Rules Cyclopedia's adjustment, which is not the d20 modifier. */
export const adjustmentFor = (score: number): number =>
  ADJUSTMENTS.find(([highest]) => score <= highest)?.[1] ?? 3;

export const HIGHEST_LEVEL = 36;

export const levelOf = ({ book }: Subject): Figure =>
  figureOf([{ label: 'Level', amount: book.level }, ...modifierTerms(book, 'caster-level')], 0);

export function ratingOf(subject: Subject): Figure {
  const { state, caster, book } = subject;
  const worth = (score: number) => 3 * (score + adjustmentFor(score));
  const [own, now, level] = [
    scoreOf(caster, 'int'),
    presentScoreOf(state, caster, 'int'),
    levelOf(subject).value,
  ];
  return figureOf([
    { label: `3 × (Intelligence ${own} and its bonus of ${adjustmentFor(own)})`, amount: worth(own) },
    { label: `Intelligence is now ${now}`, amount: worth(now) - worth(own) },
    { label: `2 × level ${level}`, amount: 2 * level },
    ...modifierTerms(book, 'rating'),
  ]);
}

export const unitsOf = ({ spell, units }: Part): number => units ?? unitsIncluded(spell);

/** How many times its damage is dealt. */
export const dealingsOf = (part: Part): number =>
  ['missile', 'die', 'point'].includes(part.spell.upgrade?.unit ?? '') ? unitsOf(part) : 1;

export function partName(part: Part): string {
  const { spell, bound, sustained } = part;
  const upgraded =
    spell.upgrade && unitsOf(part) !== unitsIncluded(spell) && tellUnits(spell.upgrade.unit, unitsOf(part));
  const more = [upgraded, bound && `binding ${bound.name}`, sustained && 'sustained']
    .filter(Boolean)
    .join(', ');
  return more ? `${spell.name} (${more})` : spell.name;
}

/** The listed penalty with its upgrades, and nothing of the situation. */
export function costOf(part: Part): number {
  const { penalty, upgrade } = part.spell;
  const amounts = [
    penalty,
    (upgrade?.rate ?? 0) * (unitsOf(part) - unitsIncluded(part.spell)),
    part.bound?.penalty ?? 0,
  ];
  return figureOf(amounts.map((amount) => ({ label: '', amount }))).value;
}

const FRESH_DAYS = 7;
const PER_STALE_DAY = 5;
const READING_BONUS = 5;

export function daysSinceStudied({ clock }: Campaign, { allStudied, studied }: Study, page: string): number {
  return Math.floor((clock - (studied.find(({ spell }) => spell === page)?.at ?? allStudied)) / DAY);
}

export const stalePenalty = (days: number): number => PER_STALE_DAY * Math.max(0, days - FRESH_DAYS);

export const sustainedBy = ({ effects }: Campaign, { id }: Creature): (Effect & { sustained: number })[] =>
  effects.filter(
    (effect): effect is Effect & { sustained: number } =>
      effect.caster === id && effect.sustained !== undefined,
  );

/** What weighs on anything that she attempts now. A spell cast this round and sustained since counts once. */
export function burdenOf({ state, caster }: Subject): Term[] {
  const sustained = sustainedBy(state, caster);
  const { strain = [], fuel } = caster.study ?? {};
  return [
    ...sustained.map(({ name, sustained: cost }) => ({ label: `Sustaining ${name}`, amount: -cost })),
    ...strain
      .filter(
        ({ at, effect }) => state.fight && at === state.clock && !sustained.some(({ id }) => id === effect),
      )
      .map(({ name, cost }) => ({ label: `Earlier this round, ${name}`, amount: -cost })),
    ...(fuel && state.clock < fuel.until ? [{ label: 'Fuel from a parry', amount: fuel.amount }] : []),
  ];
}

/** In percent. It can be over 100, or under 0. */
export function chanceOf(
  subject: Subject,
  parts: readonly Part[],
  reading = false,
  more: readonly Term[] = [],
): Figure {
  const { state, caster } = subject;
  const stale = reading && isOn(state, READING_REPLACES) ? [] : parts;
  return figureOf([
    { label: 'Magic Rating', amount: ratingOf(subject).value },
    ...parts.map((part) => ({
      label: capitalised(partName({ ...part, sustained: undefined })),
      amount: -costOf(part),
    })),
    ...stale.map(({ spell }) => {
      const days = caster.study ? daysSinceStudied(state, caster.study, pageOf(spell)) : 0;
      return {
        label: `${capitalised(spell.name)}, unstudied for ${plural(days, 'day')}`,
        amount: -stalePenalty(days),
      };
    }),
    ...burdenOf(subject),
    { label: 'Reading from the book', amount: reading ? READING_BONUS : 0 },
    ...more,
  ]);
}

/** A roll of 00 misfires whatever the chance. */
export const oddsOf = (chance: number): number => Math.min(99, Math.max(0, chance)) / 100;
