import { ABILITIES, type Ability } from '../campaign/classes';
import { isSameTarget, nameOfTarget, targetKey, type Target } from '../campaign/target';
import { setFatigue } from '../rules/magic-points/by-hand';
import { FATIGUES } from '../rules/magic-points/events';
import { CONDITIONS, endCondition, giveCondition, readLasting } from '../rules/table/conditions';
import { action, type Command, type Order } from './command';
import type { Context } from './context';
import { abilityChange, type Imposed } from '../spells/spell';
import { GIVEN_WORDS, takeAllGiven } from './given';
import { choicesOf } from './match';
import { readTargets } from './targets';
import { takeSpan } from './time';
import type { Words } from './words';

function giving(words: Words, context: Context, targets: Target[], imposed: Imposed): Order {
  const span = words.until(GIVEN_WORDS);
  span.take('for');
  const lasting =
    span.length === 0
      ? {}
      : (span.longest((text) => readLasting(text, context.state)) ?? { seconds: takeSpan(span, context) });
  span.finish();
  return action(giveCondition.intent({ targets, ...imposed, ...lasting }), takeAllGiven(words));
}

const parseEnding: Command['parse'] = (words, context, who) => {
  const { state } = context;
  const afflicted = new Map(state.conditions.map(({ target }) => [targetKey(target), target]));
  const target = context.pick(
    who,
    [...afflicted.values()].map((value) => ({ name: nameOfTarget(state, value), value })),
    'creature with a condition',
  );
  const own = new Map(
    state.conditions
      .filter((each) => isSameTarget(each.target, target))
      .reverse()
      .flatMap((each) => [
        [each.name, each] as const,
        ...(each.change ? [[each.change.ability, each] as const] : []),
      ]),
  );
  const { id, name } = context.pick(
    words.rest(),
    [...own].map(([label, value]) => ({ name: label, value })),
    `condition of ${target.name}’s`,
  );
  return action(endCondition.intent({ condition: id, target, name }));
};

export const conditionCommands: Command[] = [
  {
    verbs: ['is no longer', 'no longer has', 'is healed of'],
    afterName: true,
    group: 'Fights',
    about: 'End a condition, a wound, or a change to an ability score.',
    examples: ['orc is no longer blinded'],
    parse: parseEnding,
  },
  {
    verbs: ['is', 'are'],
    afterName: true,
    group: 'Fights',
    about: 'A condition, on anyone, for a time or until it is ended. “fresh” ends a caster’s fatigue.',
    examples: [
      'Ilse is dazed for 1 round',
      'orc, goblin are stunned for 1d4 rounds',
      'Ilse is fatigued because forced march',
    ],
    parse(words, context, who) {
      const targets = readTargets(who, context);
      const typed = words.until(['for', 'until', 'because'], 1);
      const name = context.find(typed, choicesOf([...CONDITIONS, ...FATIGUES])) ?? typed.text;
      const [first, another] = targets;
      const fatigue = FATIGUES.find((each) => each === name);
      if (fatigue && first?.id && !another && !words.phraseAt(0, ['for', 'until'])) {
        const note = words.take('because') ? words.rest().verbatim : '';
        return action(setFatigue.intent({ caster: { id: first.id, name: first.name }, to: fatigue, note }));
      }
      return giving(words, context, targets, { name });
    },
  },
  {
    verbs: ['has', 'have', 'takes'],
    afterName: true,
    group: 'Fights',
    about: 'A penalty or bonus to an ability score. DCs, pools and attacks follow it.',
    examples: ['Ilse has -4 int for 10 min', 'orc has str +4', 'Ilse takes 2 int damage'],
    parse(words, context, who) {
      const takeAbility = (): Ability | undefined => words.take(...ABILITIES);
      const [early, amount, late] = [takeAbility(), words.number('a change such as -4 str'), takeAbility()];
      const damage = words.take('damage', 'drain', 'penalty');
      const ability = early ?? late ?? words.fail('an ability such as “str”');
      return giving(
        words,
        context,
        readTargets(who, context),
        abilityChange(ability, damage ? -Math.abs(amount) : amount),
      );
    },
  },
];
