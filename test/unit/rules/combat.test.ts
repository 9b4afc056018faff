import { expect, test } from 'vitest';
import { currentCombatant, roundOf } from '@shared/campaign/state';
import { piles, play } from '../../support/play';

const PARTY = 'add Tam wizard 7\nadd Ilse wizard 7 int 18\nadd Odo wizard 7\n';
const FIGHT = `${PARTY}fight Tam 21, Ilse 17, Orcs 9, Odo 6\n`;
const turns = (count) => 'next\n'.repeat(count);
const now = ({ state }) => `${roundOf(state)} ${currentCombatant(state).name}`;
const order = ({ state }) => state.fight.order.map(({ name }) => name).join(' ');

test('seven turns move the clock six seconds', async () => {
  const table = await play(`fight a 7, b 6, c 5, d 4, e 3, f 2, g 1\n${turns(7)}`);
  expect([table.clock, now(table)]).toEqual([6, '2 a']);
});

test.each([
  ['Tam', 0],
  ['Ilse', 1],
  ['Odo', 3],
])('a 1-round spell of %s’s ends just before the same count next round', async (name, before) => {
  const table = await play(`${FIGHT}${turns(before)}${name} casts shield for 1 round\n${turns(3)}`);
  expect(table.state.effects).toHaveLength(1);
  const after = await table.more('next');
  expect([after.state.effects, now(after)]).toEqual([[], `2 ${name}`]);
  expect((await table.more('undo')).state).toEqual(table.state);
});

test('haste from count 17 of round 1 ends just before count 17 of round 8', async () => {
  const table = await play(`${FIGHT}next\nIlse casts haste\n${turns(27)}`);
  expect([now(table), piles(table.ilse)]).toEqual(['8 Tam', '8 / 3 / 0']);
  expect(piles((await table.more('next')).ilse)).toBe('8 / 0 / 3');
});

test('on a tied count, a spell ends before its own caster’s turn', async () => {
  const table = await play(`${PARTY}fight Tam 10, Ilse 10\nnext\nIlse casts shield for 1 round\nnext`);
  expect([now(table), table.state.effects.length]).toEqual(['2 Tam', 1]);
});

test('a spell cast out of turn ends before the count that it was cast on', async () => {
  const table = await play(`${FIGHT}next\nOdo casts shield for 1 round`);
  expect(table.said).toContain('out of turn');
  expect((await table.more(turns(3))).state.effects).toHaveLength(1);
  expect((await table.more('next')).state.effects).toEqual([]);
});

test('a spell ends on its count when its caster has left the fight', async () => {
  const table = await play(`${FIGHT}${turns(3)}Odo casts shield for 1 round\nOdo leaves\n${turns(2)}`);
  expect([now(table), table.state.effects.length]).toEqual(['2 Orcs', 1]);
  expect((await table.more('next')).state.effects).toEqual([]);
});

test('initiative is rolled with Dexterity or a noted bonus, and ties go to the higher bonus', async () => {
  const table = await play('add Tam dex 18\nadd Odo init 6\nfight Orcs, Tam, Odo rolls 15, 10, 8');
  expect(table.state.fight.order.map(({ name, count }) => `${name} ${count}`)).toEqual([
    'Orcs 15',
    'Odo 14',
    'Tam 14',
  ]);
});

test('a delayer acts before the turn she interrupts, and keeps that place', async () => {
  const table = await play(`${FIGHT}Tam delays\nnext\nTam acts`);
  expect([now(table), order(table)]).toEqual(['1 Tam', 'Ilse Tam Orcs Odo']);
  expect(now(await table.more('next'))).toBe('1 Orcs');
});

test('a late arrival waits for her count', async () => {
  const table = await play(`${FIGHT}next\nGhoul joins 19\nWolf joins 12\nnext`);
  expect([now(table), order(table)]).toEqual(['1 Wolf', 'Tam Ghoul Ilse Wolf Orcs Odo']);
});

