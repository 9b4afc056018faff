import { defineEvent } from '../../campaign/event-kind';
import { z } from '../../schema';
import { allowsSave, hasLength } from '../../spells/nature';
import { amountOf } from '../cast/amounts';
import { durationOf } from '../cast/intent';
import { onlyFor, type Cast, type Struck } from '../cast/phases';
import { escaped, keyFor } from '../cast/saves';
import { confirm, contestantsOf, criticalChance, isUnrolled, threatensCritical } from '../cast/threats';
import type { Play } from '../play';
import { describing } from '../question';
import { isOn, ruling, under, variant, type System } from '../system';

export const SPELL_CRITICALS = variant(
  'spell critical hits',
  'A natural 1 on a save is rolled again, and a second failure doubles the spell’s numbers or its duration.',
  'A natural 1 is only a failed save.',
  'spell crits',
);

const DICE_TWICE = ruling(
  'critical hits roll twice',
  'A critical hit rolls its dice again, and adds any flat part again.',
  'A critical hit doubles the total.',
);

export const SpellDoubled = defineEvent(
  'SpellDoubled',
  {
    target: z.string(),
    what: z.string().optional(),
    named: z.literal(true).optional(),
    exposed: z.literal(true).optional(),
  },
  {
    tell({ target, what, named, exposed }) {
      const doubling = named
        ? `for ${target}, ${what}`
        : what
          ? `double ${what} for ${target}`
          : 'there is nothing to double';
      return [`${doubling}${exposed ? '; an item is exposed too' : ''}`];
    },
  },
);

/** What can be doubled, by the word for it, the usual one first. Range, area, DC and targets never are. */
function doublingsOf(cast: Cast): Map<string, Struck['doubled']> {
  const { intent } = cast;
  const amount = amountOf(cast);
  const doublings = new Map<string, Struck['doubled']>();
  if (amount) doublings.set(amount.kind === 'effect' ? (amount.energy ?? 'effect') : amount.kind, 'amount');
  if ((intent.spell.imposes?.change?.amount ?? 0) < 0) doublings.set('penalty', 'penalty');
  if (hasLength(durationOf(intent))) doublings.set('duration', 'duration');
  return doublings;
}

function double(play: Play, cast: Cast, target: Struck): void {
  const doublings = doublingsOf(cast);
  const words = doublings.size > 0 ? [...doublings.keys()] : ['nothing'];
  const question = describing(
    keyFor('doubling', cast, target),
    `What is doubled for ${target.name}?`,
    'two doses of the poison',
    words,
  );
  const what = play.ask({ ...question, roller: cast.subject.caster.id }) ?? question.options?.[0] ?? '';
  target.doubled = doublings.get(what);
  play.emit(SpellDoubled, {
    target: target.name,
    what: what === 'nothing' ? undefined : what,
    named: words.includes(what) ? undefined : true,
    exposed: (target.contest?.by === 'target' && amountOf(cast)?.kind === 'damage') || undefined,
  });
}

/** A spell with a touch attack threatens only on that. Its dice have been doubled there, so only one without any is left. */
function critical(play: Play, cast: Cast): void {
  if (cast.intent.spell.attack) {
    const hit = cast.targets.filter(
      (target) =>
        !escaped(cast, target) && cast.shots.some((shot) => shot.critical && shot.target === target),
    );
    if (!amountOf(cast)) for (const target of hit) double(play, cast, target);
    return;
  }
  const targets = contestantsOf(cast);
  if (targets.length > 0 && targets.every(isUnrolled))
    play.odds.push({ key: 'critical', label: 'critical', chance: criticalChance(targets) });
  for (const target of targets.filter(threatensCritical))
    if (confirm(play, cast, target, 'critical')) double(play, cast, target);
}

export const spellCriticals: System = {
  name: 'Spell critical hits',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: [SPELL_CRITICALS, DICE_TWICE],
  events: [SpellDoubled],
  actions: [],
  commands: [],
  cast: onlyFor(under(SPELL_CRITICALS), {
    modify(play, cast) {
      cast.anyHitThreatens = allowsSave(cast.intent.spell);
      cast.doublesTotal = !isOn(play.before, DICE_TWICE);
    },
    critical,
  }),
};
