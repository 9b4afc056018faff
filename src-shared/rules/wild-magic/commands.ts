import { activeCreatures, type Zone } from '../../campaign/state';
import type { ZoneSpec } from '../../campaign/zone';
import { action, type Command, type Order } from '../../commands/command';
import type { Context } from '../../commands/context';
import { GIVEN_WORDS, takeAllGiven } from '../../commands/given';
import { exactly } from '../../commands/match';
import { readTargets } from '../../commands/targets';
import { isEveryone } from '../../commands/time';
import { CommandError, type Words } from '../../commands/words';
import { refTo } from '../action-kind';
import { takeTable } from '../roll-tables/commands';
import { forceSurge, revealSurge } from './by-hand';
import { crossZone, removeZone, setZone, zoneAround } from './zones';

const ZONE_WORDS = ['table', 'modifier', '4d6', 'd%', 'hidden', 'known', 'off'];

/** With and without "the". */
const zoneChoices = ({ state }: Context) =>
  state.zones.flatMap((value) => [
    { name: value.name, value },
    { name: /^the /i.test(value.name) ? value.name.slice(4) : `the ${value.name}`, value, rank: 1 },
  ]);

function parseZone(words: Words, context: Context): Order {
  const named = words.until(ZONE_WORDS, 1);
  const known = exactly(named.text, zoneChoices(context));
  if (words.take('off')) {
    const { id, name } = context.pick(named, zoneChoices(context), 'wild zone');
    return action(removeZone.intent({ zone: id, name }));
  }
  const { name = named.text, table, modifier, fourDice, hidden } = known ?? {};
  const spec: ZoneSpec = { name, table, modifier, fourDice, hidden };
  for (let word; (word = words.take(...ZONE_WORDS));) {
    if (word === 'table')
      spec.table = words.take('none') ? undefined : takeTable(words, context, ZONE_WORDS).name;
    else if (word === 'modifier') spec.modifier = words.number('a modifier such as -10') || undefined;
    else if (word === '4d6' || word === 'd%') spec.fourDice = word === '4d6' || undefined;
    else spec.hidden = word === 'hidden' || undefined;
  }
  return action(setZone.intent({ zone: known?.id, spec }));
}

const crossing =
  (leaving?: true): Command['parse'] =>
  (words, context, who) => {
    const everyone = leaving
      ? context.state.zones.flatMap(({ inside }) => inside)
      : activeCreatures(context.state).map(refTo);
    const targets = isEveryone(who) ? everyone : readTargets(who, context);
    const { zones } = context.state;
    const unnamed = /^((the|a) )?(wild )?(zone)?$/i.test(words.text);
    const obvious: Zone | undefined = leaving
      ? targets[0] && zoneAround(context.state, targets[0])
      : zones.length === 1
        ? zones[0]
        : undefined;
    const typed = words.rest();
    const { id, name } =
      (unnamed && obvious) ||
      context.pick(
        typed,
        zoneChoices(context),
        'wild zone',
        zones.length > 0 ? '' : 'Make one with “zone the altar”.',
      );
    return action(crossZone.intent({ zone: id, name, targets, leaving }));
  };

function parseSurge(words: Words, context: Context, who: Words): Order {
  const [target, another] = readTargets(who, context);
  if (!target || another) throw new CommandError('Name the one creature who sets it off.');
  const keywords = ['level', 'on', 'table', 'modifier', 'hidden'];
  const roll = words.optionalNumber();
  const intent: Parameters<typeof forceSurge.intent>[0] = { target, level: 1, targets: [] };
  for (let word; (word = words.take(...keywords));) {
    if (word === 'level') intent.level = words.number('the spell’s level');
    else if (word === 'on') intent.targets = readTargets(words.until([...keywords, ...GIVEN_WORDS]), context);
    else if (word === 'table') intent.table = takeTable(words, context, keywords).name;
    else if (word === 'modifier') intent.surgeModifier = words.number('a modifier such as -10');
    else intent.hiddenSurge = true;
  }
  return action(forceSurge.intent(intent), {
    ...(roll !== undefined && { surge: [String(roll || '00')] }),
    ...takeAllGiven(words),
  });
}

export const commands: Command[] = [
  {
    verbs: ['zone'],
    group: 'Wild magic and tables',
    about: 'Mark a place as a wild zone, change it or remove it.',
    examples: [
      'zone the well',
      'zone the well table spell fumbles modifier -10 hidden',
      'zone the well 4d6',
      'zone the altar off',
    ],
    parse: parseZone,
  },
  {
    verbs: ['enters', 'enter', 'steps into', 'moves into', 'is in', 'are in'],
    afterName: true,
    group: 'Wild magic and tables',
    about: 'Step into a wild zone. With only one, its name can be left out.',
    examples: ['Ilse, Odo enter the altar'],
    parse: crossing(),
  },
  {
    verbs: ['leaves', 'leave', 'exits', 'steps out of'],
    afterName: true,
    when: (rest) => rest.length > 0 && !rest.phraseAt(0, ['the fight', 'fight']),
    group: 'Wild magic and tables',
    about: 'Step out of one.',
    examples: ['Ilse leaves the altar', 'Ilse leaves zone'],
    parse: crossing(true),
  },
  {
    verbs: ['surges'],
    afterName: true,
    group: 'Wild magic and tables',
    about: 'Anyone sets off a surge. Its spell level is 1 unless you give another.',
    examples: ['Ilse surges', 'ogre surges 42 level 3 on Ilse modifier -10 hidden'],
    parse: parseSurge,
  },
  {
    verbs: ['reveal surge'],
    group: 'Wild magic and tables',
    about: 'Show the players the latest hidden surge.',
    examples: ['reveal surge'],
    parse(_, { state }) {
      const hidden = state.hiddenSurges.at(-1);
      if (!hidden) throw new CommandError('No surge is hidden.');
      return action(revealSurge.intent({ surge: hidden.id }));
    },
  },
];
