import { eventsOf } from '../../campaign/event-kind';
import { activeCreatures, isOutOfTurn, type Campaign, type Subject } from '../../campaign/state';
import { isAnyNamedTwice, nameOfTarget } from '../../campaign/target';
import { sum } from '../../dice/dice';
import { Id, Whole, type Draft } from '../../log/entry';
import { z } from '../../schema';
import { allOf, capitalised, signed } from '../../words/english';
import { called, defineAction, intentOf, Ref, refTo, type DataOf } from '../action-kind';
import { whoIsCaught } from '../cast/astray';
import type { Play } from '../play';
import { choosing } from '../question';
import { Narrated } from '../roll-tables/events';
import { isOn } from '../system';
import { WILD_MAGIC } from '../wild-magic/settings';
import { surge } from '../wild-magic/surge';
import { zoneOfCast } from '../wild-magic/zones';
import { attempt } from './attempt';
import { chanceOf, costOf, dealingsOf, levelOf, Part, partName, unitsOf } from './chance';
import {
  FuelGained,
  percentText,
  RatedCastRolled,
  RatedSpellDefined,
  Strained,
  type Attempted,
  type Verdict,
} from './events';
import { misfire } from './misfires';
import { bandOf, exchange, Parry, type Parried } from './parry';
import { PARRY_BY_ROLL } from './settings';
import { PARRY, ratedSpellNamed, unitsIncluded, writeDamage } from './spells';
import { checkCaster, hasSpell } from './study';
import { canSustain, effectIdOf, takeEffect, type Working } from './working';

function checkPart(play: Play, part: Part, index: number): void {
  const { spell, units, bound, sustained, targets, lasts = spell.lasts } = part;
  const name = capitalised(spell.name);
  if (spell.name === PARRY) play.cannot('A parry answers another’s spell: say who “parries”.');
  if (units !== undefined && !spell.upgrade) play.cannot(`${name} has no upgrade.`);
  if (unitsOf(part) < unitsIncluded(spell)) play.cannot(`${name} needs at least one.`);
  if (bound && !spell.binds) play.cannot(`No spell can be bound into ${spell.name}.`);
  if (isAnyNamedTwice(targets)) play.cannot('A target is named twice.');
  if (spell.binds && !bound)
    play.warn(`bound/${index}`, `${name} needs a spell to bind, as in “binding sleep”.`);
  if (costOf(part) > (spell.upgrade?.most ?? Infinity))
    play.warn(
      `most/${index}`,
      `That is a penalty of ${costOf(part)}, and ${spell.name} stops at ${spell.upgrade?.most}.`,
    );
  if (sustained && !canSustain({ lasts }))
    play.warn(`sustain/${index}`, `${name} has no duration to sustain.`);
}

/** The app rolls for an NPC at once, unless someone on the other side could parry first. */
const rollerOf = ({ state, caster }: Subject): string | undefined =>
  activeCreatures(state).some((other) => other.study && other.npc !== caster.npc) ? undefined : caster.id;

function rollCast(
  play: Play,
  subject: Subject,
  chance: number,
  cost: number,
  parried?: Parried,
): Attempted & { parriedBy?: number } {
  const roll = {
    key: 'casting',
    label: 'The casting roll',
    roller: parried ? subject.caster.id : rollerOf(subject),
    chance,
    odds: 'works',
  };
  if (!parried) return attempt(play, roll);
  const { strength } = parried;
  let parriedBy = isOn(play.before, PARRY_BY_ROLL) ? undefined : Math.floor(strength - cost);
  const verdictOf = (face: number, within: boolean): Verdict => {
    if (!isOn(play.before, PARRY_BY_ROLL)) return within ? 'works' : 'fails';
    // With a fraction of a percent no roll is exact.
    parriedBy = face === chance ? 0 : within ? -1 : Math.min(strength, Math.ceil(face - chance));
    return bandOf(parriedBy);
  };
  if (parriedBy === undefined || parriedBy < 0) {
    const result = attempt(play, { ...roll, odds: 'gets through', parried: verdictOf });
    return { ...result, parriedBy: result.verdict === 'fails' ? undefined : parriedBy };
  }
  const options = [
    ...new Set([bandOf(parriedBy), 'works', 'half', 'fizzles', 'misfires', 'seized'] as const),
  ];
  const reply = play.ask(choosing('outcome', `It is parried by ${parriedBy}. What comes of it?`, options));
  const verdict = play.outcome(
    'casting',
    roll.label,
    options.find((each) => each === reply) ?? bandOf(parriedBy),
  );
  return { key: 'casting', chance, verdict, parriedBy, ruled: verdict !== bandOf(parriedBy) || undefined };
}

