import { option, part, ruling, variant } from '../system';

export const WILD_MAGIC = variant(
  'wild magic',
  'A d% surge follows a failed concentration check, a dispel or counterspell, a boost, and any spell cast in a wild zone.',
  'Nothing surges unless the GM forces it.',
);

export const CONCENTRATION_SURGES = part(
  'concentration surges',
  'A failed concentration check sets off a surge.',
  'It only loses the spell.',
);
export const DISPEL_SURGES = part(
  'dispel surges',
  'Each spell that is dispelled or countered sets off a surge.',
  'Dispelling and countering set off none.',
);
export const BOOST_CASTING = part(
  'boost casting',
  'A caster can try for a metamagic feat at no cost, and surges either way.',
  'Metamagic is always paid for.',
);

export const HIDDEN_SURGES = option(
  'hidden surges',
  'Every surge is kept from the players’ screen and logs until you reveal it.',
  'A surge is shown unless you hide it.',
);

export const SURGE_ON_SUBJECT = ruling(
  'subjects surge',
  'The surge falls on the countered caster, or on the creature that the dispelled spell was on.',
  'It falls on whoever countered or dispelled the spell.',
);

export const FAILED_BOOST_CASTS = ruling(
  'a failed boost still casts',
  'After a failed boost the spell is cast without the feat.',
  'After a failed boost the spell is lost.',
);

export const SETTINGS = [
  WILD_MAGIC,
  CONCENTRATION_SURGES,
  DISPEL_SURGES,
  BOOST_CASTING,
  HIDDEN_SURGES,
  SURGE_ON_SUBJECT,
  FAILED_BOOST_CASTS,
];
