import type { RollTable } from '../../campaign/roll-table';
import type { Subject } from '../../campaign/state';
import { copyOfTarget, nameOfTarget, type Target } from '../../campaign/target';
import type { Dice } from '../../dice/dice';
import { lazily } from '../../remembering';
import { isHostile, isPlaced } from '../../spells/nature';
import { refTo } from '../action-kind';
import type { Cast, Struck } from '../cast/phases';
import type { Working } from '../magic-rating/working';
import type { Play } from '../play';
import { characterLevelOf } from '../table/casters';
import { StatsNoted } from '../table/noted';

/** What a row acts on. */
export interface Scene {
  /** The key of the table's die. The row's own dice extend it. */
  key: string;
  /** Whom the row calls "the caster". */
  who: Target;
  /** The spell's level. */
  level: number;
  /** For the spells that a row copies. */
  casterLevel(): number;
  targets: readonly Target[];
  area: boolean;
  /** Left out when no spell is being cast. */
  cast?: Cast;
  /** The Magic Rating spells that misfired. */
  rated?: { subject: Subject; workings: readonly Working[] };
  /** The targets who keep their own saves if the spell goes astray. */
  spared?: readonly Struck[];
  /** A row that sends the spell astray sets it off, although it was lost. */
  discharges?: true;
}

/** The work of a row, which the GM can give to a row of her own. */
export interface RowEffect {
  id: string;
  /** As the table editor lists it. */
  name: string;
  /** Why the nature of the spell rules it out. */
  lacks?(scene: Scene): string | undefined;
  /** Changes the spell while it is being cast. */
  during?(play: Play, cast: Cast, scene: Scene): void;
  /** Follows the spell. */
  after?(play: Play, scene: Scene): void;
  /** What comes of it is still for the GM to tell. */
  narrated?: true;
}

type PrintedRow = readonly [low: number, high: number, text: string, effect?: RowEffect];

/** One of our own tables, written as it is printed, with the effects that it uses. */
export const printed = (
  name: string,
  dice: Dice,
  rows: readonly PrintedRow[],
): { table: RollTable; effects: RowEffect[] } => ({
  table: {
    name,
    dice,
    rows: rows.map(([low, high, text, effect]) => ({
      low,
      high,
      text,
      ...(effect && { effect: effect.id }),
    })),
  },
  effects: rows.flatMap(([, , , effect]) => effect ?? []),
});

/** Asked for only when a row needs it, and then remembered. */
export function characterLevel(play: Play, who: Target): number {
  const known = characterLevelOf(play.state, who);
  if (known) return known;
  const label = `${nameOfTarget(play.before, who)}’s character level or Hit Dice`;
  const reply = play.ask({
    key: `level/${who.id ?? who.name}`,
    label,
    example: '5',
    accepts: (text) => /^[1-9]\d?$/.test(text),
  });
  if (reply)
    play.emit(StatsNoted, { target: copyOfTarget(who), stats: { level: Number(reply) }, quiet: true });
  return Number(reply ?? 1);
}

/** A spell with no target named is on its caster, unless it is aimed at others or at a place. */
function targetsOf({ targets, intent: { spell }, subject }: Cast): Target[] {
  if (targets.length > 0) return targets.map(copyOfTarget);
  return isHostile(spell) || isPlaced(spell) ? [] : [refTo(subject.caster)];
}

export function sceneOf(play: Play, cast: Cast, key: string): Scene {
  const who = refTo(cast.subject.caster);
  const { aim, attack, amount } = cast.intent.spell;
  return {
    ...{ key, who, cast, level: cast.level, targets: targetsOf(cast) },
    casterLevel: lazily(() => characterLevel(play, who)),
    area: aim?.kind === 'area' || (aim?.kind === 'effect' && !attack && !amount?.times),
  };
}

/** The reason that a row which changes a spell has none to change. */
export const lacksSpell = ({ cast }: Scene): string | undefined =>
  !cast ? 'no spell is being cast' : cast.lost ? 'the spell is lost' : undefined;

export const lacksTargets = ({ targets }: Scene): string | undefined =>
  targets.length > 0 ? undefined : 'the spell has no named target';
export const lacksArea = ({ area }: Scene): string | undefined =>
  area ? undefined : 'the spell has no area';
export const lacksBoth = (scene: Scene): string | undefined =>
  lacksArea(scene) && lacksTargets(scene) && 'the spell has neither an area nor a named target';
