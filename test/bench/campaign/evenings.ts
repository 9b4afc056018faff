import { ACTIVE, INTRODUCTIONS, RATED } from './casters';

export const CAMPAIGN_NAME = 'The Long Road';
/** It occurs once, in the first session. */
export const RARE_WORD = 'astrolabe';
export const COMMON_WORD = 'fireball';

const SESSION_LENGTH = 200;
const FOES = ['orc', 'goblin', 'ghoul', 'troll', 'bandit'];
const RULES = [
  'caster fatigue',
  'wild magic',
  'overclocked spells',
  'spell critical hits',
  'spell fumbles',
  'wild surges',
  'dire casting',
];
const FLOURISHES = ['defensively', 'overclocked', 'boosted enlarged', 'wildly anyway'];
const NOTES = ['The ferryman wants double.', 'Rain all day, and the road is mud.', 'Something hums below.'];

/** What a GM types, without end. `table.state` and `table.length` follow what has been played. */
export function* evenings(table, die) {
  const pick = (items) => items[die(items.length) - 1];
  const some = (items, count) => [...new Set(Array.from({ length: count }, () => pick(items)))];
  const namesOf = (casters) => casters.map(({ name }) => name).join(', ');
  const ward = ({ name, wards }) => `${name} casts ${pick(wards)}`;

  function* slip() {
    const roll = die(400);
    if (roll <= 12) yield 'undo';
    if (roll <= 2) yield 'redo';
    const cast =
      roll >= 399 &&
      pick(
        table.lines
          .slice(-30)
          .filter(({ topic }) => topic === 'cast')
          .concat(false),
      );
    if (cast)
      yield roll === 400
        ? `void ${cast.position + 1} because misheard`
        : `correct ${cast.position + 1} saves ${die(20)}`;
  }

  function* act(caster) {
    const { name, attacks, item } = caster;
    const roll = die(10);
    const spell = pick(attacks);
    const targets = some(FOES, ['fireball', 'lightning bolt', 'sound burst'].includes(spell) ? 3 : 1).join(
      ', ',
    );
    const flourish =
      caster.engine === 'rating' ? `parried by ${pick(RATED).name} ${die(30)}` : pick(FLOURISHES);
    if (roll <= 6) yield `${name} casts ${spell} on ${targets} ${roll === 1 ? flourish : ''}`;
    else if (roll <= 8 || !item) yield ward(caster);
    else yield table.isArmed(name) ? `${name} uses wand on ${pick(FOES)}` : `give ${name} ${item}`;
    yield* slip();
  }

  function* fight(party) {
    yield `fight ${namesOf(party)}, Raiders ${die(20)}`;
    for (let turns = (2 + die(3)) * (party.length + 1); turns > 0; turns--) {
      const acting = party.find(({ name }) => name === table.acting);
      if (acting) yield* act(acting);
      else if (die(2) === 1) {
        yield `${pick([pick(party).name, pick(FOES)])} is ${pick(['entangled', 'shaken', 'sickened'])} for ${die(4)} rounds`;
      }
      yield 'next';
    }
    yield 'fight ends';
  }

  function* day() {
    const party = some(ACTIVE, 6);
    for (let encounters = die(2); encounters > 0; encounters--) {
      yield* some(party, 3).map(ward);
      yield `wait ${pick(['10 min', '30 min', '1h', '2h'])}`;
      const wanderer = pick(party).name;
      yield `${wanderer} enters the well`;
      yield* fight(party);
      yield `${wanderer} leaves the well`;
      for (const { name, engine } of some(party, 5)) if (engine === 'points') yield `${name} recovers`;
      yield `note ${pick(NOTES)}`;
    }
    for (const { name, item } of party) if (item && !table.isArmed(name)) yield `${name} discards wand`;
    for (const { name, target, wound, endsAt } of table.state.conditions)
      if (!endsAt) yield `${target.name} ${wound ? 'is healed of' : 'is no longer'} ${name}`;
    yield* ['rest', 'everyone prepares', `${namesOf(RATED)} study`];
  }

  yield* [
    `campaign pathfinder ${CAMPAIGN_NAME}`,
    ...RULES.map((rule) => `rule ${rule} on`),
    'zone the well',
    `note They find an ${RARE_WORD}.`,
  ];
  yield* INTRODUCTIONS;
  for (let session = 2; ; session++) {
    while (table.length < session * SESSION_LENGTH) yield* day();
    yield `session Chapter ${session}`;
  }
}
