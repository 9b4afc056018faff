import { Id, Name } from '../log/entry';
import { z } from '../schema';
import { folded } from '../words/english';
import type { Campaign } from './state';

/** A tracked creature, or just a name. */
export const Target = z.object({ name: Name, id: Id.optional() });
export type Target = z.infer<typeof Target>;

export const targetKey = (target: Target): string => target.id ?? folded(target.name);
export const isSameTarget = (a: Target, b: Target): boolean => targetKey(a) === targetKey(b);
/** Each of them once. */
export const distinctTargets = (targets: readonly Target[]): Target[] => [
  ...new Map(targets.map((target) => [targetKey(target), target])).values(),
];

export const isAnyNamedTwice = (targets: readonly Target[]): boolean =>
  distinctTargets(targets).length < targets.length;

export const copyOfTarget = ({ name, id }: Target): Target => (id ? { name, id } : { name });

/** A tracked creature goes by her present name. */
export const nameOfTarget = (state: Campaign, target: Target): string =>
  state.creatures[target.id ?? '']?.name ?? target.name;
