import { defineEvent } from '../../campaign/event-kind';
import type { Spell } from '../../spells/spell';
import { z } from '../../schema';
import { capitalised, folded } from '../../words/english';
import type { Play } from '../play';
import { checked, rollCheck, tellCheck } from './checks';
import type { Target } from './intent';
import type { Cast } from './phases';

/** Nobody rolls against a harmless spell. */
export const allowsSave = (spell: Spell): spell is Spell & { save: NonNullable<Spell['save']> } =>
  spell.save !== undefined && !spell.save.harmless;

export const targetKey = (target: Target): string => target.id ?? folded(target.name);

/** "orc 2" saves like any other orc. */
const bonusKey = (save: string, target: Target): string =>
  `${save}/${targetKey(target).replace(/ \d+$/, '')}`;

export const SaveRolled = defineEvent(
  'SaveRolled',
  { ...checked, target: z.string(), remember: z.string().includes('/').optional() },
  {
    evolve(state, { remember, bonus }) {
      if (remember) state.saveBonuses[remember] = bonus;
    },
    tell: (event) => tellCheck(`${event.target} ${event.success ? 'saves' : 'fails'}`, event),
  },
);

export function rollSaves(play: Play, cast: Cast): void {
  const { spell } = cast.intent;
  if (!allowsSave(spell)) return;
  const { type } = spell.save;
  const known = { ...play.before.saveBonuses };
  for (const target of cast.targets) {
    const remember = bonusKey(type, target);
    const result = rollCheck(play, {
      key: `save/${targetKey(target)}`,
      label: `${capitalised(target.name)}’s ${type === 'varies' ? '' : `${capitalised(type)} `}save`,
      bonus: known[remember] ?? 0,
      dc: cast.saveDc,
      verdicts: ['saved', 'failed'],
      naturals: true,
    });
    if (!result) continue;
    known[remember] = result.bonus;
    target.saved = result.success;
    play.emit(SaveRolled, { ...result, target: target.name, remember: result.typed && remember });
  }
}

/** Every target threw the spell off, so nothing is left to happen or to maintain. */
export function allResisted({ intent: { spell }, targets }: Cast): boolean {
  const negates =
    spell.save?.effect === 'negates' && spell.aim?.kind !== 'area' && spell.aim?.kind !== 'effect';
  return negates && targets.length > 0 && targets.every((target) => target.saved);
}
