import { expect, test } from 'vitest';
import { SURGE, UNIVERSAL } from '@shared/rules/wild-magic/tables';
import { piles } from '../../support/play';
import { all, conditions, ILSE, last, under } from './scene';

const inZone = (script) =>
  under('wild magic', `${ILSE}\nadd Odo cleric 6 wis 16\nzone the altar\nIlse enters the altar\n${script}`);
const FIREBALL = 'Ilse casts fireball on orc saves 2 damage 24';
const has = (who, expected) => (scene) => expect(conditions(scene, who)).toEqual(expected);
const timed =
  (what, seconds) =>
  ({ state }) =>
    expect(state.reminders).toMatchObject([{ text: expect.stringContaining(what), endsAt: seconds }]);
const narrated = (scene) => expect(last(scene, 'SurgeRolled').narrated).toBe(true);

// The ranges and their work, from the printed table. Spells that a row copies run at Ilse's level, 7.
const ROWS = [
  [
    1,
    2,
    /1d6 for each level/,
    `${FIREBALL} row 2 5 6`,
    (scene) => expect(last(scene, 'AmountDealt')).toMatchObject({ dice: '3d6', total: 13, to: 'Ilse' }),
  ],
  [3, 4, /slowed/, FIREBALL, has('Ilse', { slowed: 30 })],
  [
    5,
    5,
    /somewhere else/,
    'Ilse casts fireball on orc catching Odo',
    (scene) => expect(all(scene, 'SaveRolled')).toMatchObject([{ target: 'Odo' }]),
  ],
  [6, 6, /Confusion/, FIREBALL, has('Ilse', { confused: 6 })],
  [7, 7, /Constitution/, FIREBALL, has('Ilse', { 'bleeding 1 Con': 'open' })],
  [8, 8, /casting ability/, FIREBALL, has('Ilse', { 'bleeding 1 Int': 'open' })],
  [9, 10, /dazed/, FIREBALL, has('Ilse', { dazed: 6 })],
  [11, 12, /halved/, FIREBALL, ({ said }) => expect(said).toContain('24 fire damage (7d6), halved to 12')],
  [13, 13, /1d4/, FIREBALL, has('Ilse', { 'bleeding 1d4 hp': 'open' })],
  [14, 14, /Sleep/, FIREBALL, has('Ilse', { asleep: 60 })],
  [
    15,
    16,
    /casting and concentrating/,
    FIREBALL,
    (scene) => expect(scene.more('Ilse casts shield')).rejects.toThrow('unable to cast'),
  ],
  [17, 17, /reduce person/, FIREBALL, has('Ilse', { reduced: 60 })],
  [18, 19, /sickened/, FIREBALL, has('Ilse', { sickened: 30 })],
  [20, 20, /zone of truth/, FIREBALL, timed('zone of truth', 7 * 60)],
  [21, 29, /Ilse too/, 'Ilse casts slow on orc saves 20', has('Ilse', { slowed: 42 })],
  [
    30,
    32,
    /Lesser restoration/,
    'Odo is exhausted\nIlse casts mage armor on Odo',
    ({ odo }) => expect(odo.fatigue).toBe('fatigued'),
  ],
  [
    33,
    38,
    /1d8\+1/,
    `${FIREBALL} row 5`,
    (scene) => expect(last(scene, 'AmountDealt')).toMatchObject({ kind: 'healing', total: 6, to: 'orc' }),
  ],
  [39, 43, /Silence/, FIREBALL, has('orc', { silenced: 18 })],
  [44, 50, /vanishes/, FIREBALL, has('orc', { invisible: 6 })],
  [51, 58, /Daylight/, FIREBALL, timed('daylight', 70 * 60)],
  [59, 64, /Shatter/, FIREBALL, narrated],
  [65, 71, /Grease/, FIREBALL, timed('grease', 7 * 60)],
  [72, 74, /awakened/, `${FIREBALL} unfit keep`, narrated],
  [75, 78, /instrument/, FIREBALL, timed('music', 7 * 60)],
  [79, 80, /Knock.*100 ft/, FIREBALL, narrated],
  [81, 83, /teleports/, FIREBALL, narrated],
  [84, 86, /Spell turning/, FIREBALL, has('Ilse', { 'turning the next spell': 70 * 60 })],
  [87, 90, /2d6 temporary/, `${FIREBALL} row 9`, has('Ilse', { '9 temporary hp': 3600 })],
  [91, 92, /summon monster I/, FIREBALL, timed('summoning', 42)],
  [93, 95, /tongues/, FIREBALL, has('Ilse', { 'speaking in tongues': 600 })],
  [96, 97, /hasted/, FIREBALL, has('Ilse', { hasted: 30 })],
  [
    98,
    98,
    /twice as long/,
    'Ilse casts mage armor',
    ({ state, ilse }) => expect([state.effects[0].endsAt, ilse.used]).toEqual([14 * 3600, 1]),
  ],
  [99, 99, /maximized/, 'Ilse casts fireball', (scene) => expect(last(scene, 'AmountDealt').total).toBe(42)],
  [100, 100, /costs nothing/, FIREBALL, ({ ilse }) => expect(piles(ilse)).toBe('11 / 0 / 0')],
];

