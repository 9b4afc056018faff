import { campaignCommands } from '../../commands/campaign';
import { casterCommands } from '../../commands/casters';
import { timeCommands } from '../../commands/time';
import type { System } from '../system';
import { adjust, ModifierAdded, ModifiersCleared } from './adjustments';
import {
  addNote,
  CampaignSet,
  RuleSet,
  SessionStarted,
  SessionTitled,
  setCampaign,
  setRule,
  startSession,
  titleSession,
} from './campaign';
import { addCaster, BookChanged, BookOpened, CasterAdded, CasterChanged, editCaster } from './casters';
import { CalendarShifted, rest, RestTaken, setClock, TimePassed, wait } from './clock';
import { adjustEffect, EffectAdjusted, EffectStarted, endSpell, SpellEnded } from './effects';

/** What every campaign has, whatever its magic: sessions, casters, the clock and running spells. */
export const table: System = {
  name: 'The table',
  events: [
    ...[CampaignSet, SessionStarted, SessionTitled, RuleSet],
    ...[CasterAdded, CasterChanged, BookOpened, BookChanged, ModifierAdded, ModifiersCleared],
    ...[TimePassed, RestTaken, CalendarShifted, EffectStarted, EffectAdjusted, SpellEnded],
  ],
  actions: [
    ...[setCampaign, startSession, titleSession, addNote, setRule],
    ...[addCaster, editCaster, adjust, wait, rest, setClock, endSpell, adjustEffect],
  ],
  commands: [...casterCommands, ...timeCommands, ...campaignCommands],
};
