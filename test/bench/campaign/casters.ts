const ARCANE = {
  attacks: [
    'magic missile',
    'scorching ray',
    'fireball',
    'lightning bolt',
    'hold person',
    'ray of enfeeblement',
  ],
  wards: ['mage armor', 'shield', 'mirror image', 'haste'],
  item: 'wand of magic missile cl 3 charges 50',
};
const DIVINE = {
  attacks: ['hold person', 'doom', 'searing light', 'sound burst', 'inflict light wounds'],
  wards: ['bless', 'shield of faith', 'cure light wounds', 'prayer'],
  item: 'wand of doom cl 3 charges 50',
};
const PSIONIC = { attacks: ['mind thrust', 'energy ray'], wards: ['inertial armor', 'force screen'] };

const KINDS = [
  { class: 'wizard', key: 'int', engine: 'points', ...ARCANE },
  { class: 'cleric', key: 'wis', engine: 'slots', list: 'prepares', ...DIVINE },
  { class: 'sorcerer', key: 'cha', engine: 'points', list: 'knows', ...ARCANE },
  { class: 'wizard', key: 'int', engine: 'slots', list: 'prepares', ...ARCANE },
  { class: 'cleric', key: 'wis', engine: 'points', ...DIVINE },
  { class: 'psion', key: 'int', engine: 'points', list: 'knows', ...PSIONIC },
  {
    class: 'magic-user',
    key: 'int',
    engine: 'rating',
    attacks: ['magic missile x2', 'fireball 5 dice', 'sleep'],
    wards: ['shield sustained', 'mirror image'],
  },
];

const STEMS =
  'Al Bran Cor Dun El Fen Gar Hal Ir Jor Kel Lor Mar Nor Or Per Quen Ros Sel Tor Ul Var Wen'.split(' ');
const ENDINGS = 'a eth ic in is mund o ric ulf wyn'.split(' ');

const EVERYONE = ENDINGS.flatMap((ending) => STEMS.map((stem) => stem + ending)).map((name, index) => ({
  name,
  level: 7 + (index % 5),
  ...KINDS[index % KINDS.length],
}));

export const ACTIVE = EVERYONE.slice(0, 30);
export const RATED = ACTIVE.filter(({ engine }) => engine === 'rating');
const SHELVED = EVERYONE.slice(30);

/** They can cast a fireball at any time, without preparing it. */
export const EVOKERS = ACTIVE.filter(
  ({ attacks, engine }) => attacks === ARCANE.attacks && engine === 'points',
);

const added = ({ name, level, key, engine, class: title }) =>
  `add ${name} ${title} ${level} ${key} 18 ${engine} fort 4 reflex 4 will 6`;

export const INTRODUCTIONS = [
  ...ACTIVE.map(added),
  ...ACTIVE.filter(({ list }) => list).map(
    ({ name, list, attacks, wards }) => `${name} ${list} ${[...attacks, ...wards].join(', ')} anyway`,
  ),
  ...ACTIVE.filter(({ class: title }) => title === 'cleric').flatMap(
    ({ name }, index) => `rule ${index % 2 ? 'limited magic' : 'spell attack rolls'} on for ${name}`,
  ),
  ...SHELVED.map((caster, index) => `${added(caster)} group Faction ${STEMS[index % 20]}`),
  `shelve ${SHELVED.map(({ name }) => name).join(', ')}`,
];
