import { classOf } from '../../campaign/classes';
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
  checkBook(play, spec) {
    if (spec.engine !== 'points') return;
    const model = classOf(spec);
    if (!model)
      play.cannot(
        `The Magic Point charts have no ${spec.class}. Borrow a column, as in “like cleric”, or use slots.`,
      );
    if (model?.added && !isOn(play.before, ADDED_CLASSES)) {
      play.warn('added-class', `The ${spec.class} is one of the added classes, which are switched off.`);
    }
  },
  rested,
  unconscious: isUnconscious,
  badges,
};
