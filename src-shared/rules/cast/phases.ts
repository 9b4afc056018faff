import type { MetamagicFeat } from '../../campaign/book';
import type { Subject } from '../../campaign/state';
import type { Target } from '../../campaign/target';
import type { Term } from '../../log/entry';
import type { Play } from '../play';
import type { Check, Checked } from './checks';
import type { CastIntent } from './intent';

/** The order of one cast. */
export const PHASES = [
  'check',
  'pay',
  'concentrate',
  'overclock',
  'boost',
  'waver',
  'modify',
  'limit',
  'fix',
  'counter',
  'surge',
  'targets',
  'fumble',
  'critical',
  'apply',
  'wound',
  'aftermath',
  'settle',
] as const;

export type Phase = (typeof PHASES)[number];

/** The d20 that decides whether a spell takes hold: the target's save, or the caster's roll in its place. */
export interface Contest {
  by: 'target' | 'caster';
  check: Check;
  result?: Checked;
  /** How far short of the DC the save fell, or would have. */
  margin?: number;
  /** One die serves every target. */
  shared?: true;
  /** Whether the second roll, once it is made, went the caster's way. */
  confirmed?: boolean;
}

export interface Struck extends Target {
  /** She was not aimed at, so no attack is rolled, and her save can be neither critical nor a fumble. */
  astray?: true;
  /** A surge put her under the spell, with no resistance and no save. */
  helpless?: true;
  /** Missed, or resisted. */
  untouched?: boolean;
  contest?: Contest;
  /** Left out when no save was rolled. */
  saved?: boolean;
  /** What a critical hit doubles for her. */
  doubled?: 'amount' | 'penalty' | 'duration';
  /** Her damage or healing, when that was rolled. */
  taken?: number;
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
  /** The base level and each metamagic feat: what has to be paid for. */
  readonly slotTerms: readonly Term[];
  /** Ends the key of each of its dice, when an entry holds several casts. */
  readonly mark: string;

  /** After `pay`. */
  cost: number;
  refund?: () => void;

  /** After `boost`. `level` is the base or heightened level. */
  level: number;
  overclocked?: 'held' | 'failed';
  /** How much the boost check failed by, or 0. Left out when no boost was tried. */
  boostShortfall?: number;

  /** After `limit`. */
  casterLevelBase: Term[];
  casterLevelTerms: Term[];
  levelTerms: Term[];
  /** The save DC before `saveDcTerms`, given the terms of the spell's level. */
  saveDcBase(level: readonly Term[]): Term[];
  saveDcTerms: Term[];
  extraDice: number;
  contest(play: Play, cast: Cast, target: Struck): Contest;
  /** What a natural 20 on a touch attack can double besides damage. */
  anyHitThreatens: boolean;
  /** A critical hit doubles the total, instead of rolling the dice again. */
  doublesTotal: boolean;

  /** After `fix`. The caster level is 0 until then. */
  casterLevel: number;
  saveDc: number;
  /** In a fight, how long until the spell takes effect. */
  castingSeconds: number;

  /** After `surge`: what the spell was lost to. */
  lost?: 'reading' | 'words' | 'concentration' | 'overclocking' | 'boost' | 'surge' | 'counterspell';

  /** After `fumble`, since a row of any table can change them. */
  metamagic: MetamagicFeat[];
  energy?: string;
  halved: boolean;
  /** What a hidden surge changed, and the players are not to read: the feats that it added, and the cost before it. */
  unseen?: { feats?: string[]; cost?: number };
  /** It went `elsewhere`, or was `withheld`, so that it does nothing for now. */
  diverted?: 'elsewhere' | 'withheld';
  shots: Shot[];
  targets: Struck[];
  /** The tables that it has rolled on, and what their rows have left to do once the spell is over. */
  rolled: { table: string; finish(): void }[];

  /** After `aftermath`: the running spell's id, if it runs on. */
  effect?: string;
  permanent: boolean;
}

/** The hooks, for some casters or some kinds of book only. */
export function onlyFor(applies: (subject: Subject) => boolean, hooks: CastHooks): CastHooks {
  const guarded = Object.entries(hooks).map(([phase, hook]) => [
    phase,
    (play: Play, cast: Cast) => applies(cast.subject) && hook(play, cast),
  ]);
  return Object.fromEntries(guarded) as CastHooks;
}
