import type { Edition } from '../campaign/edition';
import { refTo } from '../rules/action-kind';
import { addNote, setCampaign, setRule, startSession, titleSession } from '../rules/table/campaign';
import { action, type Command } from './command';

const EDITION_WORDS: Record<string, Edition> = {
  pathfinder: 'pathfinder',
  pf: 'pathfinder',
  '3.5': '3.5',
  '3.5e': '3.5',
  becmi: 'becmi',
};

export const campaignCommands: Command[] = [
  {
    verbs: ['campaign'],
    group: 'Campaign',
    about: 'Begin a campaign under pathfinder, 3.5 or becmi, with a name if you like, or rename this one.',
    examples: ['campaign pathfinder', 'campaign 3.5 The Drowned Altar', 'campaign name The Salt Road'],
    parse(words) {
      if (words.take('name')) return action(setCampaign.intent({ name: words.rest().text }));
      const edition =
        EDITION_WORDS[words.take(...Object.keys(EDITION_WORDS)) ?? ''] ??
        words.fail('“pathfinder”, “3.5” or “becmi”');
      return action(setCampaign.intent({ edition, name: words.rest().text || undefined }));
    },
  },
  {
    verbs: ['rule'],
    group: 'Campaign',
    about: 'Switch a rule from here on, for everyone or for one caster. The Rules page lists them.',
    examples: ['rule caster fatigue on', 'rule wild magic off for Odo', 'rule wild magic default for Odo'],
    parse(words, context) {
      const choices = context.rules.settings.flatMap((value) => [
        { name: value.name, value },
        ...(value.alias ? [{ name: value.alias, value, rank: 1 }] : []),
      ]);
      const POSITIONS = ['on', 'off', 'default'];
      const { id, name } = context.pick(words.until(POSITIONS), choices, 'rule');
      const position = words.take(...POSITIONS) ?? words.fail('“on” or “off”');
      const caster = words.take('for') && refTo(context.caster(words.rest()));
      return action(
        setRule.intent({
          setting: id,
          name,
          on: position === 'default' ? undefined : position === 'on',
          caster,
        }),
      );
    },
  },
  {
    verbs: ['session'],
    verbatim: true,
    group: 'Campaign',
    about: 'Begin the next game session.',
    examples: ['session The flooded nave'],
    parse: (words) => action(startSession.intent({ title: words.rest().verbatim })),
  },
  {
    verbs: ['end session', 'session ends'],
    when: (rest) => rest.length === 0,
    group: 'Campaign',
    about: 'End this session, which offers its logs and begins the next.',
    examples: ['end session'],
    parse: () => action(startSession.intent({ title: '' })),
  },
  {
    verbs: ['title'],
    verbatim: true,
    group: 'Campaign',
    about: 'Give this session a title.',
    examples: ['title Down the well'],
    parse: (words) => action(titleSession.intent({ title: words.rest().verbatim })),
  },
  {
    verbs: ['note'],
    verbatim: true,
    group: 'Campaign',
    about: 'Write in the log.',
    examples: ['note The altar hums when Odo prays.'],
    parse: (words) => action(addNote.intent({ text: words.rest().verbatim })),
  },
  {
    verbs: ['narrate'],
    verbatim: true,
    group: 'Campaign',
    about: 'Write a note that is in the players’ log too.',
    examples: ['narrate The tide closes over the stair.'],
    parse: (words) => action(addNote.intent({ text: words.rest().verbatim, shared: true })),
  },
];
