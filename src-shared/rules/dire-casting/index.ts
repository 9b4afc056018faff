import { SEVERITIES, WOUND_KINDS } from '../../campaign/condition';
import { defineEvent } from '../../campaign/event-kind';
import { nameOfTarget, Target, targetKey } from '../../campaign/target';
import { action } from '../../commands/command';
import { takeAllGiven } from '../../commands/given';
import { readTargets } from '../../commands/targets';
import { Count } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import { defineAction } from '../action-kind';
import { amountOf } from '../cast/amounts';
import { checked, rollCheck, tellCheck } from '../cast/checks';
import { onlyFor, type Cast } from '../cast/phases';
import { saveDcFor, savingWith } from '../cast/saves';
import {
  confirm,
  contestantsOf,
  criticalChance,
  isUnrolled,
  threatensCritical,
  type Contestant,
} from '../cast/threats';
import type { Play } from '../play';
import { choosing, describing } from '../question';
import { Narrated } from '../roll-tables/events';
import { SPELL_CRITICALS } from '../spell-criticals';
import { isOn, ruling, under, variant, type System } from '../system';
import { GripChecked, inflict, mend, PENALTIES, WoundSuffered, type Wound } from './wounds';

export const DIRE_CASTING = variant(
  'dire casting',
  'A critically failed save against a damaging spell leaves a wound of its energy, which stays until it is healed.',
  'Spells leave no wounds.',
);

const CONFIRMED = ruling(
  'wounds are confirmed',
  'A natural 1 wounds only when a second save fails too.',
  'Any natural 1 wounds.',
);

const BY_MARGIN = ruling(
  'severity by margin',
  'A save that fails by 5, 10 or 15 suggests a mild, moderate or serious wound, and by less, none.',
  'Every wound is suggested as mild, for you to raise.',
);

/** `item` is left out when the GM named none. */
export const ItemExposed = defineEvent(
  'ItemExposed',
  {
    target: z.string(),
    item: z.string().optional(),
    penalty: z.int(),
    fragile: z.boolean(),
    check: z.object(checked).optional(),
  },
  {
    tell({ target, item, penalty, fragile, check }) {
      if (check)
        return tellCheck(
          `${target}’s ${item} ${check.success ? 'comes through' : 'is damaged'}, saving at ${signed(penalty)}`,
          check,
        );
      return [
        `${item ? `${target}’s ${item}` : `one ${fragile ? 'fragile ' : ''}item of ${target}’s`} saves at ${signed(penalty)}`,
      ];
    },
  },
);

const WORDS: [RegExp, Wound['kind']][] = [
  [/fire/, 'fire'],
  [/cold/, 'cold'],
  [/acid/, 'acid'],
  [/electric|lightning/, 'lightning'],
  [/sonic/, 'sonic'],
  [/force/, 'force'],
  [/negative/, 'negative energy'],
];

/** The damage's own type comes before the spell's descriptors. With neither, the GM says. */
function kindOf(play: Play, cast: Cast): Wound['kind'] {
  const texts = [cast.energy ?? amountOf(cast)?.energy, cast.intent.spell.descriptors?.join()];
  const known = texts.flatMap((text) => WORDS.filter(([word]) => word.test(text ?? '')))[0]?.[1];
  const kinds = [
    ...new Set([
      cast.intent.spell.school === 'necromancy' ? ('negative energy' as const) : ('force' as const),
      ...WOUND_KINDS,
    ]),
  ];
  const reply = known ?? play.ask(choosing('wound/kind', 'What kind of damage is it?', kinds));
  return kinds.find((kind) => kind === reply) ?? kinds[0] ?? 'force';
}

/** The GM has the last word. A skipped question takes the suggestion. */
function severityOf(play: Play, cast: Cast, target: Contestant): Wound['severity'] | undefined {
  const { margin = 0 } = target.contest;
  const suggested = isOn(play.before, BY_MARGIN)
    ? (SEVERITIES[Math.min(3, Math.floor(margin / 5)) - 1] ?? 'none')
    : 'mild';
  const [key, label] = [
    `severity/${targetKey(target)}`,
    `The wound of ${target.name}, who failed by ${Math.max(0, margin)}`,
  ];
  const options = [...new Set([suggested, ...SEVERITIES, 'none'])];
  const reply = play.ask({ ...choosing(key, label, options), roller: cast.subject.caster.id });
  const severity = play.outcome(`${key}/ruled`, `The wound of ${target.name}`, reply ?? suggested);
  return SEVERITIES.find((each) => each === severity);
}

