import { CLASSES } from '../../campaign/classes';
import { isOn, type System } from '../system';
import { ADJUSTABLES, receiveRestoration, setDraining, setFatigue } from './by-hand';
import { castHooks } from './casting';
import { commands } from './commands';
import { badges, pointsEngine } from './engine';
import { EVENTS } from './events';
import { isUnconscious } from './points';
import { recover, rested } from './recovery';
import { ADDED_CLASSES, HIDDEN_RESERVE, OVERCASTING, SETTINGS } from './settings';

export const magicPoints: System = {
  name: 'Magic Points',
  credit: 'Sadrik’s Magic Point System',
  events: EVENTS,
  actions: [recover, receiveRestoration, setFatigue, setDraining],
  commands,
  settings: SETTINGS,
  feats: [OVERCASTING, HIDDEN_RESERVE],
  adjustables: ADJUSTABLES,
  engines: { points: pointsEngine },
  cast: castHooks,
  checkBook(play, className) {
    if (CLASSES[className].added && !isOn(play.before, ADDED_CLASSES)) {
      play.warn('added-class', `The ${className} is one of the added classes, which are switched off.`);
    }
  },
  rested,
  unconscious: isUnconscious,
  badges,
};
