import type { Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import type { Play } from '../play';
import type { CastIntent, Target } from './intent';

/** The order of one cast. A lost spell goes straight to `settle`. */
export const PHASES = ['check', 'pay', 'concentrate', 'modify', 'fix', 'targets', 'apply', 'settle'] as const;

export type CastHooks = Partial<Record<(typeof PHASES)[number], (play: Play, cast: Cast) => void>>;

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
  /** After `concentrate`. */
  lost: boolean;

  /** After `modify`. */
  casterLevelTerms: Term[];
  levelTerms: Term[];
  saveDcTerms: Term[];
  extraDice: number;

  /** After `fix`. */
  casterLevel: number;
  saveDc: number;

  /** After `targets`. `saved` is left out when no save was rolled. */
  targets: (Target & { saved?: boolean })[];

  /** After `apply`: the running spell's id, if it runs on. */
  effect?: string;
  permanent: boolean;
}
