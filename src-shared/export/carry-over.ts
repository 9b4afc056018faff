import { counted, hasCard, sheetOf, type Counted, type BookSheet, type Sheet } from '../campaign/sheet';
import {
  currentCombatant,
  roundOf,
  timeOf,
  type Campaign,
  type Creature,
  type Timing,
} from '../campaign/state';
import { nameOfTarget } from '../campaign/target';
import { formatLeft } from '../campaign/time';
import { knownState } from '../players/known-state';
import type { Veil } from '../players/veil';
import { describeList } from '../rules/lists/actions';
import { listKind } from '../rules/lists/list';
import { allOf, capitalised, plural } from '../words/english';
import { closed } from './passage';

export interface CarriedBook {
  /** Such as "Wizard 7, CL 6 of 7, pool 10". */
  standing: string;
  piles: Counted[];
}

export interface CarriedCaster {
  name: string;
  hidden: boolean;
  books: CarriedBook[];
  /** Her conditions and wounds, running spells, prepared spells and items, each as a sentence. */
  facts: string[];
}

/** All that the next session begins with. */
export interface CarryOver {
  session: Campaign['session'];
  time: number;
  casters: CarriedCaster[];
  /** The fight if one is going on, what is on anyone else, and what is still to come. */
  pending: string[];
}

function carriedBook({ title, casterLevel, fullCasterLevel, limits, piles }: BookSheet): CarriedBook {
  const level = `CL ${casterLevel.value}${casterLevel.value === fullCasterLevel ? '' : ` of ${fullCasterLevel}`}`;
  const bounds = limits.map(({ text, figure }) => text.replace('#', String(figure.value)));
  return {
    standing: [title, level, ...bounds].join(', '),
    piles: piles.map(counted),
  };
}

export const pilesText = ({ piles }: CarriedBook): string =>
  piles.map(({ label, count }) => `${label}${/\d/.test(label) ? ':' : ''} ${count}`).join(', ');

const lasting = (state: Campaign, { endsAt }: Timing): string =>
  endsAt === undefined ? 'until it is ended' : `for another ${formatLeft(endsAt - state.clock, state)}`;

function running(state: Campaign, effect: Sheet['effects'][number]): string {
  const targets = effect.on === 'targets' ? effect.targets.map((target) => nameOfTarget(state, target)) : [];
  const on = targets.length > 0 ? ` on ${allOf(targets)}` : '';
  const holding = effect.points > 0 ? `, holding ${plural(effect.points, 'point')}` : '';
  return `${effect.name}${on} runs ${lasting(state, effect)}${holding}`;
}

function stillPrepared({ books }: Creature): string[] {
  return books
    .filter((book) => book.list.length > 0 && listKind(book) === 'prepared')
    .map((book) => {
      const left = book.list
        .map((listed) => ({ ...listed, count: listed.count - listed.cast }))
        .filter(({ count }) => count > 0);
      return `still prepared${books.length > 1 ? ` as ${book.class}` : ''}: ${describeList(left) || 'nothing'}`;
    });
}

const sentences = (texts: readonly string[]): string[] => texts.map((text) => closed(capitalised(text)));

function carriedCaster(state: Campaign, caster: Creature, veil?: Veil): CarriedCaster {
  const { name, badges, books, tallies, effects, under, sources } = sheetOf(state, caster);
  const facts = [
    ...badges.filter(({ secret }) => !(veil && secret)).map(({ text, about }) => `${text}. ${about}`.trim()),
    ...tallies.map((tally) => `${tally.name}: ${tally.text}`),
    ...effects.map((effect) => running(state, effect)),
    ...(under.length > 0 ? [`under ${allOf(under)}`] : []),
    ...stillPrepared(caster),
    ...sources.map((source) => `${source.name}: ${source.left}`),
  ];
  return {
    name,
    hidden: caster.hidden,
    books: books.map(carriedBook),
    facts: sentences([...new Set(facts)].filter((fact) => !veil?.isNamedInRules(fact))),
  };
}

function fighting(state: Campaign): string[] {
  const { fight } = state;
  const current = currentCombatant(state);
  if (!fight) return [];
  const order = fight.order.map((combatant) => `${nameOfTarget(state, combatant)} ${combatant.count}`);
  const turn = current ? `, and it is ${nameOfTarget(state, current)}’s turn` : '';
  return [`the fight is in round ${roundOf(state)}${turn}. Initiative: ${order.join(', ')}`];
}

function stillHidden(
  state: Campaign,
  { caster = '', spell, text }: Campaign['hiddenSurges'][number],
): string {
  const name = state.creatures[caster]?.name;
  const source = name && spell ? `${name}’s ${spell}` : (name ?? spell);
  return `a surge${source ? ` from ${source}` : ''} is still hidden: ${text}`;
}

/** With a veil, the players' own: their casters, and what they know to be pending. */
export function carryOverOf(whole: Campaign, veil?: Veil): CarryOver {
  const state = veil ? knownState(whole, veil) : whole;
  const casters = Object.values(state.creatures).filter(
    (creature) => hasCard(creature) && (!veil || veil.party.has(creature.id)),
  );
  const listed = new Set(casters.map(({ id }) => id));
  const pending = [
    ...fighting(state),
    ...state.effects
      .filter(({ caster }) => !veil && !listed.has(caster))
      .map((effect) => `${state.creatures[effect.caster]?.name}’s ${running(state, effect)}`),
    ...state.conditions
      .filter(({ target }) => !listed.has(target.id ?? ''))
      .map((each) => `${nameOfTarget(state, each.target)}: ${each.name}, ${lasting(state, each)}`),
    ...state.zones.map(({ name, inside, hidden }) => {
      const names = allOf(inside.map((target) => nameOfTarget(state, target)));
      return `${name} is a ${hidden ? 'hidden ' : ''}wild zone${names && `, with ${names} in it`}`;
    }),
    ...state.hiddenSurges.map((surge) => stillHidden(state, surge)),
    ...state.reminders
      .toSorted((a, b) => (a.endsAt ?? 0) - (b.endsAt ?? 0))
      .map(({ text, endsAt = state.clock }) => `in ${formatLeft(endsAt - state.clock, state)}: ${text}`),
  ];
  return {
    session: { ...state.session },
    time: timeOf(state),
    casters: casters.map((caster) => carriedCaster(state, caster, veil)),
    pending: sentences(pending),
  };
}
