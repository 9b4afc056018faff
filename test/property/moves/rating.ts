const SPELLS = [
  'shield sustained',
  'sleep',
  'fireball 4 dice',
  'magic missile x2',
  'web and light',
  'dispel magic',
  'remove curse',
  'cantrip',
  'wish',
  'hold person',
  'frost penalty 20',
];
const NAMES = ['Mira', 'Zed'];

function duel({ pick, die, other }) {
  const [caster, parrier] = pick([NAMES, NAMES.toReversed()]);
  const parry = `parried by ${parrier} ${pick([10, 40, 100])} parry works`;
  const rest = pick([
    '',
    'roll works',
    'roll works',
    `roll 00 misfire ${1 + die(11)}`,
    parry,
    `${parry} reinforced 10`,
    `${parry} roll seized victor fuel`,
  ]);
  return `${caster} casts ${pick(SPELLS)} on ${pick([other, parrier, 'orc'])} ${rest}`;
}

export const ratingMoves = [
  [2, ({ pick, die }) => `add ${pick(NAMES)} magic-user ${die(36)} int ${12 + die(6)}`],
  [7, duel],
  [1, ({ pick }) => `${pick(NAMES)} ${pick(['studies', 'studies sleep for 1 turn', 'levels up'])}`],
  [
    1,
    ({ pick }) =>
      pick([
        `spellbook ${pick(NAMES)} ${pick(['sleep, web', 'add shield', 'anything'])}`,
        'spell sleep penalty 30',
        'spell sleep penalty off',
        'wait 9 days',
      ]),
  ],
  [1, () => 'Zed casts dispel magic on Mira, Ilse, Odo roll works'],
];
