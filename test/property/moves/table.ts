const CLASSES = [
  'wizard',
  'sorcerer',
  'cleric',
  'druid',
  'bard',
  'paladin',
  'psion',
  'psychic warrior',
  'mage',
];
const NAMES = ['Ilse', 'Odo', 'Tam', 'Pim', 'Marlee', 'Brann'];

export const tableMoves = [
  [
    2,
    ({ pick, die }) =>
      `add ${pick(NAMES)} ${pick(CLASSES)} ${die(12)} int ${9 + die(9)} wis ${9 + die(9)} cha 16 ${pick(['points', 'slots'])}`,
  ],
  [1, ({ caster, book }) => `${caster} levels up as ${book}`],
  [1, ({ caster, pick, die }) => `set ${caster} ${pick(['int', 'wis', 'cha', 'con'])} ${7 + die(13)}`],
  [
    1,
    ({ caster, book, pick, rules }) =>
      `adjust ${caster} as ${book} ${pick(rules.adjustables).name} ${pick(['+1', '-1', '2', '9', 'reset'])}`,
  ],
  [4, ({ pick }) => `wait ${pick(['1 round', '3 rounds', '1 min', '10 min', '2h', '1 day'])}`],
  [1, ({ pick }) => pick(['rest', 'rest 1h', 'rest 4h'])],
  [1, ({ caster }) => `${caster} rests`],
  [
    1,
    ({
      state: {
        conditions: [first],
      },
    }) => first && `${first.target.name} is no longer ${first.change?.ability ?? first.name}`,
  ],
  [
    1,
    ({ caster, pick }) =>
      pick([`copy ${caster}`, `hide ${caster}`, `group ${caster} as Band`, 'set orc will 2 sr 14 evasion']),
  ],
  [
    2,
    ({ caster, pick }) =>
      `${pick([caster, 'orc'])} ${pick(['is dazed for 1 round', 'is entangled for 1 min', 'has -4 int for 10 min', 'is deafened', 'is shaken for 1d4 minutes'])}`,
  ],
  [1, ({ pick }) => pick(['remind in 30 min the tide', 'remind in 3h the tide', 'remind cancel tide'])],
  [1, ({ caster, book }) => `adjust ${caster} as ${book} dc reset`],
  [2, ({ effect, pick }) => effect && `${effect.caster} ${pick(['ends', 'loses'])} ${effect.name}`],
  [
    1,
    ({ effect, pick }) =>
      effect && `adjust ${effect.caster} ${effect.name} ${pick(['time 2 min', 'holds 2'])}`,
  ],
  [1, ({ pick, rules }) => `rule ${pick(rules.settings).name} ${pick(['on', 'off'])}`],
  [
    1,
    ({ pick, die }) =>
      pick(['session', 'title Onward', 'note Rain.', `clock day ${die(9)} 06:00`, 'campaign name Salt']),
  ],
];
