export const combatMoves = [
  [
    2,
    ({ state, caster, other }) =>
      state.fight ? 'next' : `fight ${caster}, Orcs 9${other === caster ? '' : `, ${other} 9`}`,
  ],
  [6, ({ state }) => state.fight && 'next'],
  [
    2,
    ({ state, caster, pick }) =>
      state.fight && `${pick([caster, 'Orcs'])} ${pick(['delays', 'acts', 'joins', 'leaves'])}`,
  ],
  [1, ({ state }) => state.fight && 'fight ends'],
];
