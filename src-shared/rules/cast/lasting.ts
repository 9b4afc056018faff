import { figureOf } from '../../campaign/figure';
import { idsOf, type Effect } from '../../campaign/state';
import { copyOfTarget } from '../../campaign/target';
import { formatSpan, SECONDS_IN } from '../../campaign/time';
import { notation } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { formatDuration, parseDuration } from '../../spells/duration';
import { atLevel, type Duration } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { castingOf, DurationRolled, EffectStarted } from '../table/effects';
import { STOPS_CASTING } from '../table/conditions';
import { ReminderSet } from '../table/timers';
import { multipleOf } from './metamagic';
import { withMetamagic } from './amounts';
import { castName } from './intent';
import type { Cast } from './phases';
import { allowsSave, cameToNothing, escaped } from './saves';

function durationOf(play: Play, { intent }: Cast): Duration {
  const duration = intent.duration ?? intent.spell.duration;
  if (duration.kind !== 'unknown') return duration;
  const reply = play.ask({
    key: 'duration',
    label: `How long does ${intent.spell.name} last?`,
    example: '10 min, 1 round/level or instant',
    accepts: (text) => (parseDuration(text)?.kind ?? 'unknown') !== 'unknown',
  });
  return (reply && parseDuration(reply)) || duration;
}

/** Nothing when the duration's dice are skipped: the spell then runs until the GM ends it. */
function secondsOf(play: Play, cast: Cast, duration: Duration & { kind: 'timed' }): number | undefined {
  const { unit, amount } = duration;
  let units: number | undefined = atLevel(amount, cast.casterLevel);
  if (duration.dice) {
    const { times = 1, ...dice } = duration.dice;
    const label = `Duration in ${unit}s`;
    const found = withMetamagic(cast, dice, 0, () => {
      const roll = play.roll({
        key: 'duration/dice',
        label,
        dice,
        bonus: 0,
        roller: cast.subject.caster.id,
      })?.total;
      if (roll !== undefined) play.emit(DurationRolled, { dice: notation(dice), roll });
      return roll;
    });
    const rolled = play.outcome('duration/dice', label, found);
    units = rolled === undefined ? undefined : units + rolled * times;
  }
  if (units === undefined) return undefined;
  units = Math.max(1, units);
  const terms = [
    { label: `${capitalised(formatDuration(duration))}, at CL ${cast.casterLevel}`, amount: units },
    { label: 'Metamagic', amount: Math.ceil(units * multipleOf(cast.intent, 'duration')) - units },
  ];
  return play.explain(`Duration in ${unit}s`, figureOf(terms)) * SECONDS_IN[unit];
}

/** Corrected to another spell or caster, a cast starts another effect, which the old one's ending must not end. */
const fingerprint = (text: string): string =>
  [...text].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 36 ** 6, 0).toString(36);

const effectId = (play: Play, { subject, intent }: Cast): string =>
  play.idFor(`spell${fingerprint(`${subject.caster.id} ${intent.spell.name}`)}`);

/** With no target named, only a spell that she could want on herself is taken to be. */
function whoseEffect({ intent: { spell }, targets }: Cast): Effect['on'] {
  const { aim, attack, imposes } = spell;
  if (targets.length > 0) return aim?.kind === 'effect' && !attack && !imposes ? 'nobody' : 'targets';
  const placed = aim?.kind === 'area' || aim?.kind === 'effect';
  const hostile =
    allowsSave(spell) ||
    attack !== undefined ||
    (imposes !== undefined && STOPS_CASTING.includes(imposes.name));
  return placed || hostile ? 'nobody' : 'caster';
}

export function startEffect(play: Play, cast: Cast, seconds?: number): void {
  const { intent, subject } = cast;
  const duration = intent.duration ?? intent.spell.duration;
  // A caster can always stop concentrating.
  const concentrating =
    (duration.kind === 'open' && duration.until === 'concentration') ||
    (duration.kind === 'timed' && duration.unless === 'concentration');
  cast.effect = effectId(play, cast);
  play.emit(EffectStarted, {
    effect: cast.effect,
    ...idsOf(subject),
    name: castName(intent),
    casterLevel: cast.casterLevel,
    targets: cast.targets.filter((target) => !escaped(cast, target)).map(copyOfTarget),
    on: whoseEffect(cast),
    imposes: intent.spell.imposes,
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
  const duration = durationOf(play, cast);
  cast.permanent = duration.kind === 'permanent';
  if (duration.kind === 'instantaneous') return;
  const seconds = duration.kind === 'timed' ? secondsOf(play, cast, duration) : undefined;
  if (duration.kind !== 'unknown')
    play.facts.push(seconds === undefined ? formatDuration(duration) : formatSpan(seconds));
  const left =
    seconds === undefined
      ? undefined
      : Math.min(LIMITS.seconds, seconds + cast.castingSeconds - (cast.intent.ago ?? 0));
  if (!cast.permanent && (left ?? 1) > 0) startEffect(play, cast, left);
}
