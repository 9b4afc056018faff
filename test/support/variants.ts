/** The optional d20 systems, as the `rule` command names them. */
export const VARIANTS = [
  'limited magic',
  'wild magic',
  'overclocked spells',
  'spell attack rolls',
  'spell critical hits',
  'spell fumbles',
  'wild surges',
  'dire casting',
];
