import { expect, test } from 'vitest';
import { formatDuration, parseDuration } from '@shared/spells/duration';

const timed = (unit, amount, rest = {}) => ({ kind: 'timed', unit, amount, ...rest });
const d4 = { count: 1, sides: 4 };

test.each([
  ['instant', { kind: 'instantaneous' }, 'instantaneous'],
  [' Permanent ', { kind: 'permanent' }, 'permanent'],
  ['concentration', { kind: 'open', until: 'concentration' }, 'concentration'],
  ['until discharged', { kind: 'open', until: 'discharged' }, 'until discharged'],
  ['until ended', { kind: 'open', until: 'ended' }, 'until ended'],
  ['ask', { kind: 'unknown' }, 'see text'],
  ['10 min', timed('minute', { base: 10 }), '10 minutes'],
  ['10 min./level', timed('minute', { per: 10 }), '10 minutes/level'],
  ['2h/level', timed('hour', { per: 2 }), '2 hours/level'],
  ['1 hour per level', timed('hour', { per: 1 }), '1 hour/level'],
  ['One day/caster level', timed('day', { per: 1 }), '1 day/level'],
  ['8d', timed('day', { base: 8 }), '8 days'],
  ['1 rd/2 lvls', timed('round', { per: 1, every: 2 }), '1 round/2 levels'],
  ['3 rounds + 1 round/level', timed('round', { base: 3, per: 1 }), '3 rounds + 1 round/level'],
  ['1 round/level (max 5)', timed('round', { per: 1, max: 5 }), '1 round/level (max 5)'],
  ['1d4 rounds', timed('round', {}, { dice: d4 }), '1d4 rounds'],
  ['1d4+1 rounds', timed('round', { base: 1 }, { dice: d4 }), '1d4 + 1 rounds'],
  ['d4-1 rounds', timed('round', { base: -1 }, { dice: d4 }), '1d4 - 1 rounds'],
  ['1d4x10 min', timed('minute', {}, { dice: { ...d4, times: 10 } }), '1d4 × 10 minutes'],
  ['1d4 days + 1 day/level', timed('day', { per: 1 }, { dice: d4 }), '1d4 days + 1 day/level'],
  [
    '1 min or until discharged',
    timed('minute', { base: 1 }, { unless: 'discharged' }),
    '1 minute or until discharged',
  ],
  [
    'Concentration, up to 4 rounds',
    timed('round', { base: 4 }, { unless: 'concentration' }),
    'concentration, up to 4 rounds',
  ],
])('reads and writes "%s"', (text, duration, written) => {
  expect(parseDuration(text)).toStrictEqual(duration);
  expect(formatDuration(duration)).toBe(written);
  expect(parseDuration(written)).toStrictEqual(duration);
});

test.each([
  '',
  '10',
  '1d4',
  'rounds',
  'constructor',
  '0 rounds',
  '-3 rounds',
  '1.5 hours',
  '3 fortnights',
  '10 min on the orc',
  'permanent marker',
  '1 hour + 10 min/level',
  '1 round + 2 rounds',
  '1 round/0 levels',
  '1 round/level (min 5, max 2)',
  '0d4 rounds',
  '1d1 rounds',
  '201d4 rounds',
  '1d4 x 0 rounds',
  '99999999 days',
])('turns down "%s"', (text) => {
  expect(parseDuration(text)).toBeUndefined();
});
