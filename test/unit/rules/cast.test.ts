import { expect, test } from 'vitest';
import { readLine } from '@shared/commands/parse';
import { answering, draftOf, skipping } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { piles, play } from '../../support/play';

const ILSE = 'add Ilse wizard 7 int 18 points\n';

test('a cast asks for concentration, each save and then damage, by purpose', async () => {
  const { state } = await play(ILSE);
  let draft = draftOf('e9', readLine(state, 'Ilse casts fireball on orc, goblin defensively').order.intent);
  const asked = [];
  for (const typed of ['15', '16+2', '3', '24']) {
    const { question } = resolve(state, draft);
    asked.push([question.key, question.dice, question.check?.dc]);
    draft = answering(draft, question, typed, () => 1);
  }
  expect(asked).toEqual([
    ['concentration', { count: 1, sides: 20 }, 21],
    ['save/orc', { count: 1, sides: 20 }, 17],
    ['save/goblin', { count: 1, sides: 20 }, 17],
    ['damage', { count: 7, sides: 6 }, undefined],
  ]);
  expect(resolve(state, draft).entry.outcomes).toEqual({
    concentration: 'held',
    'save/orc': 'saved',
    'save/goblin': 'failed',
    damage: 24,
  });
});

test('any question can be skipped, and the spell is still paid for', async () => {
  const { state } = await play(ILSE);
  let draft = draftOf('e9', readLine(state, 'Ilse casts fireball on orc defensively').order.intent);
  for (let count = 0; count < 3; count++) draft = skipping(draft, resolve(state, draft).question);
  const { status, entry } = resolve(state, draft);
  expect(status).toBe('done');
  expect(entry.events.map((event) => event.type)).toEqual(['SpellCast', 'PointsSpent']);
});

test('a save halves fireball, rounding down', async () => {
  const { said } = await play(`${ILSE}Ilse casts fireball on orc, goblin saves 17, 16 damage 25`);
  expect(said).toContain('25 fire damage (7d6); orc takes 12. ');
});

test('a natural 20 always saves and a natural 1 never does', async () => {
  const { entry } = await play(`${ILSE}Ilse casts fireball on orc, titan saves 20-9, 1+40`);
  expect(entry.outcomes).toMatchObject({ 'save/orc': 'saved', 'save/titan': 'failed' });
});

test('a save bonus typed once is remembered for that kind of target and save', async () => {
  const table = await play(
    `${ILSE}Ilse casts fireball on orc saves 2+5\nIlse casts fireball on orc x2 saves 12, 11`,
  );
  expect(table.entry.outcomes).toMatchObject({ 'save/orc 1': 'saved', 'save/orc 2': 'failed' });
  expect((await table.more('Ilse casts charm person on orc saves 14')).entry.outcomes['save/orc']).toBe(
    'failed',
  );
});

test('a spell that every target resists holds no points', async () => {
  expect(piles((await play(`${ILSE}Ilse casts hold person on orc saves saved`)).ilse)).toBe('8 / 0 / 3');
  expect(piles((await play(`${ILSE}Ilse casts hold person on orc saves failed`)).ilse)).toBe('8 / 3 / 0');
});

test('nobody saves against a harmless spell', async () => {
  expect((await play(`${ILSE}Ilse casts haste on Tam, Odo`)).entry.answers).toEqual([]);
});

test.each([
  ['pathfinder', 'defensively', 21],
  ['3.5', 'defensively', 18],
  ['pathfinder', 'hurt 8', 21],
  ['3.5', 'suffering 7', 16],
  ['3.5', 'distracted 16', 19],
  ['pathfinder', 'grappled 6', 19],
  ['3.5', 'grappled', 23],
  ['3.5', 'entangled', 18],
  ['3.5', 'vigorous motion', 13],
  ['3.5', 'violent motion', 18],
  ['3.5', 'extreme motion', 23],
  ['3.5', 'in rain', 8],
  ['3.5', 'in hail', 13],
])('in %s, a 3rd-level spell cast “%s” has concentration DC %i', async (edition, cause, dc) => {
  const { entry } = await play(`campaign ${edition}\n${ILSE}Ilse casts fly ${cause}`);
  expect(entry.events[0]).toMatchObject({ type: 'ConcentrationChecked', dc });
});

