import { copyOfTarget, nameOfTarget, type Target } from '../../campaign/target';
import { action, type Command } from '../../commands/command';
import type { Context } from '../../commands/context';
import { takeAllGiven } from '../../commands/given';
import { creatureMeant } from '../../commands/slips';
import { namesItsKind } from '../../commands/targets';
import type { Words } from '../../commands/words';
import { refTo, type ActionKind } from '../action-kind';
import { creatureNamed } from '../table/casters';
import { groupsOf } from '../table/roster';
import {
  beginFight,
  delayTurn,
  endFight,
  everyoneAtTable,
  joinFight,
  leaveFight,
  nextTurn,
  stepIn,
  type Arrival,
} from './actions';

/** A tracked creature, a group that acts as one, someone already in the fight, or a new name. */
function combatantNamed(words: Words, context: Context): Target {
  const { state } = context;
  const fighting = state.fight?.order.filter(({ id }) => !id).map(({ name }) => name) ?? [];
  const names = [...new Set([...groupsOf(state), ...fighting])].map((name) => ({
    name,
    value: { name } as Target,
  }));
  const creatures = context.casters.map((choice) => ({ ...choice, value: refTo(choice.value) }));
  const found = words.isQuoted ? undefined : context.find(words, [...creatures, ...names]);
  if (!found) return creatureMeant(words, context) ?? { name: words.text };
  return namesItsKind(words.text, found.name) ? { name: words.text } : found;
}

/** "Ilse 17, Orcs 9, Tam". A number that is part of a creature's name is no count. */
function readArrivals(words: Words, context: Context): Arrival[] {
  return words
    .split(',')
    .filter((each) => each.length > 0)
    .map((each) => {
      const count =
        creatureNamed(context.state, each.text) || each.length < 2
          ? undefined
          : each.slice(each.length - 1).optionalNumber();
      return {
        target: combatantNamed(count === undefined ? each : each.slice(0, each.length - 1), context),
        count,
      };
    });
}

const about =
  (kind: ActionKind<{ target: Target }>): Command['parse'] =>
  (_, context, who) => {
    const order = context.state.fight?.order ?? [];
    const choices = order.map((each) => ({
      name: nameOfTarget(context.state, each),
      value: copyOfTarget(each),
    }));
    return action(kind.intent({ target: context.pick(who, choices, 'combatant') }));
  };

export const commands: Command[] = [
  {
    verbs: ['fight', 'initiative'],
    group: 'Fights',
    about: 'Begin a fight. Anyone without a count rolls for it; with no names, everyone at the table does.',
    examples: ['fight Ilse 17, Odo 6, Orcs 9, Pim', 'fight'],
    parse(words, context) {
      if (words.take('ends', 'over', 'end')) return action(endFight.intent({}));
      const named = readArrivals(words.until(['rolls']), context);
      return action(
        beginFight.intent({
          arrivals: named.length > 0 ? named : everyoneAtTable(context.state).map((target) => ({ target })),
        }),
        takeAllGiven(words),
      );
    },
  },
  {
    verbs: ['end fight'],
    group: 'Fights',
    about: 'End the fight. Spells run on.',
    examples: ['end fight'],
    parse: () => action(endFight.intent({})),
  },
  {
    verbs: ['next', 'n'],
    group: 'Fights',
    about: 'Go to the next turn. The clock moves six seconds with each round, or ten under BECMI.',
    examples: ['next', 'n'],
    parse: (words) => (words.take('turn'), action(nextTurn.intent({}), takeAllGiven(words))),
  },
  {
    verbs: ['joins', 'join'],
    afterName: true,
    group: 'Fights',
    about: 'A late arrival, or a new count for someone in the fight.',
    examples: ['Ghoul joins 12', 'Pim joins'],
    parse(words, context, who) {
      words.take('on', 'at');
      const count = words.optionalNumber();
      return action(
        joinFight.intent({
          arrivals: context.names(who).map((name) => ({ target: combatantNamed(name, context), count })),
        }),
      );
    },
  },
  {
    verbs: ['delays'],
    afterName: true,
    group: 'Fights',
    about: 'Pass the turn, to act later.',
    examples: ['Ilse delays'],
    parse: about(delayTurn),
  },
  {
    verbs: ['acts'],
    afterName: true,
    group: 'Fights',
    about:
      'Act now, after a delay or a readied action, and keep this place. Casting out of turn needs no command.',
    examples: ['Odo acts'],
    parse: about(stepIn),
  },
  {
    verbs: ['leaves', 'leave'],
    afterName: true,
    group: 'Fights',
    about: 'Drop out of the order.',
    examples: ['Orcs leave'],
    parse: (words, context, who) => (
      words.take('the fight', 'fight'),
      about(leaveFight)(words, context, who)
    ),
  },
];