test('ending one fight and starting another leaves pools and running spells alone', async () => {
  const table = await play(`${FIGHT}next\nIlse casts haste\nIlse casts fireball`);
  const after = await table.more('fight ends\nfight Odo 3, Ilse 2');
  expect([piles(after.ilse), after.state.effects[0].endsAt, now(after)]).toEqual([
    piles(table.ilse),
    42,
    '1 Odo',
  ]);
});

test('a short wait keeps the turn, and a recovery ends the fight', async () => {
  const table = await play(`${FIGHT}next\nwait 2 rounds`);
  expect(now(table)).toBe('3 Ilse');
  expect((await table.more('Ilse recovers')).state.fight).toBeUndefined();
});

test('a 1-round casting takes effect before her next turn, and lasts from then', async () => {
  const table = await play(`${FIGHT}Tam casts summon monster I\n${turns(4)}`);
  expect(table.said).toContain('Tam’s summon monster I takes effect');
  expect(table.state.effects[0].endsAt).toBe(48);
  expect((await table.more('Tam casts summon monster I\nwait 1h')).clock).toBe(3606);
});

test('a spell cast ten minutes ago has that much less to run, and may be over', async () => {
  const { state, ilse } = await play(
    `${PARTY}Ilse casts mage armor 10 min ago\nIlse casts shield 10 minutes ago`,
  );
  expect([state.effects.map(({ endsAt }) => endsAt), piles(ilse)]).toEqual([[7 * 3600 - 600], '9 / 1 / 1']);
});

test('a long wait stops for what is scheduled', async () => {
  const { clock, said, ilse } = await play(
    `${PARTY}Ilse casts shield\nIlse casts mage armor\nremind in 2h the tide turns\nwait 1 day`,
  );
  expect([clock, ilse.used]).toEqual([7200, 1]);
  expect(said).toMatch(/2 h of 1 day.*shield ends.*the tide turns/);
});

test('a rest asks whether what is scheduled breaks it', async () => {
  const script = `${PARTY}Ilse casts fireball\nremind in 2h wolves\nrest broken`;
  expect(await play(`${script} yes`)).toMatchObject({ clock: 7200, ilse: { spent: 3 } });
  expect(await play(`${script} no`)).toMatchObject({ clock: 8 * 3600, ilse: { spent: 0 } });
});

test('a condition that stops casting draws a warning until it ends', async () => {
  const table = await play(`${FIGHT}Ilse is dazed for 1 round\norc is blinded for 1 round\nnext`);
  await expect(table.more('Ilse casts shield')).rejects.toThrow('Ilse is dazed.');
  expect((await table.more(turns(3))).said).toContain('Ilse is no longer dazed. Orc is no longer blinded');
  expect((await table.more('Ilse casts shield')).ilse.used).toBe(1);
});

test('silence stops only a spell with words', async () => {
  const table = await play(`${PARTY}Ilse is silenced\nIlse casts silent shield`);
  await expect(table.more('Ilse casts shield')).rejects.toThrow('Ilse is silenced.');
});

test('a forgotten turn can be put in, and what ran out follows', async () => {
  const table = await play(`${FIGHT}Tam casts shield for 1 round\n${turns(3)}Ilse casts light`);
  const after = await table.more('insert 8 next');
  expect([now(after), after.tam.used]).toEqual(['2 Tam', 0]);
});

test('dice in a length of time are rolled for a condition, and refused for a wait', async () => {
  expect((await play('orc is stunned for 1d4+1 rounds duration 3')).state.conditions[0].endsAt).toBe(24);
  await expect(play('wait 1d4 hours')).rejects.toThrow('Expected a length of time');
});

test('a wait keeps its length when the reminder that stopped it is voided and it is kept as played', async () => {
  const table = await play('remind in 2h the tide\nwait 5h');
  await expect(table.more('void 2')).rejects.toThrow('The time that passes would be 5 h, not 2 h.');
  expect((await table.more('void 2 anyway')).clock).toBe(7200);
});

test('a spell that is lost while it is being cast never takes effect', async () => {
  expect((await play(`${FIGHT}Tam casts summon monster I\nTam loses summon`)).state.reminders).toEqual([]);
});
