import { expect, test } from 'vitest';
import { emptyCampaign } from '@shared/campaign/state';
import { ratedSpellsOf, readLasts } from '@shared/rules/magic-rating/spells';
import { play } from '../../support/play';
import { all, last } from '../variants/scene';

// By penalty, with * for a spell that can be reversed and + for one that can be upgraded.
const PENALTIES = [
  [5, 'cantrip'],
  [10, "analyse, apprentice's bolt+, detect magic, magical parry+, read magic"],
  [15, 'read languages'],
  [20, 'floating disk, shield, ventriloquism'],
  [
    25,
    'charm person, detect evil, detect invisible, hold portal, light*, magic missile+, protection from evil, sleep',
  ],
  [30, 'esp*, infravision, knock, levitate, mirror image, web'],
  [
    35,
    'clairvoyance, continual light*, entangle, invisibility, locate object, phantasmal force, wizard lock',
  ],
  [
    40,
    "create air, dispel magic+, fireball+, fly, ice storm+, invisibility 10' radius, lightning bolt+, protection from evil 10' radius, water breathing",
  ],
  [45, 'haste*, hold person*, protection from normal missiles, wall of fire, wall of ice'],
  [
    50,
    'clothform, confusion, delayed blast fireball+, growth of plants*, polymorph self, remove curse*, telekinesis+, wizard eye',
  ],
  [
    55,
    'charm monster, contact outer plane+, dimension door, hallucinatory terrain, massmorph, passwall, polymorph other, wall of stone',
  ],
  [60, 'cloudkill, dissolve*, teleport+, woodform'],
  [65, 'animate dead, conjure elemental, feeblemind, hold monster*, magic jar, wall of iron'],
  [70, 'lower water, move earth, projected image, reincarnation, stoneform, weather control'],
  [
    75,
    'anti-magic shell, death spell, disintegrate, geas*+, invisible stalker, magic door*, stone to flesh*, summon object',
  ],
  [
    80,
    'explosive cloud+, ironform, lore, mass invisibility*, reverse gravity, statue, symbol+, teleport any object+',
  ],
  [85, 'charm plant, create normal monsters, permanence, power word stun, sword, travel+'],
  [90, 'dance, force field, mind barrier*, steelform, survival+'],
  [
    95,
    'clone, contingency, create magical monsters, mass charm*, polymorph any object, power word blind, prismatic wall',
  ],
  [100, 'gate*, heal, maze'],
  [105, 'create any monster, immunity, power word kill, shapechange, timestop'],
  [110, 'meteor swarm'],
  [125, 'greater immunity'],
  [134.95, 'wish'],
];

const spells = ratedSpellsOf(emptyCampaign());
const archmage = (script) => play(`campaign becmi\nadd Mira magic-user 36 int 18 rating\n${script}`);

test('all 122 spells have their penalties, reversed forms and upgrades', () => {
  const marks = ({ name, upgrade, binds }) =>
    (spells.some(({ reverses }) => reverses === name) ? '*' : '') + (upgrade || binds ? '+' : '');
  const ours = spells
    .filter(({ reverses }) => !reverses)
    .map((spell) => `${spell.penalty} ${spell.name.toLowerCase()}${marks(spell)}`);
  expect(ours).toEqual(
    PENALTIES.flatMap(([penalty, names]) => names.split(', ').map((name) => `${penalty} ${name}`)),
  );
  expect(ours).toHaveLength(122);
});

test('every spell can be cast by its name, and every duration is understood', async () => {
  const scene = await archmage('');
  for (const { name, lasts, penalty } of spells.filter((spell) => spell.name !== 'magical parry')) {
    expect(readLasts(lasts), name).toBeDefined();
    await scene.runner.runLine(`Mira casts ${name} roll works anyway`);
    const { intent, trace } = scene.runner.store.records.at(-1).entry;
    expect([intent.parts[0].spell.name, trace.Chance[1].amount]).toEqual([name, -penalty]);
  }
});

test.each([
  ['light', 3600],
  ['levitate', 3600],
  ['fly', 3600],
  ['entangle', 60],
  ['create air', 43_200],
  ['hold person', 5400],
  ['hold monster', 5400],
  ['polymorph self', 7200],
  ['statue', 7200],
  ['sword', 180],
  ['travel', 12_000],
  ['mind barrier', 86_400],
  ['immunity', 21_600],
  ['shapechange', 21_600],
  ['greater immunity', 21_600],
  ['survival', 3600],
  ['survival 6 hours', 21_600],
  ['darkness', 3600],
])('%s lasts only %i seconds, whatever her level', async (spell, seconds) => {
  expect(last(await archmage(`Mira casts ${spell} roll 1`), 'EffectStarted').seconds).toBe(seconds);
});

