import { D100 } from '../../dice/dice';
import { printed } from '../roll-tables/row-effect';
import { BACKLASH, condition, DAZED, ELSEWHERE, MUTED } from '../roll-tables/row-work';
import type { TableUse } from '../system';
import * as after from './effects';
import { CASTER_TOO, EXTENDED, HALVED, MAXIMIZED, REFUNDED } from './spell-effects';

export const SLOWED = condition('slowed', 5);
export const SICKENED = condition('sickened', 5);
export const HASTED = condition('hasted', 5);
export const OUTLINED = condition('outlined in faerie fire', 1);
export const WARDED = after.temporaryHp({ count: 2, sides: 6 });

// prettier-ignore
export const SURGE = printed('Wild magic surge', D100, [
  [1, 2,     'Backlash hurts the caster, 1d6 for each level of the spell', BACKLASH],
  [3, 4,     'The caster is slowed for 5 rounds', SLOWED],
  [5, 5,     'The spell lands somewhere else in its range, by chance', ELSEWHERE],
  [6, 6,     'Confusion grips the caster for a round', condition('confused', 1)],
  [7, 7,     'The caster starts to bleed Constitution, a point a round', after.CONSTITUTION_BLEED],
  [8, 8,     'The caster starts to bleed the casting ability, a point a round', after.ABILITY_BLEED],
  [9, 10,    'The caster stands dazed for a round', DAZED],
  [11, 12,   'The spell’s damage is halved', HALVED],
  [13, 13,   'The caster starts to bleed, 1d4 a round', after.HIT_POINT_BLEED],
  [14, 14,   'Sleep takes the caster for a minute', condition('asleep', 1, 'minute')],
  [15, 16,   'For a round, casting and concentrating are beyond the caster', MUTED],
  [17, 17,   'The caster shrinks for a minute, as by reduce person', condition('reduced', 1, 'minute')],
  [18, 19,   'The caster is sickened for 5 rounds', SICKENED],
  [20, 20,   'A zone of truth spreads around the caster', after.TRUTH],
  [21, 29,   'The spell takes hold of the caster too, with no save', CASTER_TOO],
  [30, 32,   'Lesser restoration washes over each target', after.RESTORING],
  [33, 38,   'Positive energy heals each target of 1d8+1', after.HEALING],
  [39, 43,   'Silence falls on the area or the targets for 3 rounds', after.SILENCE],
  [44, 50,   'Each target vanishes from sight for a round', after.UNSEEN],
  [51, 58,   'Daylight floods the area', after.DAYLIGHT],
  [59, 64,   'Shatter strikes the area, or within 5 ft of each target', after.PLACED],
  [65, 71,   'Grease covers the area', after.GREASE],
  [72, 74,   'A tree or an animal that the spell reaches is awakened', after.AWAKENING],
  [75, 78,   'A musical instrument is summoned beside each target', after.INSTRUMENTS],
  [79, 80,   'Knock opens all doors up to 100 ft from the caster'],
  [81, 83,   'The caster teleports to a chosen square in the area or beside the target', after.PLACED],
  [84, 86,   'Spell turning throws back the next spell aimed at the caster', after.TURNING],
  [87, 90,   'The caster has 2d6 temporary hit points for an hour', WARDED],
  [91, 92,   'A random summon monster I creature appears beside the caster, and obeys', after.SUMMONING],
  [93, 95,   'The caster has the gift of tongues for 10 minutes', condition('speaking in tongues', 10, 'minute')],
  [96, 97,   'The caster is hasted for 5 rounds', HASTED],
  [98, 98,   'The spell lasts twice as long', EXTENDED],
  [99, 99,   'The spell is maximized', MAXIMIZED],
  [100, 100, 'The spell costs nothing', REFUNDED],
]);

// prettier-ignore
export const UNIVERSAL = printed('Universal surge', D100, [
  [1, 20,   'The caster is hurt for 1d6, which nothing prevents', after.STING],
  [21, 80,  'Faerie fire outlines the caster for a round', OUTLINED],
  [81, 100, 'The caster has 1d6 temporary hit points for an hour', after.temporaryHp({ count: 1, sides: 6 })],
]);

export const SURGES: TableUse = { id: 'surge', name: 'surges', usual: SURGE.table.name };
export const UNIVERSAL_SURGES: TableUse = {
  id: 'universal',
  name: 'universal surges',
  usual: UNIVERSAL.table.name,
};
