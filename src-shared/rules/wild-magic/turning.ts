import { isSameTarget } from '../../campaign/target';
import { refTo } from '../action-kind';
import { divert } from '../cast/astray';
import type { Cast } from '../cast/phases';
import type { Play } from '../play';
import { Narrated } from '../roll-tables/events';
import { ConditionEnded } from '../table/conditions';

export const TURNS_SPELLS = 'turning the next spell';

/** As spell turning, it works on a spell that targets her, and not on an area, an effect, a touch or an ability that is no spell. */
export function turnBack(play: Play, cast: Cast): void {
  const {
    intent: { spell },
    subject: { state, caster, book },
  } = cast;
  const turnable =
    (spell.aim?.kind ?? 'targets') === 'targets' &&
    spell.range?.kind !== 'touch' &&
    book.source?.kind !== 'supernatural';
  if (!turnable || cast.lost) return;
  for (const target of cast.targets.filter(({ id }) => id !== caster.id)) {
    const ward = state.conditions.find(
      (each) => each.name === TURNS_SPELLS && isSameTarget(each.target, target),
    );
    if (!ward) continue;
    play.witness(`turned/${ward.id}`, `The spell on ${target.name}`, 'turned back');
    play.notices.push(`${target.name} will turn it back`);
    play.emit(ConditionEnded, { condition: ward.id, caster: target.id });
    play.emit(Narrated, { text: `${target.name} turns it back on ${caster.name}` });
    divert(
      cast,
      [refTo(caster)],
      cast.targets.filter((each) => each !== target),
    );
  }
}