test('a failed concentration check loses the spell and spends its points', async () => {
  const { ilse, said } = await play(`${ILSE}Ilse casts haste defensively concentration 9`);
  expect(piles(ilse)).toBe('8 / 0 / 3');
  expect(said).toContain('Ilse loses haste. Concentration fails: 9 +11 against DC 21');
  expect(piles((await play(`${ILSE}Ilse casts haste defensively concentration 10`)).ilse)).toBe('8 / 3 / 0');
});

test.each([
  ['fireball damage 35', { damage: 35 }],
  ['empowered fireball damage 35', { damage: 52 }],
  ['maximized fireball', { damage: 60 }],
  ['maximized empowered fireball damage 35', { damage: 77 }],
  ['magic missile damage 12', { shots: 5, damage: 17 }],
])('a 15th-level wizard’s %s', async (spell, outcomes) => {
  expect((await play(`add Ash wizard 15\nAsh casts ${spell}`)).entry.outcomes).toEqual(outcomes);
});

test('Heighten Spell raises cost and DC, and other metamagic only the cost', async () => {
  const { casts, ilse } = await play(
    `${ILSE}Ilse casts burning hands heightened 3\nIlse casts silent burning hands`,
  );
  expect(casts.map((cast) => cast.saveDC)).toEqual([17, 15]);
  expect(ilse.spent).toBe(5);
});

test('a rolled duration is asked for', async () => {
  const { state } = await play(`${ILSE}Ilse casts cause fear on orc saves 2 duration 3`);
  expect(state.effects[0].endsAt).toBe(18);
});

test('a spell typed in on the spot is remembered, and asks for a duration it lacks', async () => {
  const table = await play(`${ILSE}Ilse casts Salt Ward level 2 for 10 min/level\nIlse casts salt w`);
  expect(table.state.effects.map(({ name, endsAt }) => [name, endsAt])).toEqual([
    ['Salt Ward', 4200],
    ['Salt Ward', 4200],
  ]);
  expect((await table.more('Ilse casts mist level 1 duration 3 rounds')).state.effects[2].endsAt).toBe(18);
});

test('a spell off her class list draws a warning', async () => {
  await expect(play(`${ILSE}Ilse casts bless`)).rejects.toThrow('Bless is not on the wizard list');
});

test('every number of a cast keeps its base and causes', async () => {
  const { entry } = await play(`add Ilse wizard 7 int 18 specialist evocation overcasting
    Ilse recovers
    adjust Ilse dc +1 because Spell Focus
    Ilse casts fireball overcast 1`);
  const shown = (label) => entry.trace[label].map(({ label, amount }) => `${label} ${amount}`);
  expect(shown('Caster level')).toEqual(['Wizard 7 7', '1 negative level -1', 'Overcasting 1']);
  expect(shown('Cost')).toEqual(['Spell level 3', 'Specialist in evocation -1']);
  expect(shown('Save DC')).toEqual([
    'Base 10',
    'Intelligence 18 4',
    'By hand: Spell Focus 1',
    'Spell level 3',
    'Overcasting 1',
  ]);
});

test.each([
  ['adjust Ilse pool +2 because ring', { pool: 13, available: 9 }],
  ['adjust Ilse pool 20\nadjust Ilse pool reset', { pool: 11 }],
  ['adjust Ilse available 9', { available: 9, spent: 1 }],
  ['adjust Ilse spent -1', { available: 8, spent: 2 }],
  ['adjust Ilse cap to 6', { cap: 6 }],
  ['adjust Ilse cl +1', { casterLevel: 8, pool: 11 }],
  ['adjust Ilse mage armor holds 3', { used: 3, available: 5 }],
  ['adjust Ilse mage armor time 1 round\nwait 6s', { used: 0, spent: 4 }],
  ['Ilse casts fireball cost 1', { spent: 4 }],
  ['set Ilse int 20', { pool: 12 }],
  ['clock day 9 10:00', { used: 1 }],
])('by hand: %j', async (script, expected) => {
  expect((await play(`${ILSE}Ilse casts mage armor\nIlse casts fireball\n${script}`)).ilse).toMatchObject(
    expected,
  );
});
