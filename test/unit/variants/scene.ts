import { readLine } from '@shared/commands/parse';
import { sum } from '@shared/dice/dice';
import { seededDice } from '@shared/dice/seeded';
import { draftOf, giving } from '@shared/rules/draft';
import { resolve } from '@shared/rules/resolve';
import { conditionsOn } from '@shared/rules/table/conditions';
import { play } from '../../support/play';

export const ILSE = 'add Ilse wizard 7 int 18 points';

/** Plays the script with those rules switched on. */
export const under = (rules, script) =>
  play([...rules.split(', ').map((rule) => `rule ${rule} on`), script].join('\n'));

export const all = ({ entry }, type) => entry.events.filter((event) => event.type === type);
export const last = (scene, type) => all(scene, type).at(-1);
export const traced = ({ entry }, label) => sum(entry.trace[label].map(({ amount }) => amount));

/** Her conditions, each with its seconds left. */
export function conditions({ state }, name) {
  const target = Object.values(state.creatures).find((each) => each.name === name) ?? { name };
  return Object.fromEntries(
    conditionsOn(state, target).map(({ name, endsAt }) => [name, endsAt ? endsAt - state.clock : 'open']),
  );
}

/** The line with only the dice that it gives, as the preview sees it. */
export function foresee({ state }, line) {
  const { order, error } = readLine(state, line);
  if (error) throw new Error(error);
  const draft = giving(state, draftOf('etry', order.intent), order.given ?? {}, seededDice(1));
  if (typeof draft === 'string') throw new Error(draft);
  return { ...resolve(state, draft), draft };
}

export const asked = (scene, line) =>
  foresee(scene, line).questions.map(({ question }) => question.key.split('/')[0]);
export const oddsOf = (scene, line) =>
  Object.fromEntries(
    foresee(scene, line).odds.map(({ label, chance }) => [label, Number((100 * chance).toFixed(4))]),
  );
