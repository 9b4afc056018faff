import type { MetamagicFeat } from '../campaign/book';
import { defineMetamagic } from '../rules/cast/metamagic';
import { defineSpell, forgetSpell, improvise } from '../rules/cast/spellbook';
import { parseDuration } from '../spells/duration';
import { action, type Command } from './command';
import type { Words } from './words';

const readMultiple = (text: string): number | undefined =>
  /^[x×]\d+(\.\d+)?$/i.test(text) ? Number(text.slice(1)) : undefined;

function readFeat(adjective: string, words: Words): MetamagicFeat {
  const feat: MetamagicFeat = { adjective, levels: words.number('the levels it adds, such as +2') };
  for (let what; (what = words.take('dice', 'duration', 'range', 'maximizes'));) {
    if (what === 'maximizes') feat.maximizes = true;
    else feat[what] = words.longest(readMultiple) ?? words.fail('a multiple such as x2');
  }
  return feat;
}

export const spellCommands: Command[] = [
  {
    verbs: ['spell'],
    group: 'Spells and items',
    about: 'Add a spell of your own, or remove one. The Spells page edits every field.',
    examples: ['spell tide call level 3 for 1 min/level', 'spell salt ward off'],
    parse(words, context) {
      const name = words.until(['level', 'off'], 1);
      if (words.take('off')) {
        const own = context.state.customSpells.map((spell) => ({ name: spell.name, value: spell.name }));
        return action(forgetSpell.intent({ spell: context.pick(name, own, 'spell of your own') }));
      }
      const level = words.take('level')
        ? words.number('the spell’s level')
        : words.fail('“level” and the spell’s level');
      words.take('for');
      return action(defineSpell.intent({ spell: improvise(name.text, level, words.longest(parseDuration)) }));
    },
  },
  {
    verbs: ['metamagic'],
    group: 'Spells and items',
    about: 'Add a metamagic feat by the word that goes before a spell’s name, or remove one.',
    examples: [
      'metamagic twinned +4 dice x2',
      'metamagic lasting +3 duration x10 range x2',
      'metamagic twinned off',
    ],
    parse(words) {
      const adjective = words.next().text.toLowerCase();
      const removed = words.take('off') && true;
      return action(
        defineMetamagic.intent({
          feat: removed ? { adjective, levels: 0 } : readFeat(adjective, words),
          removed,
        }),
      );
    },
  },
];
