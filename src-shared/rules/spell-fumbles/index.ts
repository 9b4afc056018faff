import { D20 } from '../../dice/dice';
import { onlyFor, type Cast } from '../cast/phases';
import { resist } from '../cast/saves';
import {
  castersChance,
  confirm,
  contestantsOf,
  isUnrolled,
  threatensFumble,
  type Contestant,
} from '../cast/threats';
import type { Play } from '../play';
import { describing } from '../question';
import { Narrated } from '../roll-tables/events';
import { rollOn } from '../roll-tables/rolling';
import { sceneOf, type Scene } from '../roll-tables/row-effect';
import { tableFor } from '../roll-tables/tables';
import { isOn, option, ruling, under, variant, type System } from '../system';
import { universalTable } from '../wild-magic/surge';
import { SURGES } from '../wild-magic/tables';
import { goOff, SpellDelayed } from './delayed';
import { FUMBLE, FUMBLES } from './table';

export const SPELL_FUMBLES = variant(
  'spell fumbles',
  'A natural 20 on a save is rolled again, and a second success fumbles the spell.',
  'A natural 20 is only a made save.',
);

const ON_SURGE_TABLE = option(
  'wild fumbles',
  'A fumble is a d20 on the wild magic surge table.',
  'A fumble is a d10 on the fumble table.',
);
const FUMBLE_DECK = option(
  'fumble deck',
  'You draw a card for a fumble, and type what it says.',
  'A fumble is rolled on a table.',
);

const WHOLE_SPELL = ruling(
  'a fumble takes the whole spell',
  'A spell that goes astray, backwards or late does so for all of its targets.',
  'It does so only for the target who made it fumble; the other saves stand.',
);

export function rollFumble(play: Play, cast: Cast, more: Pick<Scene, 'spared' | 'discharges'>): void {
  const { state, caster } = cast.subject;
  if (isOn(state, FUMBLE_DECK, caster)) {
    const card = play.ask(describing('card', 'What does the fumble card say?', 'Mind drain: 1d4 Int damage'));
    return play.emit(Narrated, { text: card ? `the fumble card: ${card}` : 'a fumble card is drawn' });
  }
  const scene = { ...sceneOf(play, cast, 'fumble'), ...more };
  const wild = isOn(state, ON_SURGE_TABLE, caster);
  const table = tableFor(play, wild ? SURGES : FUMBLES, scene.key, caster.id);
  const finish = rollOn(play, {
    table,
    scene,
    title: 'fumble',
    ...(wild && { dice: D20, instead: universalTable(play, scene) }),
  });
  if (finish) cast.rolled.push({ table: 'fumble', finish });
}

/** Only the first natural 20 is rolled again. One die for all is rolled again against the first target. */
function fumbleChance(targets: readonly Contestant[]): number {
  const rolling = targets[0]?.contest.shared ? targets.slice(0, 1) : targets;
  return rolling.reduce(
    (chance, target, index) => chance + ((19 / 20) ** index * (1 - castersChance(target))) / 20,
    0,
  );
}

function fumble(play: Play, cast: Cast): void {
  const targets = contestantsOf(cast);
  if (targets.length > 0 && targets.every(isUnrolled))
    play.odds.push({ key: 'fumble', label: 'fumble', chance: fumbleChance(targets) });
  const first = targets.find(threatensFumble);
  if (!first || !confirm(play, cast, first, 'fumble')) return;
  const struck = cast.targets;
  rollFumble(play, cast, {
    spared: isOn(play.before, WHOLE_SPELL) ? [] : struck.filter((target) => target !== first),
  });
  resist(
    play,
    cast,
    cast.targets.filter((target) => !struck.includes(target)),
  );
}

export const spellFumbles: System = {
  name: 'Spell fumbles',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: [SPELL_FUMBLES, ON_SURGE_TABLE, FUMBLE_DECK, WHOLE_SPELL],
  events: [SpellDelayed],
  actions: [],
  commands: [],
  tables: [FUMBLE.table],
  tableUses: [FUMBLES],
  rowEffects: FUMBLE.effects,
  cast: onlyFor(under(SPELL_FUMBLES), { fumble }),
  reminded: goOff,
};
