import { VARIANTS } from '../../support/variants';
import { castLine } from './casting';

const OPTIONS = [
  'overclocked',
  'overclocked dc',
  'boosted empowered',
  'boosted heightened 5',
  'wildly',
  'wildly distance 40',
  'forced surge',
  'forced surge hidden surge',
  'no surge',
];
const HARMFUL = ['fireball', 'lightning bolt', 'shout', 'slow', 'inflict light wounds'];

/** Natural 1s and 20s are too rare to wait for. The line that does not fit the rules in play is refused. */
function extreme({ caster, book, other, pick, die }) {
  const dice = pick([
    `saves 1, 20`,
    `saves 20 confirm 20 fumble ${die(10)}`,
    'saves 1 confirm 1',
    'attacks 20',
    'attacks 1 confirm 1',
    'saves 20 confirm 20 fumble 7 row 1',
  ]);
  return `${caster} casts ${pick(HARMFUL)} as ${book} on ${other}, orc ${dice}`;
}

export const variantMoves = [
  [3, ({ pick }) => `rule ${pick(VARIANTS)} ${pick(['on', 'on', 'off'])}`],
  [1, ({ pick, caster }) => `rule ${pick(VARIANTS)} ${pick(['on', 'off', 'default'])} for ${caster}`],
  [6, (scene) => castLine(scene, `${scene.pick(OPTIONS)} ${scene.pick(['', scene.pick(OPTIONS)])}`)],
  [5, extreme],
  [
    1,
    ({ pick }) =>
      `zone ${pick(['well', 'altar'])} ${pick(['', 'modifier -20', '4d6', 'd%', 'hidden', 'table salt', 'off'])}`,
  ],
  [2, ({ caster, pick }) => `${caster} ${pick(['enters well', 'enters altar', 'leaves zone'])}`],
  [
    2,
    ({ caster, other, pick }) =>
      pick([`${caster} surges on ${other}`, 'orc surges hidden', 'reveal surge', `${caster} surges 7`]),
  ],
  [1, ({ effect }) => effect && `${effect.caster} loses ${effect.name} dispelled`],
  [
    1,
    ({ pick }) =>
      pick([
        'table Salt d6: 1-2 2d4 frogs; 3 => caster is dazed; 5 => roll on spell fumbles',
        'table Salt off',
        'table Salt renamed Brine',
        'table wild magic surge: 1-30 Bells',
      ]),
  ],
  [
    1,
    ({ caster, pick }) =>
      pick([
        `attach ${pick(['salt', 'none', 'wild magic surge'])} to ${pick(['surges', 'fumbles', 'greater surges'])}`,
        `roll on greater surge for ${caster}`,
      ]),
  ],
  [
    1,
    ({ caster, pick }) =>
      pick([
        `set ${caster} wild magic student 1`,
        `set ${caster} npc`,
        'minimums wizard 1/2/3/4',
        `${caster} suffers ${pick(['mild', 'serious'])} ${pick(['lightning', 'sonic', 'force'])}`,
      ]),
  ],
];
