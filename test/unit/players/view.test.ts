import { expect, test } from 'vitest';
import { playersViewOf } from '@shared/players/view';
import { play } from '../../support/play';

const OPENING = `add Ilse wizard 7 int 18
  add Odo cleric 7 wis 16
  add Shade wizard 7 int 18 hidden
  `;
const viewOf = ({ state, lines }) => playersViewOf(state, lines);
const turnIn = ({ fight }) => `${fight.round} ${fight.order.find(({ acting }) => acting).name}`;

test('the party has its tokens and running spells', async () => {
  const { party } = viewOf(await play(`${OPENING}Ilse casts haste on Odo\nIlse casts fireball`));
  expect(party.map(({ name }) => name)).toEqual(['Ilse', 'Odo']);
  expect(party[0].books[0].piles.map(({ count }) => count)).toEqual([5, 3, 3]);
  expect(party[0].spells).toMatchObject([{ name: 'Haste', left: '7 rounds' }]);
  expect(party[1].under).toEqual(['haste']);
});

test('an NPC is not of the party', async () => {
  const { party } = viewOf(await play(`${OPENING}set Ilse npc`));
  expect(party.map(({ name }) => name)).toEqual(['Odo']);
});

test('a known foe has a place in the order and visible spells, and no tokens', async () => {
  const view = viewOf(
    await play(
      `${OPENING}add Hag sorcerer 9 cha 16 dice app\nHag casts shield\nHag is shaken\nfight Hag 9, Ilse 3`,
    ),
  );
  expect(view.fight.order[0]).toMatchObject({ name: 'Hag', count: 9, badges: [{ text: 'shaken' }] });
  expect(view.around).toEqual([{ what: 'Shield', about: 'Hag' }]);
  expect(JSON.stringify(view)).not.toMatch(/sorcerer|9 min/i);
});

test('a hidden turn changes nothing on the screen, even when it opens a round', async () => {
  let table = await play(`${OPENING}Ilse casts haste\nfight Shade 20, Ilse 17, Odo 6`);
  const views = [viewOf(table)];
  for (let turn = 0; turn < 4; turn++) views.push(viewOf((table = await table.more('next'))));
  expect(views.map(turnIn)).toEqual(['1 Ilse', '1 Ilse', '1 Odo', '1 Odo', '2 Ilse']);
  expect(views[1]).toEqual(views[0]);
  expect(views[3]).toEqual(views[2]);
});

test('a hidden caster’s spell on a player, a secret condition and the GM’s reminders are not shown', async () => {
  const table = await play(OPENING);
  const before = viewOf(table);
  const after = await table.more(
    'Shade casts hold person on Odo saves 1\nremind in 1h the ambush\nIlse has -8 int',
  );
  after.state.conditions[0].secret = true;
  expect(viewOf(after)).toEqual(before);
});

const WILD = `${OPENING}rule wild magic on
  table Odd d2: 1 It rains frogs; 2 Shade turns blue
  attach Odd to surges
  `;
const surgesAfter = async (script) => viewOf(await play(WILD + script)).surges;
const FROGS = { kind: 'surge', text: expect.stringContaining('It rains frogs') };

test.each([
  ['Ilse surges 1', [{ ...FROGS, caster: 'Ilse' }]],
  ['ogre surges 1', [FROGS]],
  ['Ilse surges 1 hidden', []],
  ['Ilse surges 1 hidden\nwait 1h\nreveal surge', [{ ...FROGS, caster: 'Ilse' }]],
  ['Shade surges 1', []],
  ['Shade surges 1 hidden\nreveal surge', [FROGS]],
  ['Ilse surges 2', []],
  ['roll on Odd result 1', []],
  ['roll on Odd for Odo result 1', [{ ...FROGS, kind: 'mishap', caster: 'Odo' }]],
  ['Ilse surges 1\nvoid last', []],
])(
  'a surge is shown when it is open or revealed, and never with a hidden name: %j',
  async (script, shown) => {
    expect(await surgesAfter(script)).toEqual(shown);
  },
);

test.each([
  ['Shade casts shield', 1],
  ['wait 1 round', 1],
  ['Odo casts bless', 0],
  ['wait 1 min', 0],
])('after “%s”, %i surges are left on the screen', async (line, count) => {
  expect(await surgesAfter(`Ilse surges 1\n${line}`)).toHaveLength(count);
});

test('a hidden zone is not shown, and an open one is', async () => {
  const view = viewOf(
    await play(`${WILD}zone the pit hidden\nzone the altar\nIlse enters the pit\nOdo enters the altar`),
  );
  expect(view.party.map(({ badges }) => badges)).toEqual([[], [{ text: 'wild zone', mild: true }]]);
  expect(view.around).toEqual([{ what: 'The altar', about: 'wild zone' }]);
});

test('a part of a hidden name is not shown either', async () => {
  const table = await play(
    `${OPENING}add "Vesna the Gray" hidden\nIlse casts haste on Vesna\nvesna is shaken\nfight Ilse 9, Vesna 3`,
  );
  expect(JSON.stringify(viewOf(table))).not.toMatch(/vesna/i);
});