/** It makes its owner's save again, at the wound's penalty. */
function exposeItem(play: Play, cast: Cast, target: Contestant, { kind, severity }: Wound): void {
  const [fragile, penalty, key] = [kind === 'sonic', PENALTIES[severity], targetKey(target)];
  const label = `Which ${fragile ? 'fragile ' : ''}item of ${target.name}’s is exposed?`;
  const example = fragile
    ? 'a potion flask'
    : 'one of the first four among shield, armor, headgear, item in hand, cloak, weapon, bracers';
  const item = play.ask({ ...describing(`item/${key}`, label, example), roller: target.id });
  const check = item
    ? rollCheck(play, {
        key: `itemsave/${key}`,
        label: `The save of the ${item.slice(0, 80)}`,
        roller: target.id,
        bonus: savingWith(play, target, cast.intent.spell.save?.type ?? 'varies').bonus + penalty,
        ...{ dc: saveDcFor(cast, target), naturals: true },
        verdicts: ['saved', 'failed'],
      })
    : undefined;
  play.emit(ItemExposed, { target: target.name, item, penalty, fragile, check });
}

/** Torn Asunder's table of extra damage is not ours to give, and a critical hit has doubled the damage already. */
function extraDamage(play: Play, cast: Cast, target: Contestant): number {
  if (isOn(play.before, SPELL_CRITICALS, cast.subject.caster)) return 0;
  const [key, label] = [
    `extra/${targetKey(target)}/dire`,
    `Extra damage to ${target.name}, if you use Torn Asunder’s table`,
  ];
  const extra = Number(
    play.ask({
      key,
      label,
      example: '6',
      roller: cast.subject.caster.id,
      accepts: (text) => /^\d{1,4}$/.test(text),
    }) ?? 0,
  );
  if (extra > 0) play.emit(Narrated, { text: `${extra} extra damage to ${target.name}` });
  return extra;
}

/** It needs a save, and hit point damage that was really taken. */
function wound(play: Play, cast: Cast): void {
  if (amountOf(cast)?.kind !== 'damage') return;
  const targets = contestantsOf(cast);
  const confirms = isOn(play.before, CONFIRMED);
  if (
    confirms &&
    targets.length > 0 &&
    targets.every(isUnrolled) &&
    !play.odds.some(({ key }) => key === 'critical')
  )
    play.odds.push({ key: 'critical', label: 'critical', chance: criticalChance(targets) });
  let kind: Wound['kind'] | undefined;
  for (const target of targets.filter((each) => threatensCritical(each) && each.taken !== 0)) {
    const severity =
      !confirms || confirm(play, cast, target, 'critical') ? severityOf(play, cast, target) : undefined;
    if (!severity) continue;
    kind ??= kindOf(play, cast);
    const extra = extraDamage(play, cast, target);
    const suffered = { kind, severity, damage: target.taken && target.taken + extra };
    inflict(play, target, suffered);
    if (kind === 'fire' || kind === 'acid' || kind === 'sonic') exposeItem(play, cast, target, suffered);
  }
}

/** The GM declares one, from a trap or a spell that is not tracked. */
export const giveWound = defineAction(
  'wound',
  { target: Target, kind: z.enum(WOUND_KINDS), severity: z.enum(SEVERITIES), damage: Count.optional() },
  {
    topic: 'condition',
    label: ({ target }) => `${target.name}’s wound`,
    headline: ({ target }, state) => [{ name: nameOfTarget(state, target) }, ' is wounded'],
    resolve: (play, { target, kind, severity, damage }) => inflict(play, target, { kind, severity, damage }),
  },
);

export const direCasting: System = {
  name: 'Dire Casting',
  credit: 'Kevin Ruesch',
  settings: [DIRE_CASTING, CONFIRMED, BY_MARGIN],
  events: [WoundSuffered, GripChecked, ItemExposed],
  actions: [giveWound],
  commands: [
    {
      verbs: ['suffers'],
      afterName: true,
      group: 'Fights',
      about: 'Declare a Dire Casting wound, with the damage of the hit if you like.',
      examples: ['Odo suffers a moderate cold wound', 'Odo suffers serious lightning 24 dexterity 19'],
      parse(words, context, who) {
        const [target = who.fail('a name')] = readTargets(who, context);
        words.take('a');
        const severity = words.take(...SEVERITIES) ?? words.fail('“mild”, “moderate” or “serious”');
        const kind = words.take(...WOUND_KINDS) ?? words.fail(`a kind of wound (${WOUND_KINDS.join(', ')})`);
        words.take('wound');
        return action(
          giveWound.intent({ target, kind, severity, damage: words.optionalNumber() }),
          takeAllGiven(words),
        );
      },
    },
  ],
  cast: onlyFor(under(DIRE_CASTING), { wound }),
  healed: mend,
};