function victorsChoice(
  play: Play,
  subject: Subject,
  workings: readonly Working[],
  { caster: victor }: Subject,
  cost: number,
): void {
  const choice = play.ask(
    choosing('victor', `${victor.name} has seized the spell, and chooses:`, [
      'misfire',
      'new targets',
      'fuel',
    ]),
  );
  if (choice === 'fuel') return play.emit(FuelGained, { caster: victor.id, amount: cost });
  if (choice !== 'new targets') return misfire(play, subject, 'misfire', workings)?.();
  const targets = whoIsCaught(play, 'seized', `Whom does ${victor.name} turn it on?`);
  play.emit(Narrated, {
    text: `${victor.name} turns it on ${allOf(targets.map(({ name }) => name)) || 'nobody'}`,
  });
  if (targets.length > 0)
    for (const working of workings) takeEffect(play, subject, { ...working, targets, sustained: undefined });
}

/** These spells have no level, so a wild zone stirs only if the GM gives one. */
function stirZone(play: Play, subject: Subject, workings: readonly Working[], hidden?: true): void {
  const zone = zoneOfCast(subject);
  if (!zone || zone.fourDice || !isOn(play.before, WILD_MAGIC, subject.caster)) return;
  const level = play.ask({
    key: 'level',
    label: `The spell’s level, for a surge in ${zone.name}`,
    example: '3',
    accepts: (text) => /^\d$/.test(text),
  });
  if (!level) return;
  const scene = {
    key: 'surge',
    who: refTo(subject.caster),
    level: Number(level),
    area: false,
    casterLevel: () => levelOf(subject).value,
  };
  surge(play, {
    scene: { ...scene, targets: workings.flatMap(({ targets }) => targets) },
    cause: zone.name,
    zone,
    hidden,
  })?.finish();
}

function noteFacts(
  play: Play,
  parts: readonly Part[],
  terms: readonly { amount: number }[],
  chance: number,
): void {
  play.facts.push(
    `${terms.map(({ amount }, index) => (index > 0 ? signed(amount) : amount)).join(' ')} = ${percentText(chance)}`,
  );
  for (const part of parts) {
    const { range, deals, lasts, upgrade } = part.spell;

    const length = part.sustained
      ? `sustained at −${costOf(part)}`
      : canSustain(part.spell) &&
        !/^(ask|varies)$/.test(lasts) &&
        upgrade?.unit !== 'hour' &&
        (part.lasts ?? lasts);
    play.facts.push(
      ...[
        range !== 'self' && range,
        deals && `${writeDamage(deals, dealingsOf(part))} damage`,
        length,
      ].filter((fact) => typeof fact === 'string'),
    );
  }
}

const VERBS: Record<Verdict, string> = {
  works: 'casts',
  half: 'casts',
  fails: 'fails to cast',
  misfires: 'miscasts',
  fizzles: 'is parried casting',
  seized: 'is parried casting',
};

