import { ruling, type Feat, type Setting } from '../system';

export const MAGIC_POINTS: Setting = {
  id: 'magic-points',
  name: 'magic points',
  group: 'system',
  initially: true,
  on: 'A cast takes points from a pool, and five minutes win them back for a negative caster level.',
  off: 'Casts are logged and timed, but take no points and bring no negative caster levels.',
};

export const CASTER_FATIGUE: Setting = {
  id: 'caster-fatigue',
  name: 'caster fatigue',
  group: 'option',
  initially: false,
  on: 'A negative caster level makes a caster fatigued, and a fatigued caster exhausted.',
  off: 'Negative caster levels do not tire a caster.',
};

export const ADDED_CLASSES: Setting = {
  id: 'added-classes',
  name: 'added classes',
  group: 'option',
  initially: false,
  on: 'Priest, mystic, arcanist and mage are in play; clerics and druids use their own, slower columns.',
  off: 'Clerics use the priest’s column of the charts, and druids the wizard’s.',
};

export const ROW_BY_CASTER_LEVEL = ruling(
  'row by caster level',
  'With negative levels, pool and cap come from the highest row that has the reduced caster level.',
  'With negative levels, pool and cap come from the row that many class levels lower.',
);

export const REST_RESTORES_POINTS = ruling(
  'rest restores points',
  'Eight hours of rest return spent points as well as clearing negative levels.',
  'Rest only clears negative levels; spent points still need a recovery.',
);

export const FREE_CANTRIPS = ruling(
  'free cantrips',
  'A 0-level spell costs no points.',
  'A 0-level spell costs 1 point.',
);

export const HEALING_CANTRIPS_COST = ruling(
  'healing cantrips cost',
  'A 0-level spell that heals hit points costs 1 point, so that healing is not endless.',
  'A 0-level spell that heals costs what any other does.',
);

export const PERMANENT_IS_SPENT = ruling(
  'permanent spells are spent',
  'A permanent spell’s points are spent, so they can be recovered.',
  'A permanent spell holds its points as used until it is ended.',
);

export const FULL_RESTORATION = ruling(
  'full restoration',
  'Restoration removes every negative caster level.',
  'Restoration removes one negative caster level from each class.',
);

export const OVERCASTING_PAYS_AFTER = ruling(
  'overcasting pays afterwards',
  'An overcast spell gets its higher caster level, and the negative levels follow.',
  'The negative levels come at once, so overcasting raises the spell’s level but not its caster level.',
);

export const ONE_FATIGUE_STEP = ruling(
  'one fatigue step',
  'Negative levels gained together tire a caster by one step.',
  'Each negative level tires a caster by a step, so two at once exhaust her.',
);

export const SETTINGS = [
  MAGIC_POINTS,
  CASTER_FATIGUE,
  ADDED_CLASSES,
  ROW_BY_CASTER_LEVEL,
  REST_RESTORES_POINTS,
  FREE_CANTRIPS,
  HEALING_CANTRIPS_COST,
  PERMANENT_IS_SPENT,
  FULL_RESTORATION,
  OVERCASTING_PAYS_AFTER,
  ONE_FATIGUE_STEP,
];

export const OVERCASTING: Feat = {
  id: 'overcasting',
  name: 'Overcasting',
  about: 'Takes negative caster levels to raise a spell’s level and caster level by as many.',
  most: 1,
};

export const HIDDEN_RESERVE: Feat = {
  id: 'hidden reserve',
  name: 'Hidden Reserve',
  about: 'One recovery a day without a negative caster level, for each time it is taken.',
  most: 20,
};