test.each(ROWS)('surges %i to %i do their work: %s', async (low, high, words, line, check) => {
  for (let roll = low; roll <= high; roll++) {
    const scene = await inZone(`${line} surge ${roll}`);
    expect(all(scene, 'SurgeRolled')).toMatchObject([{ result: roll, text: expect.stringMatching(words) }]);
    await check(scene);
  }
});

test('the rows have the printed ranges', () => {
  expect(SURGE.table.rows.map(({ low, high }) => [low, high])).toEqual(
    ROWS.map(([low, high]) => [low, high]),
  );
  expect(UNIVERSAL.table.rows.map(({ low, high }) => [low, high])).toEqual([
    [1, 20],
    [21, 80],
    [81, 100],
  ]);
});

test('each row of the universal table does its work, on a fresh die with no modifier', async () => {
  const universal = (dice) => inZone(`Ilse casts fireball surge modifier +10 surge 88 universal ${dice}`);
  expect(last(await universal('20 row 4'), 'AmountDealt')).toMatchObject({
    dice: '1d6',
    total: 4,
    to: 'Ilse',
  });
  has('Ilse', { 'outlined in faerie fire': 6 })(await universal('21'));
  has('Ilse', { 'outlined in faerie fire': 6 })(await universal('80'));
  has('Ilse', { '3 temporary hp': 3600 })(await universal('81 row 3'));
});

test.each([
  [5, 'mage armor', 'no range'],
  [11, 'mage armor', 'no damage'],
  [25, 'wall of force', 'affects no creature'],
  [30, 'fireball', 'no named target'],
  [35, 'fireball', 'no named target'],
  [45, 'fireball', 'no named target'],
  [76, 'fireball', 'no named target'],
  [55, 'mage armor', 'no area'],
  [70, 'mage armor', 'no area'],
  [40, 'charm person', 'neither'],
  [60, 'charm person', 'neither'],
  [82, 'charm person', 'neither'],
  [73, 'fireball', 'tree or an animal'],
  [98, 'fireball', 'no duration'],
  [98, 'extended mage armor', 'extended already'],
  [99, 'mage armor', 'no dice'],
  [99, 'maximized magic missile', 'maximized already'],
])('surge %i cannot apply to %s, says why and goes to the universal table', async (roll, spell, why) => {
  const scene = await inZone(`Ilse casts ${spell} surge ${roll} universal 50 anyway`);
  expect(all(scene, 'SurgeRolled')).toMatchObject([
    { unfit: expect.stringContaining(why) },
    { title: 'universal surge', result: 50 },
  ]);
});

