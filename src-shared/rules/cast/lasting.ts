import { figureOf } from '../../campaign/figure';
import { idsOf, type Effect } from '../../campaign/state';
import { copyOfTarget } from '../../campaign/target';
import { formatSpan, secondsIn, type Calendar } from '../../campaign/time';
import { notation } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { formatDuration, parseDuration } from '../../spells/duration';
import { allowsSave, isPlaced } from '../../spells/nature';
import { abilityChange, atLevel, type Duration } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { castingOf, DurationRolled, EffectStarted } from '../table/effects';
import { STOPS_CASTING } from '../table/conditions';
import { ReminderSet } from '../table/timers';
import { multipleOf, shapedName } from './metamagic';
import { withMetamagic } from './amounts';
import { castName, durationOf } from './intent';
import type { Cast, Struck } from './phases';
import { cameToNothing, escaped } from './saves';

function askDuration(play: Play, { intent, mark }: Cast): Duration {
  const duration = durationOf(intent);
  if (duration.kind !== 'unknown') return duration;
  const reply = play.ask({
    key: `duration${mark}`,
    label: `How long does ${intent.spell.name} last?`,
    example: '10 min, 1 round/level or instant',
    accepts: (text) => (parseDuration(text)?.kind ?? 'unknown') !== 'unknown',
  });
  return (reply && parseDuration(reply)) || duration;
}

/** With metamagic and without. Nothing when the dice are skipped: the spell then runs until the GM ends it. */
function secondsOf(
  play: Play,
  cast: Cast,
  duration: Duration & { kind: 'timed' },
): { shaped: number; plain: number } | undefined {
  const { unit, amount } = duration;
  let units: number | undefined = atLevel(amount, cast.casterLevel);
  if (duration.dice) {
    const { times = 1, ...dice } = duration.dice;
    const [key, label] = [`duration/dice${cast.mark}`, `Duration in ${unit}s`];
    const found = withMetamagic(cast, dice, 0, () => {
      const roll = play.roll({
        key,
        label,
        dice,
        bonus: 0,
        roller: cast.subject.caster.id,
      })?.total;
      if (roll !== undefined) play.emit(DurationRolled, { key, dice: notation(dice), roll });
      return roll;
    });
    const rolled = play.outcome(key, label, found);
    units = rolled === undefined ? undefined : units + rolled * times;
  }
  if (units === undefined) return undefined;
  units = Math.max(1, units);
  const terms = [
    { label: `${capitalised(formatDuration(duration))}, at CL ${cast.casterLevel}`, amount: units },
    { label: 'Metamagic', amount: Math.ceil(units * multipleOf(cast, 'duration')) - units },
  ];
  return {
    shaped: play.explain(`Duration in ${unit}s`, figureOf(terms)) * secondsIn(unit, play.before),
    plain: units * secondsIn(unit, play.before),
  };
}

/** Corrected to another spell or caster, a cast starts another effect, which the old one's ending must not end. */
const effectId = (play: Play, { subject, intent, mark }: Cast, part = 'spell'): string =>
  play.idAbout(part, `${subject.caster.id} ${intent.spell.name}${mark}`);

/** The length of a duration that needs no dice. */
export const plainSeconds = (
  duration: Duration,
  casterLevel: number,
  calendar: Calendar,
): number | undefined =>
  duration.kind === 'timed' && !duration.dice
    ? Math.max(1, atLevel(duration.amount, casterLevel)) * secondsIn(duration.unit, calendar)
    : undefined;

/** With no target named, only a spell that she could want on herself is taken to be. */
function whoseEffect({ intent: { spell }, targets, diverted }: Cast): Effect['on'] {
  const { aim, attack, imposes } = spell;
  if (targets.length > 0) return aim?.kind === 'effect' && !attack && !imposes ? 'nobody' : 'targets';

  const hostile =
    allowsSave(spell) ||
    attack !== undefined ||
    (imposes !== undefined && STOPS_CASTING.includes(imposes.name));
  return isPlaced(spell) || hostile || diverted ? 'nobody' : 'caster';
}

const heldBy = (cast: Cast): Struck[] => cast.targets.filter((target) => !escaped(cast, target));

/** With `apart`, it is the part of the spell that those targets are under. The last one started holds the points. */
export function startEffect(
  play: Play,
  cast: Cast,
  seconds?: number,
  targets = heldBy(cast),
  apart?: string,
): void {
  const { intent, subject } = cast;
  const { imposes } = intent.spell;
  const duration = durationOf(intent);
  // A caster can always stop concentrating.
  const concentrating =
    (duration.kind === 'open' && duration.until === 'concentration') ||
    (duration.kind === 'timed' && duration.unless === 'concentration');
  cast.effect = effectId(play, cast, apart);
  play.emit(EffectStarted, {
    effect: cast.effect,
    ...idsOf(subject),
    name: shapedName(intent.spell.name, {
      metamagic: cast.metamagic.filter(({ adjective }) => !cast.unseen?.feats?.includes(adjective)),
      heighten: cast.level > cast.baseLevel ? cast.level : undefined,
    }),
    level: cast.level,
    casterLevel: cast.casterLevel,
    targets: targets.map(copyOfTarget),
    apart: apart ? true : undefined,
    on: whoseEffect(cast),
    imposes:
      imposes?.change && targets[0]?.doubled === 'penalty'
        ? abilityChange(imposes.change.ability, 2 * imposes.change.amount)
        : imposes,
    casting: cast.castingSeconds || undefined,
    innate: subject.book.source?.kind === 'supernatural' || undefined,
    seconds,
    dismissible: concentrating || (intent.spell.dismissible ?? false),
  });
}

export function runOn(play: Play, cast: Cast): void {
  if (cast.castingSeconds > 0) {
    const text = `${cast.subject.caster.name}’s ${castName(cast.intent)} takes effect`;
    play.emit(ReminderSet, {
      reminder: castingOf(effectId(play, cast)),
      text,
      seconds: cast.castingSeconds,
      passing: true,
    });
  }
  if (cameToNothing(cast)) return;
  const duration = askDuration(play, cast);
  cast.permanent = duration.kind === 'permanent';
  if (duration.kind === 'instantaneous') return;
  const length = duration.kind === 'timed' ? secondsOf(play, cast, duration) : undefined;
  if (duration.kind !== 'unknown')
    play.facts.push(length ? formatSpan(length.shaped, play.before) : formatDuration(duration));
  if (cast.permanent) return;

  const held = heldBy(cast);
  const partOf = ({ doubled }: Struck) => (doubled === 'amount' ? undefined : doubled);
  const parts = ([undefined, 'penalty', 'duration'] as const).filter((part) =>
    held.some((each) => partOf(each) === part),
  );
  for (const part of parts.length > 0 ? parts : [undefined]) {
    // Multipliers add up, so a critical hit triples an extended spell.
    const seconds = length && length.shaped + (part === 'duration' ? length.plain : 0);
    const left = seconds && Math.min(LIMITS.seconds, seconds + cast.castingSeconds - (cast.intent.ago ?? 0));
    const targets = held.filter((target) => partOf(target) === part);
    if ((left ?? 1) > 0) startEffect(play, cast, left, targets, part === parts[0] ? undefined : part);
  }
}
