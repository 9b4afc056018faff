import type { Ability } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { copyOfTarget, targetKey, type Target } from '../../campaign/target';
import { sum } from '../../dice/dice';
import { z } from '../../schema';
import { allowsSave, isPlaced } from '../../spells/nature';
import type { Save } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { noted, StatsNoted } from '../table/noted';
import { abilityTerms } from './abilities';
import { checked, rollCheck, tellCheck, type Check } from './checks';
import { featTerm, SPELL_PENETRATION } from './feats';
import type { Cast, Contest, Struck } from './phases';

export const SaveRolled = defineEvent(
  'SaveRolled',
  { ...checked, target: z.string() },
  {
    tell: (event) => tellCheck(`${event.target} ${event.success ? 'saves' : 'fails'}`, event),
  },
);

export const ResistanceChecked = defineEvent(
  'ResistanceChecked',
  { ...checked, target: z.string() },
  {
    tell: (event) =>
      tellCheck(
        event.success ? `${event.target}’s resistance is overcome` : `${event.target} resists`,
        event,
        'SR',
      ),
  },
);

/** The key of one target's die. A spell that goes astray can come back to someone who has rolled already. */
export const keyFor = (purpose: string, { mark }: Cast, target: Struck): string =>
  `${purpose}/${targetKey(target)}${target.astray ? '/astray' : ''}${mark}`;

function checkResistance(play: Play, cast: Cast, target: Struck): void {
  const { spell } = cast.intent;
  const resistance = target.astray ? undefined : cast.intent.resistance;
  if (spell.resistance !== 'yes' && !(resistance && !spell.school)) return;
  if (cast.subject.book.source?.kind === 'supernatural') return;
  if (resistance !== undefined)
    play.emit(StatsNoted, { target: copyOfTarget(target), stats: { sr: resistance }, quiet: true });
  const dc = resistance ?? noted(play.before, 'sr', target);
  if (!dc) return;
  const { caster, book } = cast.subject;
  const result = rollCheck(play, {
    key: keyFor('resistance', cast, target),
    label: `Caster level check against ${target.name}`,
    roller: caster.id,
    bonus: cast.casterLevel + (usesOwnFeats(book) ? featTerm(caster, SPELL_PENETRATION, 2).amount : 0),
    dc,
    against: 'SR',
    verdicts: ['overcome', 'resisted'],
    odds: { label: `${target.name} resists`, ofFailure: true },
  });
  if (!result) return;
  target.untouched = !result.success;
  play.emit(ResistanceChecked, { ...result, target: target.name });
}

/** A staff works with its wielder's feats; no other item does. */
export const usesOwnFeats = ({ source }: Cast['subject']['book']): boolean =>
  !source || source.kind === 'staff';

const SAVE_ABILITIES: Record<Save, Ability> = { fortitude: 'con', reflex: 'dex', will: 'wis' };

/** The bonus that is noted for her, or else `usual`, as her present scores and the rules in play change it. */
export function savingWith(
  play: Play,
  target: Target,
  save: Save | 'varies',
  usual = 0,
): Pick<Check, 'bonus' | 'owners'> {
  if (save === 'varies') return { bonus: 0 };
  const { state } = play;
  const creature = state.creatures[target.id ?? ''];
  const changes = creature
    ? [
        ...abilityTerms(state, creature, SAVE_ABILITIES[save]).slice(1),
        ...play.rules.systems.flatMap((system) => system.saveTerms?.(state, creature, save) ?? []),
      ]
    : [];
  const change = sum(changes.map(({ amount }) => amount));
  return {
    bonus: (noted(state, save, target) ?? usual) + change,
    owners: { bonus: [save, copyOfTarget(target), change] },
  };
}

export const saveDcFor = ({ saveDc, intent, targets }: Cast, target: Struck): number =>
  saveDc - (intent.spell.secondary === 'easier' && target !== targets[0] ? 2 : 0);

export function rollSave(play: Play, cast: Cast, target: Struck): Contest {
  const type = cast.intent.spell.save?.type ?? 'varies';
  const check: Check = {
    key: keyFor('save', cast, target),
    label: `${capitalised(target.name)}’s ${type === 'varies' ? '' : `${capitalised(type)} `}save`,
    roller: target.id,
    ...savingWith(play, target, type),
    dc: saveDcFor(cast, target),
    verdicts: ['saved', 'failed'],
    naturals: true,
    odds: { label: `${target.name} fails`, ofFailure: true },
  };
  const result = rollCheck(play, check);
  if (result) play.emit(SaveRolled, { ...result, target: target.name });
  return { by: 'target', check, result, margin: result?.roll && result.dc - result.bonus - result.roll };
}

/** Spell resistance and then the save, for each of `targets` that the spell has reached. */
export function resist(play: Play, cast: Cast, targets: readonly Struck[]): void {
  for (const target of targets.filter(({ helpless }) => !helpless)) {
    if (!target.untouched) checkResistance(play, cast, target);
    if (target.untouched || !allowsSave(cast.intent.spell)) continue;
    const contest = (target.astray ? rollSave : cast.contest)(play, cast, target);
    target.contest = contest;
    target.saved = contest.result && contest.result.success === (contest.by === 'target');
  }
}

/** It missed her, she resisted it, or her save negates it. */
export const escaped = ({ intent }: Cast, target: Struck): boolean =>
  Boolean(target.untouched || (target.saved && intent.spell.save?.effect === 'negates'));

/** Every target threw the spell off, so nothing is left to happen or to maintain. An area stays where it is. */
export function cameToNothing(cast: Cast): boolean {
  const { targets, shots, intent } = cast;
  if (cast.diverted === 'withheld' || (shots.length > 0 && shots.every((shot) => shot.missed))) return true;
  const lingers = shots.length === 0 && isPlaced(intent.spell);
  return !lingers && targets.length > 0 && targets.every((target) => escaped(cast, target));
}
