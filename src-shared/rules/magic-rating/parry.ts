import { subjectsOf, type Campaign, type Subject } from '../../campaign/state';
import { sum } from '../../dice/dice';
import { Count, type Term } from '../../log/entry';
import { z } from '../../schema';
import { Ref } from '../action-kind';
import type { Play } from '../play';
import { isOn } from '../system';
import { attempt } from './attempt';
import { chanceOf, costOf, type Part } from './chance';
import { ParryRolled, Strained, type Attempted, type Verdict } from './events';
import { misfire } from './misfires';
import { PARRIES_ROLL } from './settings';
import { PARRY, ratedSpellNamed } from './spells';
import { checkCaster } from './study';

/** Without a strength, she is asked for one. */
export const Parry = z.object({ caster: Ref, strength: Count.min(1).optional() });
export type Parry = z.infer<typeof Parry>;

export function ratedSubject(state: Campaign, id: string): Subject | undefined {
  const caster = state.creatures[id];
  return caster && subjectsOf(state, caster).find(({ book }) => book.engine === 'rating');
}

const parryOf = (state: Campaign, units: number): Part => ({
  spell: ratedSpellNamed(state, PARRY) ?? { name: PARRY, penalty: 10, lasts: 'instant' },
  units,
  targets: [],
});

/** Her chance with a parry of no strength, from which each point of strength takes one. */
const spare = (subject: Subject, more: readonly Term[]): number =>
  chanceOf(subject, [parryOf(subject.state, 0)], false, more).value;

function askStrength(
  play: Play,
  key: string,
  label: string,
  subject: Subject,
  more: readonly Term[] = [],
): number | undefined {
  const reply = play.ask({
    key,
    label: `${label} The chance is ${spare(subject, more)}% less the strength.`,
    example: '20',
    accepts: (text) => /^[1-9]\d{0,2}%?$/.test(text),
  });
  return reply ? parseInt(reply) : undefined;
}

/** Parrying and reinforcing are the same spell. Returns whether it landed. */
function push(
  play: Play,
  subject: Subject,
  strength: number,
  key: string,
  more: readonly Term[],
  reinforces?: true,
): boolean {
  const { caster, state } = subject;
  const part = parryOf(state, strength);
  const noun = reinforces ? 'reinforcing' : 'parry';
  const chance = play.explain(`${caster.name}’s ${noun}`, chanceOf(subject, [part], false, more));
  const result: Attempted = isOn(state, PARRIES_ROLL)
    ? attempt(play, {
        key,
        label: `${caster.name}’s ${noun} of ${strength}`,
        roller: caster.id,
        chance,
        odds: `${caster.name}’s ${noun}`,
      })
    : { key, chance: 100, verdict: 'works' };
  play.emit(ParryRolled, { ...result, caster: caster.id, strength, reinforces });
  play.emit(Strained, {
    caster: caster.id,
    name: reinforces ? 'reinforcing' : 'a parry',
    cost: costOf(part),
  });
  if (result.verdict === 'misfires') misfire(play, subject, `misfire/${key}`)?.();
  return result.verdict === 'works';
}

export interface Parried {
  /** The parries that landed, less any reinforcing. */
  strength: number;
  /** The strongest parrier, or the first of equals. */
  victor: Subject;
}

/** Each parrier in turn, and then the caster's one chance to reinforce. `cost` is that of her spell. */
export function exchange(
  play: Play,
  attacker: Subject,
  parries: readonly Parry[],
  cost: number,
): Parried | undefined {
  const landed = parries.flatMap(({ caster, strength: declared }) => {
    const subject = play.caster(caster) && ratedSubject(play.before, caster.id);
    if (!subject) return play.cannot(`${caster.name} has no Magic Rating to parry with.`) ?? [];
    if (caster.id === attacker.caster.id) return play.cannot('A caster cannot parry her own spell.') ?? [];
    checkCaster(play, subject, [parryOf(play.before, 0).spell], `/${caster.id}`);
    const strength =
      declared ??
      askStrength(play, `strength/${caster.id}`, `How strong is ${subject.caster.name}’s parry?`, subject);
    return strength && push(play, subject, strength, `parry/${caster.id}`, []) ? [{ subject, strength }] : [];
  });
  const total = sum(landed.map(({ strength }) => strength));
  const [victor] = landed.sort((a, b) => b.strength - a.strength);
  if (!victor) return undefined;

  // Her fuel belongs to the spell, which counts here as an earlier action.
  const { caster } = attacker;
  const unfuelled = {
    ...attacker,
    caster: { ...caster, study: caster.study && { ...caster.study, fuel: undefined } },
  };
  const more = [{ label: 'The spell being cast', amount: -cost }];
  const against = askStrength(
    play,
    'reinforced',
    `${caster.name} is parried by ${total}. Reinforce, by how much?`,
    unfuelled,
    more,
  );
  const strength = total - (against && push(play, unfuelled, against, 'reinforce', more, true) ? against : 0);
  return strength > 0 ? { strength, victor: victor.subject } : undefined;
}

/** The four outcomes, by how much the spell is parried. */
export const bandOf = (by: number): Verdict =>
  by < 0 ? 'works' : by === 0 ? 'half' : by < 75 ? 'fizzles' : by < 100 ? 'misfires' : 'seized';
