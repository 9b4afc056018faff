import { expect, test } from 'vitest';
import { seededDice } from '@shared/dice/seeded';
import { rolling, settlingAll } from '@shared/rules/draft';
import { termsOf } from '@shared/rules/question';
import { resolve } from '@shared/rules/resolve';
import { foresee, ILSE, oddsOf, under } from './scene';

const CASTS = 2500;
const SETTING = `${ILSE} spellcraft 10\nset orc ref 3\nset imp ref 9\nset cat ref 30`;

/** How often each thing happened, in the casts that got as far as rolling for it. */
function simulate({ state }, line, counters) {
  const { draft } = foresee({ state }, line);
  const dice = seededDice(2027);
  const tallies = Object.fromEntries(Object.keys(counters).map((label) => [label, []]));
  for (let cast = 0; cast < CASTS; cast++) {
    const { events } = resolve(
      state,
      settlingAll(state, draft, (next, question) => rolling(next, question, dice)),
    ).entry;
    for (const [label, happened] of Object.entries(counters))
      tallies[label].push(...[happened(events) ?? []].flat());
  }
  return tallies;
}

function expectShownOdds(scene, line, counters) {
  const shown = oddsOf(scene, line);
  for (const [label, tally] of Object.entries(simulate(scene, line, counters))) {
    const chance = shown[label] / 100;
    const deviation = Math.sqrt((chance * (1 - chance)) / tally.length);
    expect(Math.abs(tally.filter(Boolean).length / tally.length - chance), label).toBeLessThan(
      3.5 * deviation,
    );
  }
}

const success = (type) => (events) => events.find((event) => event.type === type)?.success;
const threat = (kind) => (events) => events.some((event) => event.threat === kind && event.confirmed);
const fails = (name) => (events) => {
  const roll = events.find(({ type, target }) => /^(Save|SpellAttack)Rolled/.test(type) && target === name);
  return roll.success === (roll.type !== 'SaveRolled');
};

test('the odds to concentrate, overclock and boost match seeded casts', async () => {
  const scene = await under('overclocked spells, wild magic', SETTING);
  expectShownOdds(scene, 'Ilse casts shield defensively overclocked boosted extended no surge', {
    concentration: success('ConcentrationChecked'),
    overclock: success('OverclockChecked'),
    boost: success('BoostChecked'),
  });
}, 60_000);

test.each(['', ', spell attack rolls', ', spell attack rolls, one spell attack roll, exact odds'])(
  'the odds of saves, criticals and fumbles match seeded casts%s',
  async (rules) => {
    const scene = await under(`spell critical hits, spell fumbles, fumble deck${rules}`, SETTING);
    expectShownOdds(scene, 'Ilse casts fireball on orc, imp, cat', {
      ...{ 'orc fails': fails('orc'), 'imp fails': fails('imp'), 'cat fails': fails('cat') },
      ...{ critical: threat('critical'), fumble: threat('fumble') },
    });
  },
  60_000,
);

test('the odds are exact', async () => {
  const scene = await under('spell critical hits, spell fumbles', SETTING);
  // Against DC 17 the orc fails on 1 to 13 and the imp on 1 to 7.
  expect(oddsOf(scene, 'Ilse casts fireball on orc, imp')).toEqual({
    'orc fails': 65,
    'imp fails': 35,
    critical: Number((100 * (1 - (1 - 13 / 400) * (1 - 7 / 400))).toFixed(4)),
    fumble: Number((100 * (7 / 400 + (19 / 20) * (13 / 400))).toFixed(4)),
  });
  expect(termsOf(foresee(scene, 'Ilse casts fireball on orc').question)).toBe(
    'd20 +3 against DC 17 (saved 35%)',
  );
});
