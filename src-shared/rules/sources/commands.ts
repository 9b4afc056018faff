import { SOURCE_KINDS, type SourceSpec } from '../../campaign/book';
import { parseCast } from '../../commands/cast';
import { action, type Command } from '../../commands/command';
import type { Context } from '../../commands/context';
import { exactly, matching } from '../../commands/match';
import { spellChoices } from '../../commands/spell-names';
import type { Words } from '../../commands/words';
import { oneOf } from '../../words/english';
import { refTo } from '../action-kind';
import { discardSource, giveSource } from './actions';
import { isDaily, namedAbility, usualSource } from './source';

const OPTIONS = ['cl', 'dc', 'charges', 'at will', 'with'];
const COUNT = /^(?:[x×](\d{1,4})|(\d{1,4})\/day)$/i;

/** Takes the words before the next option or count. */
function takePlain(words: Words): Words {
  let count = Math.min(1, words.length);
  while (
    count < words.length &&
    !words.phraseAt(count, OPTIONS) &&
    !COUNT.test(words.slice(count, count + 1).text)
  )
    count++;
  return words.next(count);
}

function parseGive(words: Words, context: Context): ReturnType<Command['parse']> {
  const caster = context.caster(words.until([...SOURCE_KINDS, 'a', 'the'], 1));
  words.take('a', 'the');
  const kind = words.take(...SOURCE_KINDS) ?? words.fail(oneOf(SOURCE_KINDS.map((each) => `“${each}”`)));
  words.take('of');
  const known = spellChoices(context.state, caster, []);
  const first = takePlain(words);
  const named =
    isDaily(kind) &&
    first.length > 0 &&
    (first.isQuoted ? !exactly(first.text, known) : matching(first.text, known).length === 0);
  const choices = named ? [{ name: first.text, value: namedAbility(first.text, undefined) }] : known;
  const held = (words.take('with') ? takePlain(words).split(',') : [first]).map((each) => {
    const charges = each.length > 1 ? each.slice(each.length - 1).optionalNumber() : undefined;
    return {
      spell: context.pick(charges === undefined ? each : each.slice(0, each.length - 1), choices, 'spell'),
      charges,
      each,
    };
  });

  const source: SourceSpec = usualSource(
    context.state.edition,
    kind,
    held.map(({ spell }) => spell),
  );
  source.spells = held.map(({ spell, charges = 1 }) => ({ spell: spell.name, charges }));
  if (held[0]?.each !== first) source.name = `${kind} of ${first.text}`;
  while (words.length > 0) {
    const [, times, daily] = words.longest((text) => COUNT.exec(text) ?? undefined) ?? [];
    if (times ?? daily) source.uses = Number(times ?? daily);
    else if (words.take('at will')) source.uses = undefined;
    else if (words.take('charges')) source.uses = words.number('the charges');
    else if (words.take('cl')) source.casterLevel = words.number('the caster level');
    else if (words.take('dc')) source.saveDc = words.number('the save DC');
    else words.fail('“cl”, “dc”, “charges”, “x2”, “3/day” or “at will”');
  }
  return action(
    giveSource.intent({
      caster: refTo(caster),
      source,
      defines: named ? namedAbility(first.text, source.saveDc) : undefined,
    }),
  );
}

export const commands: Command[] = [
  {
    verbs: ['give'],
    group: 'Spells and items',
    about:
      'Give a creature an item or an ability. Left out, caster level and charges are those of a new item.',
    examples: [
      'give Ilse wand of magic missile cl 3 charges 18',
      'give Odo potion of cure light wounds x2',
      'give Ilse staff of fire with burning hands 1, fireball 2 cl 8',
      'give Pim spell-like invisibility 3/day cl 6',
      'give Pim supernatural breath weapon at will dc 15',
    ],
    parse: parseGive,
  },
  {
    verbs: ['uses', 'drinks', 'reads'],
    afterName: true,
    group: 'Spells and items',
    about: 'Cast from an item or an ability, named by itself or by its spell. It takes a cast’s options.',
    examples: ['Ilse uses wand on orc', 'Ilse casts magic missile from wand'],
    parse: (words, context, who) => parseCast(words, context, context.caster(who), 'sources'),
  },
  {
    verbs: ['discards'],
    afterName: true,
    group: 'Spells and items',
    about: 'Take an item or an ability away.',
    examples: ['Ilse discards wand'],
    parse(words, context, who) {
      const caster = context.caster(who);
      const book = context.book({ ...caster, books: [] }, words.rest());
      return action(discardSource.intent({ caster: refTo(caster), book: book.id, name: book.class }));
    },
  },
];
