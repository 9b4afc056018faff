import { expect, test } from 'vitest';
import { openSurgeOf } from '@shared/log/surge';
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

test('a group called Party settles who is in it', async () => {
  const { party } = viewOf(await play(`${OPENING}group Odo as Party`));
  expect(party.map(({ name }) => name)).toEqual(['Odo']);
});

test('a known foe has a place in the order and visible spells, and no tokens', async () => {
  const view = viewOf(
    await play(
      `${OPENING}add Hag sorcerer 9 cha 16 dice app\nHag casts shield\nHag is shaken\nfight Hag 9, Ilse 3`,
    ),
  );
  expect(view.fight.order[0]).toMatchObject({ name: 'Hag', count: 9, badges: ['shaken'] });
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

/** The view after the table's last entry has held `event`. */
function withEvent(table, event, at = -1) {
  const surge = openSurgeOf(event, table.state);
  return viewOf({
    ...table,
    lines: table.lines.with(at, { ...table.lines.at(at), surges: surge && [surge] }),
  }).surges;
}

test('a surge is shown when it is open or revealed, and never with a hidden name', async () => {
  const table = await play(`${OPENING}Ilse casts shield`);
  const [ilse, , shade] = Object.keys(table.state.creatures);
  const text = 'It rains frogs.';
  expect(withEvent(table, { type: 'SurgeRolled', caster: ilse, text })).toEqual([
    { kind: 'surge', caster: 'Ilse', text },
  ]);
  expect(withEvent(table, { type: 'SurgeRolled', caster: ilse, text, secret: true })).toEqual([]);
  expect(withEvent(table, { type: 'SurgeRolled', caster: shade, text })).toEqual([]);
  expect(withEvent(table, { type: 'SurgeRevealed', caster: shade, text })).toEqual([{ kind: 'surge', text }]);
  expect(withEvent(table, { type: 'SurgeRolled', caster: ilse, text: 'Shade turns blue.' })).toEqual([]);
});

test.each([
  ['Shade casts shield', 1],
  ['wait 1 round', 1],
  ['Odo casts bless', 0],
  ['wait 1 min', 0],
])('after “%s”, %i surges are left on the screen', async (line, count) => {
  const table = await play(`${OPENING}Ilse casts shield\n${line}`);
  const surge = { type: 'SurgeRolled', caster: Object.keys(table.state.creatures)[0], text: 'Frogs.' };
  expect(withEvent(table, surge, -2)).toHaveLength(count);
});
