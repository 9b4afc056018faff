import { defineEvent } from '../../campaign/event-kind';
import { RatedSpell } from '../../campaign/rated';
import { nameOf } from '../../campaign/state';
import { roundLength } from '../../campaign/time';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { folded } from '../../words/english';
import type { Phrase } from '../../words/phrase';
import { noteCasting } from '../cast/numbers';

export const VERDICTS = ['works', 'fails', 'misfires', 'half', 'fizzles', 'seized'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The fields of any event that records a d100 against a chance. */
export const attempted = {
  key: z.string(),
  roll: z.int().optional(),
  /** The second d100, which settles a fraction of a percent. */
  fraction: z.int().optional(),
  chance: z.number(),
  verdict: z.enum(VERDICTS),
  ruled: z.literal(true).optional(),
};
export type Attempted = z.infer<z.ZodObject<typeof attempted>>;

export const percentText = (chance: number): string => `${String(chance).replace('-', '−')}%`;

function tellAttempt(told: string, { key, roll, fraction, chance, ruled }: Attempted): Phrase {
  if (roll === undefined) return [`${told}, at ${percentText(chance)}`];
  const second: Phrase = fraction ? [' and ', { die: `${key}/fraction`, shows: fraction }] : [];
  return [
    `${told}: `,
    { die: key, shows: roll },
    ...second,
    ` against ${percentText(chance)}${ruled ? ', by ruling' : ''}`,
  ];
}

const TOLD: Record<Verdict, string> = {
  works: 'it works',
  fails: 'it fails',
  misfires: 'it misfires',
  half: 'half of it gets through',
  fizzles: 'it is snuffed out',
  seized: 'it is seized',
};

/** `parriedBy` is left out when no parry landed. */
export const RatedCastRolled = defineEvent(
  'RatedCastRolled',
  {
    caster: Id,
    level: z.int(),
    spells: z.array(Name),
    ...attempted,
    parriedBy: z.number().optional(),
    parriers: z.array(Id).optional(),
  },
  {
    evolve(state, { caster, spells }) {
      for (const spell of spells) noteCasting(state, { caster, spell });
    },
    tag: ({ verdict }) => verdict === 'misfires' && 'misfire',
    tell({ parriedBy, parriers, ...event }) {
      // To players who know of none of the parriers, it simply failed.
      if (parriedBy !== undefined && !parriers)
        return [event.verdict === 'works' || event.verdict === 'half' ? TOLD.works : TOLD.fails];
      const by =
        parriedBy === undefined || event.ruled
          ? ''
          : parriedBy < 0
            ? 'despite the parry, '
            : `parried by ${parriedBy}, `;
      return tellAttempt(by + TOLD[event.verdict], event);
    },
  },
);

export const ParryRolled = defineEvent(
  'ParryRolled',
  { caster: Id, strength: z.int(), reinforces: z.literal(true).optional(), ...attempted },
  {
    tell({ caster, strength, reinforces, ...event }, state) {
      const [does, noun] = reinforces ? ['holds', 'reinforcing'] : ['lands', 'parry'];
      const who = nameOf(state, caster);
      return tellAttempt(
        `${who}’s ${noun} of ${strength} ${event.verdict === 'works' ? does : event.verdict}`,
        event,
      );
    },
  },
);

/** Any attempt uses up her fuel, and in a fight it weighs on her for the rest of the round. */
export const Strained = defineEvent(
  'Strained',
  { caster: Id, name: z.string(), cost: z.number(), effect: Id.optional() },
  {
    evolve({ creatures, clock, fight }, { caster, name, cost, effect }) {
      const study = creatures[caster]?.study;
      if (!study) return;
      delete study.fuel;
      study.strain = fight
        ? [
            ...study.strain.filter(({ at }) => at === clock),
            { at: clock, name, cost, ...(effect && { effect }) },
          ]
        : [];
    },
  },
);

/** It is gone when the next round is over. */
export const FuelGained = defineEvent(
  'FuelGained',
  { caster: Id, amount: z.number() },
  {
    evolve(state, { caster, amount }) {
      const study = state.creatures[caster]?.study;
      if (study) study.fuel = { amount, until: state.clock + 2 * roundLength(state) };
    },
    tell: ({ caster, amount }, state) => [
      `${nameOf(state, caster)} keeps it as fuel: +${amount} to the next spell, through next round`,
    ],
  },
);

/** Without `spells`, she studied all that she has. */
export const SpellsStudied = defineEvent(
  'SpellsStudied',
  { caster: Id, spells: z.array(Name).optional() },
  {
    evolve({ creatures, clock }, { caster, spells }) {
      const study = creatures[caster]?.study;
      if (!study) return;
      if (!spells) study.allStudied = clock;
      study.studied = spells
        ? [
            ...study.studied.filter(({ spell }) => !spells.includes(spell)),
            ...spells.map((spell) => ({ spell, at: clock })),
          ]
        : [];
    },
  },
);

export const SpellbookWritten = defineEvent(
  'SpellbookWritten',
  { caster: Id, spells: z.array(Name) },
  {
    evolve({ creatures }, { caster, spells }) {
      const study = creatures[caster]?.study;
      if (study) study.spellbook = [...spells];
    },
  },
);

/** Without a `spell`, the campaign's own of that name is gone. */
export const RatedSpellDefined = defineEvent(
  'RatedSpellDefined',
  { name: Name, spell: RatedSpell.optional() },
  {
    // A stored spell is never changed in place, so it can be shared with the event.
    evolve(state, { name, spell }) {
      state.ratedSpells = [
        ...state.ratedSpells.filter((each) => folded(each.name) !== folded(name)),
        ...(spell ? [spell] : []),
      ];
    },
  },
);

export const EVENTS = [
  RatedCastRolled,
  ParryRolled,
  Strained,
  FuelGained,
  SpellsStudied,
  SpellbookWritten,
  RatedSpellDefined,
];
