import type { Subject } from '../../campaign/state';
import type { Target } from '../../campaign/target';
import type { Term } from '../../log/entry';
import type { Play } from '../play';
import type { CastIntent } from './intent';

/** The order of one cast. */
export const PHASES = [
  'check',
  'pay',
  'concentrate',
  'modify',
  'fix',
  'counter',
  'targets',
  'apply',
  'settle',
] as const;

export type Phase = (typeof PHASES)[number];

export interface Struck extends Target {
  /** Missed, or resisted. */
  untouched?: boolean;
  /** Left out when no save was rolled. */
  saved?: boolean;
}

/** One missile, ray or touch. */
export interface Shot {
  target?: Struck;
  missed?: boolean;
  critical?: boolean;
}

export type CastHooks = Partial<Record<Phase, (play: Play, cast: Cast) => void>>;

/** A cast on its way through the phases. Each group of fields is final after the phase it names. */
export interface Cast {
  readonly intent: CastIntent;
  /** The caster as she was before the cast. */
  readonly subject: Subject;
  /** The spell's level on her list. */
  readonly baseLevel: number;
  /** The base or heightened level. */
  readonly level: number;
  /** The base level and each metamagic feat: what has to be paid for. */
  readonly slotTerms: readonly Term[];

  /** After `pay`. */
  cost: number;
  /** After `counter`. */
  lost: boolean;

  /** After `modify`. */
  casterLevelTerms: Term[];
  levelTerms: Term[];
  /** The save DC before `saveDcTerms`, given the terms of the spell's level. */
  saveDcBase(level: readonly Term[]): Term[];
  saveDcTerms: Term[];
  extraDice: number;

  /** After `fix`. */
  casterLevel: number;
  saveDc: number;
  /** In a fight, how long until the spell takes effect. */
  castingSeconds: number;

  /** After `targets`. */
  shots: Shot[];
  targets: Struck[];

  /** After `apply`: the running spell's id, if it runs on. */
  effect?: string;
  permanent: boolean;
}

/** The hooks, for casts from one kind of book only. */
export function onlyFor(applies: (subject: Subject) => boolean, hooks: CastHooks): CastHooks {
  const guarded = Object.entries(hooks).map(([phase, hook]) => [
    phase,
    (play: Play, cast: Cast) => applies(cast.subject) && hook(play, cast),
  ]);
  return Object.fromEntries(guarded) as CastHooks;
}
