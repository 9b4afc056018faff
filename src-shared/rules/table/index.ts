import { formatLeft } from '../../campaign/time';
import { adjustCommands } from '../../commands/adjust';
import { campaignCommands } from '../../commands/campaign';
import { casterCommands } from '../../commands/casters';
import { conditionCommands } from '../../commands/conditions';
import { timeCommands } from '../../commands/time';
import type { System } from '../system';
import { adjust, ModifierAdded, ModifiersCleared } from './adjustments';
import { BookChanged, BookOpened } from './books';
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
import { addCaster, CasterAdded, CasterChanged, editCaster } from './casters';
import { arrange, CasterCopied, CastersArranged, copyCaster } from './roster';
import { CalendarShifted, FightEnded, rest, RestTaken, setClock, TimePassed, wait } from './clock';
import { ConditionEnded, ConditionGained, conditionsOn, endCondition, giveCondition } from './conditions';
import { adjustEffect, DurationRolled, EffectAdjusted, EffectStarted, endSpell, SpellEnded } from './effects';
import { noteStats, StatsNoted } from './noted';
import { AbilitySapped } from './sapping';
import { cancelReminder, remind, ReminderEnded, ReminderSet } from './timers';

/** What every campaign has, whatever its magic: sessions, creatures, the clock, and all that the clock ends. */
export const table: System = {
  name: 'The table',
  events: [
    ...[CampaignSet, SessionStarted, SessionTitled, RuleSet],
    ...[CasterAdded, CasterChanged, CasterCopied, CastersArranged, StatsNoted],
    ...[BookOpened, BookChanged, ModifierAdded, ModifiersCleared],
    ...[TimePassed, RestTaken, CalendarShifted, FightEnded, ReminderSet, ReminderEnded],
    ...[EffectStarted, EffectAdjusted, DurationRolled, SpellEnded, ConditionGained, ConditionEnded],
    AbilitySapped,
  ],
  actions: [
    ...[setCampaign, startSession, titleSession, addNote, setRule],
    ...[addCaster, editCaster, copyCaster, arrange, noteStats, adjust],
    ...[wait, rest, setClock, remind, cancelReminder, endSpell, adjustEffect, giveCondition, endCondition],
  ],
  commands: [
    ...casterCommands,
    ...adjustCommands,
    ...timeCommands,
    ...conditionCommands,
    ...campaignCommands,
  ],
  badges: (state, caster) =>
    conditionsOn(state, caster).map(({ id, name, endsAt, spell, about, secret }) => ({
      text: name,
      secret,
      about:
        `${spell ? `From ${spell}. ` : about ? `${about} ` : ''}${endsAt === undefined ? (about?.includes('until') ? '' : 'Until it is ended.') : `Time left: ${formatLeft(endsAt - state.clock, state)}.`}`.trim(),
      condition: spell ? undefined : id,
    })),
};
