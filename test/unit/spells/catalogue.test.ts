import { describe, expect, test } from 'vitest';
import { D20_EDITIONS } from '@shared/campaign/edition';
import { catalogueOf } from '@shared/spells/catalogue';
import { domainsOf } from '@shared/spells/domains';
import { atLevel, DISCIPLINES, Spell } from '@shared/spells/spell';

const find = (edition, name) => catalogueOf(edition).find((spell) => spell.name === name);
const isPower = (spell) => DISCIPLINES.includes(spell.school);

function rolled({ amount: { dice, bonus, times } }, level) {
  const terms = [dice && `${atLevel(dice.count, level)}d${dice.sides}`, bonus && atLevel(bonus, level)];
  return `${times ? `${atLevel(times, level)} × ` : ''}${terms.filter(Boolean).join('+')}`;
}

describe.each(D20_EDITIONS)('the %s catalogue', (edition) => {
  const spells = catalogueOf(edition);
  const names = spells.map(({ name }) => name);

  test('has every core spell and power', () => {
    expect(spells.filter((spell) => !isPower(spell))).toHaveLength(edition === '3.5' ? 606 : 623);
    expect(spells.filter(isPower)).toHaveLength(287);
  });

  test('is sorted, has no name twice and is read only once', () => {
    expect(names).toEqual([...new Set(names)].sort());
    expect(catalogueOf(edition)).toBe(spells);
  });

  test('fits the schema and holds nothing empty', () => {
    for (const spell of spells) expect(Spell.parse(spell)).toStrictEqual(spell);
    const json = JSON.stringify(spells);
    expect(JSON.parse(json)).toStrictEqual(spells);
    expect(json).not.toMatch(/:(false|null|\[\])/);
  });

  test('names spells as they are spoken', () => {
    expect(names.filter((name) => !/^[a-z'/ -]+( [IVX]+)?$/.test(name))).toEqual([]);
  });

  test('gives spells to the magic classes and powers to the psionic ones', () => {
    const classesOf = (some) =>
      [...new Set(some.flatMap(({ levels }) => Object.keys(levels)))].sort().join(', ');
    expect(classesOf(spells.filter(isPower))).toBe('psion, psychic warrior, wilder');
    expect(classesOf(spells.filter((spell) => !isPower(spell)))).toBe(
      'bard, cleric, druid, paladin, ranger, sorcerer, wizard',
    );
  });

  test('has the nine spells of every domain', () => {
    expect(domainsOf(edition)).toHaveLength(edition === '3.5' ? 22 : 33);
    for (const domain of domainsOf(edition)) {
      expect(
        domain.spells.filter((name) => names.includes(name)),
        domain.name,
      ).toHaveLength(9);
    }
  });

  test.each([
    ['fireball', { 5: '5d6', 10: '10d6', 15: '10d6' }],
    ['magic missile', { 1: '1 × 1d4+1', 2: '1 × 1d4+1', 3: '2 × 1d4+1', 9: '5 × 1d4+1', 20: '5 × 1d4+1' }],
    ['scorching ray', { 3: '1 × 4d6', 6: '1 × 4d6', 7: '2 × 4d6', 11: '3 × 4d6', 20: '3 × 4d6' }],
    ['cure light wounds', { 1: '1d8+1', 5: '1d8+5', 9: '1d8+5' }],
    ['mass cure critical wounds', { 15: '4d8+15', 45: '4d8+40' }],
    ['searing light', { 5: '2d8', 6: '3d8', 14: '5d8' }],
    ['disintegrate', { 11: '22d6', 25: '40d6' }],
    ['heal', { 11: '110', 20: '150' }],
  ])('scales %s with caster level', (name, byLevel) => {
    for (const [level, roll] of Object.entries(byLevel))
      expect(rolled(find(edition, name), +level)).toBe(roll);
  });

  test('describes fireball in full', () => {
    expect(find(edition, 'fireball')).toStrictEqual({
      name: 'fireball',
      school: 'evocation',
      descriptors: ['fire'],
      levels: { sorcerer: 3, wizard: 3 },
      components: ['V', 'S', 'M'],
      range: { kind: 'long' },
      aim: { kind: 'area', text: '20-ft spread' },
      duration: { kind: 'instantaneous' },
      save: { type: 'reflex', effect: 'half' },
      resistance: 'yes',
      amount: { kind: 'damage', energy: 'fire', dice: { count: { per: 1, max: 10 }, sides: 6 } },
    });
  });

  test('burns with acid arrow for a round, and one more every three levels up to 18th', () => {
    const { amount } = find(edition, 'acid arrow').duration;
    expect([2, 3, 6, 18, 24].map((level) => atLevel(amount, level))).toEqual([1, 2, 3, 7, 7]);
  });

  test('knows what restores and what augments', () => {
    expect(find(edition, 'restoration').restores).toBe('full');
    expect(find(edition, 'lesser restoration').restores).toBe('lesser');
    expect(find(edition, 'mind thrust')).toMatchObject({ amount: { pointsPerDie: 1 }, pointsPerDc: 2 });
  });
});

test('the editions differ where their rules do', () => {
  const both = (name) => [find('3.5', name), find('pathfinder', name)];
  expect(both('cure minor wounds').map(Boolean)).toEqual([true, false]);
  expect(both('breath of life').map(Boolean)).toEqual([false, true]);
  expect(both('polymorph').map(({ levels }) => levels.wizard)).toEqual([4, 5]);
  expect(both('grease').map(({ duration }) => duration.unit)).toEqual(['round', 'minute']);
  expect(both('flaming sphere').map((spell) => rolled(spell, 5))).toEqual(['2d6', '3d6']);
  expect(both('holy smite').map(({ levels }) => levels)).toEqual([{}, { cleric: 4 }]);

  const thirdOfFire = (edition) => domainsOf(edition).find(({ name }) => name === 'Fire').spells[2];
  expect([thirdOfFire('3.5'), thirdOfFire('pathfinder')]).toEqual(['resist energy', 'fireball']);
});
