import { defineEvent } from '../../campaign/event-kind';
import { copyOfTarget, targetKey } from '../../campaign/target';
import { z } from '../../schema';
import type { Spell } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { noted, StatsNoted } from '../table/noted';
import { checked, rollCheck, tellCheck } from './checks';
import { featTerm, SPELL_PENETRATION } from './feats';
import type { Cast, Struck } from './phases';

/** Nobody rolls against a harmless spell. */
export const allowsSave = (spell: Spell): spell is Spell & { save: NonNullable<Spell['save']> } =>
  spell.save !== undefined && !spell.save.harmless;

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

export function checkResistance(play: Play, cast: Cast, target: Struck): void {
  const { spell, resistance } = cast.intent;
  if (spell.resistance !== 'yes' && !(resistance && !spell.school)) return;
  if (cast.subject.book.source?.kind === 'supernatural') return;
  if (resistance !== undefined)
    play.emit(StatsNoted, { target: copyOfTarget(target), stats: { sr: resistance }, quiet: true });
  const dc = resistance ?? noted(play.before, 'sr', target);
  if (!dc) return;
  const { caster, book } = cast.subject;
  const result = rollCheck(play, {
    key: `resistance/${targetKey(target)}`,
    label: `Caster level check against ${target.name}`,
    roller: caster.id,
    bonus: cast.casterLevel + (usesOwnFeats(book) ? featTerm(caster, SPELL_PENETRATION, 2).amount : 0),
    dc,
    against: 'SR',
    verdicts: ['overcome', 'resisted'],
  });
  if (!result) return;
  target.untouched = !result.success;
  play.emit(ResistanceChecked, { ...result, target: target.name });
}

/** A staff works with its wielder's feats; no other item does. */
export const usesOwnFeats = ({ source }: Cast['subject']['book']): boolean =>
  !source || source.kind === 'staff';

export function rollSave(play: Play, cast: Cast, target: Struck): void {
  const { spell } = cast.intent;
  if (!allowsSave(spell)) return;
  const stat = spell.save.type === 'varies' ? undefined : spell.save.type;
  const result = rollCheck(play, {
    key: `save/${targetKey(target)}`,
    label: `${capitalised(target.name)}’s ${stat ? `${capitalised(stat)} ` : ''}save`,
    roller: target.id,
    bonus: (stat && noted(play.state, stat, target)) ?? 0,
    dc: cast.saveDc - (spell.secondary === 'easier' && target !== cast.targets[0] ? 2 : 0),
    verdicts: ['saved', 'failed'],
    naturals: true,
    owners: stat && { bonus: [stat, copyOfTarget(target)] },
  });
  if (!result) return;
  target.saved = result.success;
  play.emit(SaveRolled, { ...result, target: target.name });
}

/** It missed her, she resisted it, or her save negates it. */
export const escaped = ({ intent }: Cast, target: Struck): boolean =>
  Boolean(target.untouched || (target.saved && intent.spell.save?.effect === 'negates'));

/** Every target threw the spell off, so nothing is left to happen or to maintain. An area stays where it is. */
export function cameToNothing(cast: Cast): boolean {
  const { targets, shots, intent } = cast;
  if (shots.length > 0 && shots.every((shot) => shot.missed)) return true;
  const lingers = shots.length === 0 && ['area', 'effect'].includes(intent.spell.aim?.kind ?? '');
  return !lingers && targets.length > 0 && targets.every((target) => escaped(cast, target));
}
