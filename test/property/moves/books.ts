const LISTS = ['bless x2, hold person, prayer', 'mage armor, magic missile x2, fireball, haste', 'anything'];
const SOURCES = [
  'wand of fireball charges 2',
  'staff of fireball',
  'scroll of dispel magic cl 20 x5',
  'potion of haste',
  'spell-like hold person 1/day',
];

/** Spell lists, slots, items and abilities. */
export const bookMoves = [
  [2, ({ caster, book, pick }) => `${caster} as ${book} ${pick(['prepares', 'knows'])} ${pick(LISTS)}`],
  [1, ({ caster, book }) => `${caster} as ${book} prepares`],
  [
    1,
    ({ caster, book, pick }) =>
      `${caster} as ${book} ${pick(['expends', 'regains'])} ${pick(['bless', 'magic missile'])}`,
  ],
  [1, ({ caster, book, pick }) => `set ${caster} as ${book} ${pick(['slots', 'points'])}`],
  [1, ({ caster, pick }) => `give ${caster} ${pick(SOURCES)}`],
  [
    3,
    ({ caster, pick }) =>
      `${caster} uses ${pick(['wand', 'scroll', 'staff', 'potion', 'hold person'])} on orc`,
  ],
  [1, ({ caster, pick }) => `${caster} discards ${pick(['wand', 'potion'])}`],
];
