import type { System } from '../system';
import { bleedOnTurn, bleedWhilePassing, stanch } from './bleeding';
import { boost, BoostChecked, checkBoost } from './boost';
import { forceSurge, revealSurge, SurgeRevealed } from './by-hand';
import { commands } from './commands';
import { SETTINGS } from './settings';
import { SurgeRolled, SurgeWaived } from './surge';
import { SURGE, SURGES, UNIVERSAL, UNIVERSAL_SURGES } from './tables';
import { surgeOfCast, surgeOfDispel, surgeOfLostCast } from './triggers';
import { turnBack } from './turning';
import { crossZone, describeZone, removeZone, setZone, zoneAround, ZoneCrossed, ZoneSet } from './zones';

export const wildMagic: System = {
  name: 'Wild magic',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: SETTINGS,
  events: [SurgeRolled, SurgeWaived, SurgeRevealed, BoostChecked, ZoneSet, ZoneCrossed],
  actions: [forceSurge, revealSurge, setZone, removeZone, crossZone],
  commands,
  tables: [SURGE.table, UNIVERSAL.table],
  tableUses: [SURGES, UNIVERSAL_SURGES],
  rowEffects: [...SURGE.effects, ...UNIVERSAL.effects],
  cast: {
    check: checkBoost,
    boost,
    surge(play, cast) {
      surgeOfCast(play, cast);
      turnBack(play, cast);
    },
    aftermath: surgeOfLostCast,
  },
  dispelled: surgeOfDispel,
  healed: (play, target) => stanch(play, target),
  turnBegan: bleedOnTurn,
  passing: bleedWhilePassing,
  badges(state, caster) {
    const zone = zoneAround(state, caster);
    if (!zone) return [];
    const about = `In ${[zone.name, describeZone(zone)].filter(Boolean).join(', ')}.`;
    return [{ text: 'wild zone', about, mild: true, secret: zone.hidden }];
  },
};
