import { describe, expect, test } from 'vitest';
import { EDITIONS } from '@shared/campaign/edition';
import { catalogueOf } from '@shared/spells/catalogue';
import { formatDuration, parseDuration } from '@shared/spells/duration';
import * as notation from '@shared/spells/notation';

const FIELDS = {
  range: [notation.parseRange, notation.formatRange],
  aim: [notation.parseAim, notation.formatAim],
  save: [notation.parseSave, notation.formatSave],
  castingTime: [notation.parseCastingTime, notation.formatCastingTime],
  components: [notation.parseComponents, notation.formatComponents],
  levels: [notation.parseLevels, notation.formatLevels],
  amount: [notation.parseAmount, notation.formatAmount],
  duration: [parseDuration, formatDuration],
};

const damage = (rest) => ({ kind: 'damage', ...rest });

describe('a field', () => {
  test.each([
    ['range', 'close', { kind: 'close' }],
    ['range', '0 ft', { kind: 'feet', amount: { base: 0 } }],
    ['range', '25 ft + 5 ft/2 levels', { kind: 'feet', amount: { base: 25, per: 5, every: 2 } }],
    ['range', '1 mile/level', { kind: 'miles', amount: { per: 1 } }],
    ['aim', 'self', { kind: 'self' }],
    ['aim', 'target: 1 Small object/level', { kind: 'targets', text: '1 Small object/level' }],
    ['save', 'Will negates (harmless)', { type: 'will', effect: 'negates', harmless: true }],
    ['save', 'varies, half', { type: 'varies', effect: 'half' }],
    ['castingTime', 'swift action', { kind: 'swift' }],
    ['castingTime', '10 minutes', { kind: 'timed', unit: 'minute', amount: 10 }],
    ['components', 'V, S, M/DF', ['V', 'S', 'M/DF']],
    ['levels', 'psychic warrior 2, psion/wilder 3', { psion: 3, wilder: 3, 'psychic warrior': 2 }],
    ['levels', 'none', {}],
    ['amount', '10/level (max 150) healing', { kind: 'healing', bonus: { per: 10, max: 150 } }],
    [
      'amount',
      '1d8 per 2 levels (min 1d8, max 5d8) damage',
      damage({ dice: { count: { per: 1, every: 2, min: 1, max: 5 }, sides: 8 } }),
    ],
    [
      'amount',
      '1d6 - 1 cold damage; 2 points per die',
      damage({
        energy: 'cold',
        dice: { count: { base: 1 }, sides: 6 },
        bonus: { base: -1 },
        pointsPerDie: 2,
      }),
    ],
    [
      'amount',
      '1 per 3 levels damage; 1 shot + 1 shot/4 levels beyond 3',
      damage({ bonus: { per: 1, every: 3 }, times: { base: 1, per: 1, every: 4, after: 3 } }),
    ],
  ])('%s reads and writes "%s"', (field, text, value) => {
    const [parse, format] = FIELDS[field];
    expect(parse(text)).toStrictEqual(value);
    expect(format(value)).toBe(text);
  });

  test.each([
    ['range', ' 30 Feet ', '30 ft'],
    ['aim', 'Targets:allies', 'target: allies'],
    ['save', 'reflex HALF', 'Reflex half'],
    ['castingTime', '1 immediate action', 'immediate action'],
    ['components', 'v s v', 'V, S'],
    ['levels', 'Wizard 3,Sorcerer 3', 'sorcerer/wizard 3'],
    ['amount', '2d4+2 Fire damage', '2d4 + 2 fire damage'],
  ])('%s takes the looser "%s"', (field, text, written) => {
    const [parse, format] = FIELDS[field];
    expect(format(parse(text))).toBe(written);
  });

  test.each([
    ['range', ['', 'far', '30', '30 ft + 1 mile']],
    ['aim', ['', 'cone', 'area:', `area: ${'x'.repeat(201)}`]],
    ['save', ['', 'Will', 'Luck negates', 'Will negates twice']],
    ['castingTime', ['', '0 rounds', '2 swift actions', '1d4 rounds']],
    ['components', ['', 'V, Q']],
    ['levels', ['', 'wizard', '3', 'wizard 21', 'wizard 1, wizard 2', 'bard/ 1', '__proto__ 1']],
    [
      'amount',
      [
        '',
        '1d6',
        'fire damage',
        '1d1 damage',
        '1d6 + 1d8 damage',
        '1d6 damage; often',
        '3 ft + 1 damage',
        '-1d6 damage',
      ],
    ],
  ])('%s turns down what it cannot read', (field, texts) => {
    const [parse] = FIELDS[field];
    for (const text of texts) expect(parse(text), text).toBeUndefined();
  });

  test.each(Object.keys(FIELDS))('%s of every catalogue spell reads back as written', (field) => {
    const [parse, format] = FIELDS[field];
    for (const spell of EDITIONS.flatMap(catalogueOf)) {
      expect(parse(format(spell[field])), spell.name).toEqual(spell[field] ?? null);
    }
  });
});