test('four ranges are limited', () => {
  const ranges = ["apprentice's bolt", 'magical parry', 'detect invisible', 'locate object'].map((name) =>
    parseInt(spells.find((spell) => spell.name === name).range),
  );
  expect(ranges).toEqual([25, 200, 40, 100]);
});

test.each([
  ['fireball', 40],
  ['fireball 20 dice', 78],
  ['ice storm 20d6', 78],
  ['lightning bolt x20', 78],
  ['delayed blast fireball with 20 dice', 88],
  ['apprentice’s bolt 15 points', 38],
  ['explosive cloud 20 points', 118],
  ['telekinesis 4000 cn', 88],
  ['survival 6 hours', 100],
  ['travel 3 people', 105],
  ['magic missile 9 missiles', 105],
  ['symbol binding sleep', 105],
  ['teleport +15', 75],
  ['reversed haste', 45],
])('%s costs %i', async (spell, cost) => {
  expect((await archmage(`Mira casts ${spell}`)).cast.chance).toBe(135 - cost);
});

test.each([
  'fireball 21 dice',
  'delayed blast fireball 21 dice',
  'apprentice’s bolt 16 points',
  'explosive cloud 21 points',
  'telekinesis 4200 cn',
])('%s is past its cap', (spell) => expect(archmage(`Mira casts ${spell}`)).rejects.toThrow('stops at'));

test('dice, points and missiles are dealt as bought, and a save halves a fireball', async () => {
  const scene = await archmage('Mira casts fireball 6 dice on orc, imp roll 1 saves 14 vs 14, 2 damage 21');
  expect(last(scene, 'AmountDealt')).toMatchObject({
    dice: '6d6',
    total: 21,
    shares: [{ target: 'orc', amount: 10 }],
  });
  expect(last(await scene.more('Mira casts fireball on orc roll 1'), 'RatedSaveRolled').dc).toBe(14);
  expect(last(await scene.more('Mira casts apprentice’s bolt 7 points roll 1'), 'AmountDealt').total).toBe(7);
  expect(
    all(await scene.more('Mira casts magic missile x3 on orc, imp roll 1'), 'AmountDealt'),
  ).toMatchObject([
    { dice: '2d6', bonus: 2 },
    { dice: '1d6', bonus: 1 },
  ]);
});

test('wish at 134.95 leaves exactly 0.05%, which a second d100 settles', async () => {
  const wish = async (dice) => (await archmage(`Mira casts wish roll ${dice}`)).cast;
  expect(await wish('1, 5')).toMatchObject({ chance: 0.05, outcome: 'works' });
  expect([(await wish('1, 6')).outcome, (await wish('2')).outcome]).toEqual(['fails', 'fails']);
});

test('an unknown duration is asked for once and remembered, while one that varies is asked each time', async () => {
  const scene = await archmage(
    'Mira casts cantrip roll 1 duration 2 turns\nMira casts cantrip roll 1\nMira casts maze roll 1 duration 3 rounds\nMira casts maze roll 1',
  );
  expect(scene.state.effects.map(({ endsAt }) => endsAt)).toEqual([1200, 1200, 30, undefined]);
});

test('a spell of the GM’s own needs only a penalty', async () => {
  const scene = await archmage(
    'spell glass skin penalty 45.5 for 1d4+1 turns\nMira casts glass skin roll 1 duration 3\nMira casts frost bite penalty 20 for 3 rounds roll 1\nMira casts frost roll 1',
  );
  expect([scene.casts.map(({ chance }) => chance), scene.state.effects.map(({ endsAt }) => endsAt)]).toEqual([
    [89.5, 115, 115],
    [2400, 30, 30],
  ]);
});

test('dispel magic is sure against an equal, and fails 5% for each level above, less what was bought', async () => {
  const dispel = async (level, more) =>
    (
      await archmage(
        `set Mira level 9\nadd Zed magic-user ${level} int 18\nZed casts shield roll 1\nMira casts dispel magic ${more}`,
      )
    ).state.effects.length;
  expect([
    await dispel(9, 'on Zed roll 1'),
    await dispel(12, 'on Zed roll 1 check 15'),
    await dispel(12, 'on Zed roll 1 check 16'),
    await dispel(12, '+15 on Zed roll 1'),
  ]).toEqual([0, 1, 0, 0]);
});
