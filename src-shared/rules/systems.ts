import type { EventKind } from '../campaign/event-kind';
import type { ActionKind } from './action-kind';
import { importing } from '../import';
import { casting } from './cast';
import { combat } from './combat';
import { direCasting } from './dire-casting';
import { limitedMagic } from './limited-magic';
import { lists } from './lists';
import { slots } from './slots';
import { sources } from './sources';
import { magicPoints } from './magic-points';
import { magicRating } from './magic-rating';
import { rollTables } from './roll-tables';
import { Rulebook } from './rulebook';
import { overclocking } from './overclocking';
import { spellAttacks } from './spell-attacks';
import { spellCriticals } from './spell-criticals';
import { spellFumbles } from './spell-fumbles';
import { table } from './table';
import { wildMagic } from './wild-magic';
import { wildSurges } from './wild-surges';

/** Every system. Within a phase of a cast, their hooks run in this order. */
export const RULEBOOK = new Rulebook([
  ...[table, combat, casting, lists, slots, sources, magicPoints, magicRating, rollTables, importing],
  ...[
    limitedMagic,
    wildMagic,
    wildSurges,
    overclocking,
    spellAttacks,
    spellCriticals,
    spellFumbles,
    direCasting,
  ],
]);

function lookup<Kind extends { type: string }>(noun: string, kinds: readonly Kind[]): (type: string) => Kind {
  const byType = new Map(kinds.map((kind) => [kind.type, kind]));
  return (type) => {
    const kind = byType.get(type);
    if (!kind) throw new Error(`The ${noun} “${type}” is unknown to this version of Spell Ledger.`);
    return kind;
  };
}

export const eventKind = lookup<EventKind>(
  'event',
  RULEBOOK.systems.flatMap((system) => system.events),
);
export const actionKind = lookup<ActionKind>(
  'action',
  RULEBOOK.systems.flatMap((system) => system.actions),
);
