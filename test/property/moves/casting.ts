const SPELLS = [
  ...[
    'mage armor',
    'haste',
    'fireball',
    'scorching ray',
    'magic missile',
    'hold person',
    'cause fear',
    'light',
  ],
  ...[
    'bless',
    'cure light wounds',
    'restoration',
    'continual flame',
    'energy ray',
    'dispel magic',
    'dispel magic',
    'summon monster I',
    'disintegrate',
    'mist level 1',
    'ward level 2 for 1h',
  ],
];
const METAMAGIC = ['', '', '', 'extended', 'empowered', 'maximized'];
const OPTIONS = [
  '',
  '',
  '',
  'defensively',
  'hurt 6',
  'heightened 4',
  'cl +1',
  'cost 1',
  'sr 15',
  '10 min ago',
];

export const castLine = ({ caster, book, other, pick }, option) =>
  `${caster} casts ${pick(METAMAGIC)} ${pick(SPELLS)} as ${book} ${pick(['', 'on orc', `on orc, ${other}`])} ${option}`;

export const castingMoves = [
  [2, (scene) => castLine(scene, `countered by ${scene.other} ${scene.pick(['', 'with dispel magic'])}`)],
  [
    1,
    ({ caster, book, effect }) =>
      effect && `${caster} casts dispel magic as ${book} against ${effect.caster}’s ${effect.name}`,
  ],
  [1, ({ pick }) => pick(['spell gust level 1 for 1 min', 'spell gust off', 'metamagic twinned +4 dice x2'])],
  [12, (scene) => castLine(scene, scene.pick(OPTIONS))],
  [1, ({ caster, book, die }) => `${caster} casts fireball as ${book} on orc saves ${die(20)}+${die(8)}`],
];
