/** Our own table. The author's was not published with the rule. */
import { D100 } from '../../dice/dice';
import { allowsSave, hasScaledRange } from '../../spells/nature';
import { capitalised, signed } from '../../words/english';
import { amountOf } from '../cast/amounts';
import type { Cast } from '../cast/phases';
import { Narrated } from '../roll-tables/events';
import { printed, type RowEffect } from '../roll-tables/row-effect';
import {
  afflict,
  BACKLASH,
  condition,
  DAZED,
  deal,
  ELSEWHERE,
  lengthOfSpell,
  MUTED,
  pickByDie,
} from '../roll-tables/row-work';
import { FRAILTY } from '../spell-fumbles/table';
import type { TableUse } from '../system';
import {
  CASTER_TOO,
  EXTENDED,
  HALVED,
  lacksDice,
  lacksDuration,
  MAXIMIZED,
  needing,
  REFUNDED,
  shaping,
} from '../wild-magic/spell-effects';
import { HASTED, OUTLINED, SICKENED, SLOWED, WARDED } from '../wild-magic/tables';
import { WildPointsUsed } from './points';

const lacksOpenNumbers = (cast: Cast): string | false =>
  cast.casterLevel > 0 && 'the spell’s numbers are fixed already';

const levelChange = (amount: number): RowEffect => ({
  id: `caster level ${amount}`,
  name: `Spell gets ${signed(amount)} caster level`,
  lacks: needing(lacksOpenNumbers),
  during: (_, cast) => void cast.casterLevelTerms.push({ label: 'Greater surge', amount }),
});

const dcChange = (amount: number): RowEffect => ({
  id: `save dc ${amount}`,
  name: `Spell gets ${signed(amount)} save DC`,
  lacks: needing(
    (cast) => lacksOpenNumbers(cast) || (!allowsSave(cast.intent.spell) && 'the spell allows no save'),
  ),
  during: (_, cast) => void cast.saveDcTerms.push({ label: 'Greater surge', amount }),
});

const COLLAPSE: RowEffect = {
  id: 'collapse',
  name: 'Spell is lost',
  lacks: needing(lacksOpenNumbers),
  during: (_, cast) => void (cast.lost = 'surge'),
};

const ENERGIES = ['acid', 'cold', 'electricity', 'fire', 'sonic'];
const energyOf = (cast: Cast) =>
  amountOf(cast)?.kind === 'damage'
    ? ENERGIES.find((each) => amountOf(cast)?.energy?.includes(each))
    : undefined;

const OTHER_ENERGY: RowEffect = {
  id: 'other energy',
  name: 'Spell changes its energy type',
  lacks: needing((cast) => !energyOf(cast) && 'the spell deals no energy damage'),
  during(play, cast, scene) {
    const was = energyOf(cast) ?? '';
    const others = ENERGIES.filter((each) => each !== was);
    const energy = others[pickByDie(play, scene, 'New energy', others, 'energy') ?? -1];
    if (!energy) return;
    cast.energy = amountOf(cast)?.energy?.replace(was, energy);
    play.emit(Narrated, { text: `${was} becomes ${energy}` });
  },
};

/** The caster is under a spell, cast at her own level. */
const under = (spell: string, name: string): RowEffect => ({
  id: spell,
  name: `Caster is under ${spell}`,
  after: (play, scene) =>
    afflict(
      play,
      scene,
      scene.who,
      { name, about: `${capitalised(spell)}, from a surge.` },
      lengthOfSpell(play, scene, spell),
    ),
});

const MENDED: RowEffect = {
  id: 'mended',
  name: 'Caster is healed as by cure moderate wounds',
  after: (play, scene) =>
    deal(play, scene, 'healing', [scene.who], { count: 2, sides: 8 }, Math.min(10, scene.casterLevel())),
};

const POINT_BACK: RowEffect = {
  id: 'point back',
  name: 'Caster regains a wild magic point',
  after(play, { who: { id = '' } }) {
    if (play.state.creatures[id]?.wildPointsUsed) play.emit(WildPointsUsed, { caster: id, amount: -1 });
  },
};

const SHORTENED = shaping({ adjective: 'shortened', levels: 0, duration: 0.5 }, lacksDuration);
const EMPOWERED = shaping({ adjective: 'empowered', levels: 0, dice: 1.5 }, lacksDice);
const ENLARGED = shaping(
  { adjective: 'enlarged', levels: 0, range: 2 },
  ({ intent }) => !hasScaledRange(intent.spell) && 'the spell has no range to double',
);

// prettier-ignore
export const GREATER = printed('Greater surge (house table)', D100, [
  [1, 2,     'The spell collapses, and is lost', COLLAPSE],
  [3, 5,     'Backlash hurts the caster, 1d6 for each level of the spell', BACKLASH],
  [6, 7,     'The spell takes hold of the caster too, with no save', CASTER_TOO],
  [8, 9,     'The caster loses a point of Constitution', FRAILTY],
  [10, 12,   'The caster stands dazed for a round', DAZED],
  [13, 15,   'The spell lands somewhere else in its range, by chance', ELSEWHERE],
  [16, 18,   'For a round, casting and concentrating are beyond the caster', MUTED],
  [19, 21,   'A flash blinds the caster for a round', condition('blinded', 1)],
  [22, 24,   'A thunderclap deafens the caster for a minute', condition('deafened', 1, 'minute')],
  [25, 27,   'The caster is slowed for 5 rounds', SLOWED],
  [28, 31,   'The spell’s damage is halved', HALVED],
  [32, 35,   'The spell lasts half as long', SHORTENED],
  [36, 39,   'The spell is easy to shake off: −2 to its DC', dcChange(-2)],
  [40, 42,   'The caster is sickened for 5 rounds', SICKENED],
  [43, 46,   'Faerie fire outlines the caster for a round', OUTLINED],
  [47, 50,   'Small flames nearby burn green, and lean toward the caster'],
  [51, 56,   'The spell changes its energy type', OTHER_ENERGY],
  [57, 60,   'The spell sounds like distant bells, and smells of rain'],
  [61, 64,   'The spell reaches twice as far', ENLARGED],
  [65, 68,   'The caster has 2d6 temporary hit points for an hour', WARDED],
  [69, 72,   'The spell is hard to shake off: +2 to its DC', dcChange(2)],
  [73, 76,   'The caster’s outline wavers, as by blur', under('blur', 'blurred')],
  [77, 80,   'The spell lasts twice as long', EXTENDED],
  [81, 84,   'The spell swells by 2 more caster levels', levelChange(2)],
  [85, 87,   'The caster is healed, as by cure moderate wounds', MENDED],
  [88, 90,   'The caster is hasted for 5 rounds', HASTED],
  [91, 93,   'The spell is empowered', EMPOWERED],
  [94, 96,   'The wild magic point comes back', POINT_BACK],
  [97, 98,   'The spell is maximized', MAXIMIZED],
  [99, 100,  'The spell costs nothing', REFUNDED],
]);

export const GREATER_SURGES: TableUse = { id: 'greater', name: 'greater surges', usual: GREATER.table.name };
