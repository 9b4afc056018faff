import { counted, hasCard, sheetOf, type Counted } from '../campaign/sheet';
import { isActing, roundOf, timeOf, type Campaign, type Creature, type Effect } from '../campaign/state';
import { nameOfTarget, targetKey } from '../campaign/target';
import { formatLeft, formatTime, roundLength } from '../campaign/time';
import type { Line } from '../log/line';
import type { Surge } from '../log/surge';
import type { Badge } from '../rules/system';
import { sessionName } from '../rules/table/campaign';
import { conditionsOn } from '../rules/table/conditions';
import { allOf, capitalised } from '../words/english';
import { knownState } from './known-state';
import { Veil } from './veil';

export interface ShownBook {
  title: string;
  casterLevel: number;
  fullCasterLevel: number;
  piles: Counted[];
}

export type ShownBadge = Pick<Badge, 'text' | 'mild'>;

export interface ShownCaster {
  name: string;
  acting: boolean;
  badges: ShownBadge[];
  books: ShownBook[];
  tallies: { name: string; text: string }[];
  /** Her own running spells, the soonest to end first. */
  spells: { name: string; left: string; ending: boolean }[];
  /** Others' spells on her. */
  under: string[];
}

export interface ShownCombatant {
  name: string;
  count: number;
  acting: boolean;
  inParty: boolean;
  badges: ShownBadge[];
}

/** All that the players' screen is told. It is words and numbers, with no id or reference into the campaign. */
export interface PlayersView {
  campaign: string;
  session: string;
  time: string;
  fight?: { round: number; order: ShownCombatant[] };
  party: ShownCaster[];
  /** Spells of others that are on nobody in the party, and what is about to happen. */
  around: { what: string; about: string }[];
  surges: { kind: Surge['kind']; caster?: string; text: string }[];
}

const MOST_SURGES = 3;

const shownBadges = (badges: readonly ShownBadge[]): ShownBadge[] => [
  ...new Map(badges.map(({ text, mild }) => [text, { text, mild }])).values(),
];

function shownCaster(state: Campaign, caster: Creature, veil: Veil): ShownCaster {
  const { name, badges, books, tallies, effects, under } = sheetOf(state, caster);
  return {
    name,
    acting: isActing(state, caster),
    badges: shownBadges(badges.filter(({ secret, text }) => !secret && !veil.isNamedIn(text))),
    tallies: tallies.map((tally) => ({ name: tally.name, text: tally.text })),
    books: books.map(({ title, casterLevel, fullCasterLevel, piles }) => ({
      title,
      casterLevel: casterLevel.value,
      fullCasterLevel,
      piles: piles.map(counted),
    })),
    spells: effects.map(({ name: spell, left }) => ({
      name: capitalised(spell),
      left: left === undefined ? 'until ended' : formatLeft(left, state),
      ending: left !== undefined && left <= roundLength(state),
    })),
    under,
  };
}

function shownFight(state: Campaign, veil: Veil): PlayersView['fight'] {
  const order = state.fight?.order.map((combatant) => ({
    name: capitalised(nameOfTarget(state, combatant)),
    count: combatant.count,
    acting: targetKey(combatant) === state.fight?.turn,
    inParty: veil.party.has(combatant.id ?? ''),
    badges: shownBadges(conditionsOn(state, combatant).map(({ name }) => ({ text: name }))),
  }));
  return order && { round: roundOf(state) ?? 1, order };
}

function around(state: Campaign, veil: Veil): PlayersView['around'] {
  const isOurs = ({ id = '' }: { id?: string }): boolean => veil.party.has(id);
  const isElsewhere = ({ caster, on, targets }: Effect): boolean =>
    !isOurs({ id: caster }) &&
    !state.creatures[caster]?.shelved &&
    !(on === 'targets' && targets.some(isOurs));
  const seated = new Set(state.fight?.order.map(targetKey));
  const conditions = state.conditions.filter(
    ({ target }) => !isOurs(target) && !seated.has(targetKey(target)),
  );
  const afflicted = [...new Set(conditions.map(({ name }) => name))].map((name) => ({
    what: capitalised(name),
    about: allOf(conditions.filter((each) => each.name === name).map(({ target }) => target.name)),
  }));
  return [
    ...state.effects
      .filter(isElsewhere)
      .map(({ name, caster }) => ({ what: capitalised(name), about: state.creatures[caster]?.name ?? '' })),
    ...afflicted,
    ...state.zones.map(({ name }) => ({ what: capitalised(name), about: 'wild zone' })),
    ...state.reminders.map(({ text, endsAt = state.clock }) => ({
      what: capitalised(text),
      about: `in ${formatLeft(endsAt - state.clock, state)}`,
    })),
  ];
}

/** A surge stays up until someone is seen to cast again, or a round has gone by. */
function freshSurges(state: Campaign, lines: readonly Line[], veil: Veil): PlayersView['surges'] {
  const isKnown = (id?: string): boolean => !veil.hidden.has(id ?? '');
  const surgesIn = ({ surges = [] }: Line): Surge[] =>
    surges.filter(({ caster, text }) => isKnown(caster) && !veil.isNamedIn(text));
  const latest = lines.findLast(
    (line) => !line.voided && (surgesIn(line).length > 0 || (line.topic === 'cast' && isKnown(line.actor))),
  );
  if (!latest || latest.session !== state.session.number) return [];
  const ended = lines[lines.indexOf(latest) + 1]?.time ?? timeOf(state);
  if (Math.abs(timeOf(state) - ended) > roundLength(state)) return [];
  return surgesIn(latest)
    .slice(-MOST_SURGES)
    .map(({ kind, caster, text }) => ({
      kind,
      caster: state.creatures[caster ?? '']?.name,
      text: veil.reworded(text),
    }));
}

/** `lines` are the latest entries. */
export function playersViewOf(whole: Campaign, lines: readonly Line[]): PlayersView {
  const veil = new Veil(whole);
  const state = knownState(whole, veil);
  return {
    campaign: state.name,
    session: sessionName(state.session),
    time: formatTime(timeOf(state)),
    fight: shownFight(state, veil),
    party: Object.values(state.creatures)
      .filter((creature) => veil.party.has(creature.id) && hasCard(creature))
      .map((caster) => shownCaster(state, caster, veil)),
    around: around(state, veil),
    surges: freshSurges(state, lines, veil),
  };
}