/** One roll, for one spell or for several cast as one. */
export const castRated = defineAction(
  'rated-cast',
  {
    caster: Ref,
    book: Id,
    parts: z.array(Part).min(1).max(10),
    reading: z.literal(true).optional(),
    parries: z.array(Parry).max(10).optional(),
    /** By hand, for this cast. */
    modifier: Whole.optional(),
    hiddenSurge: z.literal(true).optional(),
  },
  {
    topic: 'cast',
    label: ({ parts }) => allOf(parts.map(({ spell }) => spell.name)),
    spell: ({ parts }) => parts[0]?.spell.name ?? '',
    headline({ caster, parts, reading, parries }, state, entry) {
      const verdict = eventsOf(RatedCastRolled, entry.events)[0]?.verdict ?? 'works';
      const on = ({ targets }: Part) =>
        targets.length > 0 ? ` on ${allOf(targets.map((target) => nameOfTarget(state, target)))}` : '';
      const late = isOutOfTurn(state, caster.id) ? ', out of turn' : '';
      const what = parts.map((part) => partName(part) + on(part)).join(', together with ');
      return [
        { name: called(state, caster) },
        ` ${VERBS[!parries?.length && (verdict === 'fizzles' || verdict === 'seized') ? 'fails' : verdict]} ${what}${reading ? ', from the book' : ''}${late}`,
      ];
    },
    resolve(play, { caster, book, parts, reading, parries = [], modifier = 0, hiddenSurge }) {
      const subject = play.subject(caster, book);
      if (!subject) return;
      if (subject.book.engine !== 'rating') return play.cannot(`${caster.name} has no Magic Rating.`);
      if (isAnyNamedTwice(parries.map((parry) => parry.caster)))
        return play.cannot('A parrier is named twice.');
      parts.forEach((part, index) => checkPart(play, part, index));
      const unknown = parts
        .map(({ spell }) => spell)
        .filter(({ name }) => !ratedSpellNamed(play.before, name));
      for (const spell of unknown) play.emit(RatedSpellDefined, { name: spell.name, spell });
      checkCaster(
        play,
        subject,
        parts.flatMap(({ spell, bound }) => [
          ...(unknown.includes(spell) ? [] : [spell]),
          ...(bound ? [bound] : []),
        ]),
      );

      const cost = sum(parts.map((part) => Math.round(100 * costOf(part)))) / 100;
      const parried = exchange(play, subject, parries, cost);
      const figure = chanceOf(subject, parts, reading, [
        { label: 'By hand, for this cast', amount: modifier },
        { label: 'Parried', amount: -(parried?.strength ?? 0) },
      ]);
      noteFacts(play, parts, figure.terms, figure.value);
      const result = rollCast(play, subject, play.explain('Chance', figure), cost, parried);
      const { verdict } = result;
      const workings = parts.map((part, index): Working => ({
        ...part,
        mark: index > 0 ? `/${index + 1}` : '',
        weakened: verdict === 'half' || undefined,
      }));
      play.emit(RatedCastRolled, {
        ...result,
        parriers: parried && parries.map((parry) => parry.caster.id),
        caster: caster.id,
        level: levelOf(subject).value,
        spells: parts.map(({ spell }) => spell.name),
      });
      for (const working of workings)
        play.emit(Strained, {
          caster: caster.id,
          name: working.spell.name,
          cost: costOf(working),
          effect: effectIdOf(play, working),
        });

      if (verdict === 'misfires') misfire(play, subject, 'misfire', workings)?.();
      else if (verdict === 'seized' && parried) victorsChoice(play, subject, workings, parried.victor, cost);
      else if (verdict === 'works' || verdict === 'half') {
        for (const working of workings) takeEffect(play, subject, working);
        stirZone(play, subject, workings, hiddenSurge);
      }
    },
  },
);
export type RatedIntent = DataOf<typeof castRated>;

const MOST_OFFERED = 3;

/** The names of those who could still parry a half-entered cast: the other side first. */
export function parriersOf(state: Campaign, { intent, answers }: Draft): string[] {
  const cast = intentOf(castRated, intent);
  const caster = cast && state.creatures[cast.caster.id];
  if (!caster || answers.some(({ key }) => key === 'casting')) return [];
  const parry = ratedSpellNamed(state, PARRY);
  return activeCreatures(state)
    .filter(
      (each) =>
        each.study &&
        each !== caster &&
        parry &&
        hasSpell(each, parry) &&
        !cast.parries?.some((one) => one.caster.id === each.id),
    )
    .sort((a, b) => Number(a.npc === caster.npc) - Number(b.npc === caster.npc))
    .slice(0, MOST_OFFERED)
    .map(({ name }) => name);
}
