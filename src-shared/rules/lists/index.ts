import { idsOf, subjectsOf } from '../../campaign/state';
import { capitalised } from '../../words/english';
import { castName } from '../cast/intent';
import type { Cast } from '../cast/phases';
import type { Play } from '../play';
import { isOpposed } from '../slots/capacity';
import type { System } from '../system';
import {
  markPrepared,
  PreparedSpellUsed,
  prepareAgain,
  PreparingAllowed,
  setList,
  SpellsListed,
  SpellsPreparedAgain,
} from './actions';
import { commands } from './commands';
import { isAlwaysAtHand, listedName, listKind } from './list';

/** A prepared list is checked where it is paid from. */
function check(play: Play, { subject: { state, caster, book }, intent }: Cast): void {
  const { spell } = intent;
  if (state.edition !== 'pathfinder' && isOpposed(book, spell))
    play.warn('opposed', `${capitalised(spell.name)} is of a prohibited school.`);
  if (book.list.length === 0) return;
  const kind = listKind(book);
  if (kind === 'known' && !book.list.some((listed) => listed.spell === spell.name)) {
    play.warn('known', `${caster.name} does not know ${spell.name}.`);
  }
  if (
    kind === 'readied' &&
    !isAlwaysAtHand(book, spell) &&
    !book.list.some((listed) => listedName(listed) === castName(intent))
  ) {
    play.warn('readied', `${caster.name} has not readied ${castName(intent)}.`);
  }
}

/** What a caster has prepared, readied or knows, whatever she pays with. */
export const lists: System = {
  name: 'Spell lists',
  events: [SpellsListed, SpellsPreparedAgain, PreparingAllowed, PreparedSpellUsed],
  actions: [setList, prepareAgain, markPrepared],
  commands,
  cast: { check },
  rested(play, caster, fully) {
    for (const subject of fully ? subjectsOf(play.before, caster) : []) {
      if (!subject.book.mayPrepare && listKind(subject.book) !== 'known')
        play.emit(PreparingAllowed, idsOf(subject));
    }
  },
};