test('backlash from a cantrip is no damage', async () => {
  expect(last(await inZone('Ilse casts light surge 1'), 'AmountDealt').total).toBe(0);
});

test('a caster caught by her own area takes it all, with no save, and the targets do too', async () => {
  const scene = await inZone('Ilse casts fireball on orc saves 20 damage 24 surge 21');
  expect(all(scene, 'SaveRolled')).toHaveLength(1);
  expect(last(scene, 'AmountDealt')).toMatchObject({
    total: 24,
    shares: [
      { target: 'orc', amount: 12 },
      { target: 'Ilse', amount: 24 },
    ],
  });
  expect(
    last(await scene.more('Ilse casts scorching ray on orc attacks 1, 1 surge 21'), 'AmountDealt').to,
  ).toBe('Ilse');
});

test('temporary hit points do not stack: the higher lot stays', async () => {
  const scene = await inZone('Ilse surges 87 row 9\nIlse surges 87 row 4');
  has('Ilse', { '9 temporary hp': 3600 })(scene);
  has('Ilse', { '11 temporary hp': 3600 })(await scene.more('Ilse surges 87 row 11'));
});

test('surge 100 keeps a slot, a prepared spell or a charge', async () => {
  const scene = await inZone('add Tam wizard 5 int 16 slots\nTam enters altar\ngive Tam wand of shield');
  const full = scene.tam.slots;
  expect((await scene.more('Tam casts fireball surge 100')).tam.slots).toEqual(full);
  expect((await scene.more('Tam uses shield surge 100')).tam.items[0].charges).toBe(50);
  expect((await scene.more('Tam prepares fireball\nTam casts fireball surge 100')).tam.slots[3]).toBe(1);
});

test('a bleed takes its due on each of her turns, until curing magic', async () => {
  const scene = await inZone('fight Ilse 17, Odo 5\nIlse casts shield surge 8\nnext\nnext\nnext\nnext');
  expect(Object.keys(conditions(scene, 'Ilse'))).toEqual(['bleeding 1 Int', '−2 Int']);
  expect(scene.ilse.pool).toBe(10);
  const cured = await scene.more('Odo casts cure light wounds on Ilse');
  expect(Object.keys(conditions(cured, 'Ilse'))).toEqual(['−2 Int']);
  expect(Object.keys(conditions(await cured.more('wait 25h'), 'Ilse'))).toEqual(['−1 Int']);
});

test('a hit point bleed rolls 1d4 a round, and a long pause stanches it', async () => {
  const scene = await inZone('Ilse surges 13\nwait 3 rounds bleed 7');
  expect(last(scene, 'AmountDealt')).toMatchObject({ dice: '3d4', total: 7 });
  has('Ilse', {})(await scene.more('wait 10 min'));
});

test('a creature who casts nothing bleeds a random ability', async () => {
  has('ogre', { 'bleeding 1 Dex': 'open' })(await inZone('ogre surges 8 row 2'));
});

test.each(['Ilse 17, Odo 5', 'Odo 20, Ilse 17', 'Odo 20, Ilse 17, orc 17'])(
  'a round’s daze in her own turn costs her the next one, in the order %s',
  async (order) => {
    let scene = await inZone(
      `fight ${order}${order.startsWith('Odo') ? '\nnext' : ''}\nIlse casts shield surge 10`,
    );
    for (let turn = 0; turn < order.split(',').length; turn++) scene = await scene.more('next');
    expect(conditions(scene, 'Ilse')).toHaveProperty('dazed');
    has('Ilse', {})(await scene.more('next'));
  },
);

test('spell turning throws the next spell that targets her back on its caster, once', async () => {
  const scene = await inZone(
    'Ilse surges 85\nOdo casts sound burst on Ilse\nOdo casts hold person on Ilse saves 2',
  );
  expect([conditions(scene, 'Ilse'), conditions(scene, 'Odo')]).toEqual([{}, { paralyzed: 36 }]);
});
