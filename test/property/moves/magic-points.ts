import { castLine } from './casting';

export const magicPointMoves = [
  [3, (scene) => castLine(scene, scene.pick(['draining', 'overcast 1', 'augment 2']))],
  [
    4,
    ({ caster, book, pick }) =>
      `${caster} recovers as ${book} ${pick(['', '', 'with reserve', 'interrupted after 1 min'])}`,
  ],
  [1, ({ caster, book, other }) => `${caster} as ${book}, ${other} recover`],
  [
    1,
    ({ caster, pick }) =>
      pick([`restore ${caster}`, `${caster} is fatigued`, `set ${caster} hidden reserve overcasting`]),
  ],
  [1, ({ caster, book, die }) => `adjust ${caster} as ${book} ncl +${die(8)}`],
  [1, ({ pick }) => `draining haste ${pick(['on', 'off'])}`],
];
