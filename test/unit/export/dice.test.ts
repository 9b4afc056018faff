import { expect, test } from 'vitest';
import { textOf, withoutDice } from '@shared/words/phrase';

const die = { die: 'key', shows: 14 };

test.each([
  [['orc saves: ', die, ' +2 against DC 15, by ruling'], 'orc saves, by ruling'],
  [['hits orc: ', die, ' against an assumed touch AC 10'], 'hits orc'],
  [['it works: ', die, ' against 65%'], 'it works'],
  [['Ilse on 17: ', die, ' +3'], 'Ilse on 17'],
  [['21 healed (', die, ' on 2d8, +7)', '; Odo takes 10'], '21 healed; Odo takes 10'],
  [[die, ' fire damage (7d6)'], '14 fire damage'],
  [['surge ', die, ': it rains frogs'], 'surge 14: it rains frogs'],
  [['3d6 frogs: ', die, ''], '3d6 frogs: 14'],
])('without its dice, %j reads “%s”', (phrase, plain) => {
  expect(textOf(withoutDice(phrase))).toBe(plain);
});
