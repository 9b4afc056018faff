import { effectOf, nameOf, type Effect } from '../../campaign/state';
import { nameOfTarget, targetKey, type Target } from '../../campaign/target';
import { lazily } from '../../remembering';
import { refTo } from '../action-kind';
import type { Cast } from '../cast/phases';
import type { Play } from '../play';
import { characterLevel, sceneOf } from '../roll-tables/row-effect';
import { isOn, type Setting } from '../system';
import { CONCENTRATION_SURGES, DISPEL_SURGES, SURGE_ON_SUBJECT, WILD_MAGIC } from './settings';
import { surge } from './surge';
import { zoneAround, zoneOfCast } from './zones';

function surges(play: Play, trigger: Setting, who: Target): boolean {
  const creature = play.before.creatures[who.id ?? ''];
  return isOn(play.before, WILD_MAGIC, creature) && isOn(play.before, trigger, creature);
}

/** A cast has one surge, however many things would set one off. */
function causeOf(play: Play, cast: Cast): string | undefined {
  const { lost, intent, subject } = cast;
  if (intent.surge === 'forced') return 'the GM’s choice';
  if (
    cast.overclocked === 'failed' ||
    lost === 'words' ||
    lost === 'reading' ||
    (lost === 'surge' && cast.boostShortfall === undefined)
  )
    return undefined;
  if (lost === 'concentration' && surges(play, CONCENTRATION_SURGES, subject.caster))
    return 'failed concentration';
  if (cast.boostShortfall !== undefined) return 'the boost';
  const zone = zoneOfCast(subject);
  if (zone && !zone.fourDice && lost !== 'concentration' && isOn(play.before, WILD_MAGIC, subject.caster))
    return zone.name;
  return lost === 'counterspell' && surges(play, DISPEL_SURGES, subject.caster)
    ? 'the counterspell'
    : undefined;
}

export function surgeOfCast(play: Play, cast: Cast): void {
  const { intent, subject } = cast;
  const cause = causeOf(play, cast);
  if (!cause) return;
  const scene = sceneOf(play, cast, 'surge');
  const counterer =
    cause === 'the counterspell' && !isOn(play.before, SURGE_ON_SUBJECT) && intent.counter?.caster;
  const zone = zoneOfCast(subject);
  const rolled = surge(play, {
    cause,
    scene: counterer
      ? {
          ...scene,
          who: counterer,
          cast: undefined,
          casterLevel: lazily(() => characterLevel(play, counterer)),
        }
      : scene,
    zone: zone?.fourDice ? undefined : zone,
    modifier: (intent.surgeModifier ?? 0) - (cast.boostShortfall ?? 0),
    hidden: intent.hiddenSurge,
    waived: intent.surge === 'waived',
  });
  if (rolled) cast.rolled.push(rolled);
}

/** A lost spell never reached the `surge` phase, so what escapes it is rolled and done here. */
export function surgeOfLostCast(play: Play, cast: Cast): void {
  if (!cast.lost) return;
  const before = cast.rolled.length;
  surgeOfCast(play, cast);
  cast.rolled[before]?.finish();
}

/** The subject of an area or a summoning is its caster. */
export function surgeOfDispel(play: Play, effect: Effect, from?: Target, by?: Target): void {
  const owner = refTo({ id: effect.caster, name: nameOf(play.before, effect.caster) });
  const subjects =
    effect.on === 'targets' ? (from ? [from] : (effectOf(play.before, effect.id) ?? effect).targets) : [];
  const who = (isOn(play.before, SURGE_ON_SUBJECT) ? undefined : by) ?? subjects[0] ?? owner;
  if (!surges(play, DISPEL_SURGES, who)) return;
  const zone = zoneAround(play.before, who);
  const { intent } = play.draft;
  surge(play, {
    cause: `dispelling ${effect.name}`,
    title: `surge on ${nameOfTarget(play.before, who)}`,
    zone: zone?.fourDice ? undefined : zone,
    modifier: Number(intent['surgeModifier'] ?? 0),
    hidden: intent['hiddenSurge'] === true,
    waived: intent['surge'] === 'waived',
    scene: {
      key: `surge/${effect.id}/${targetKey(who)}`,
      ...{ who, level: effect.level, area: effect.on === 'nobody' },
      targets: effect.on === 'caster' ? [owner] : subjects,
      casterLevel: lazily(() => characterLevel(play, who)),
    },
  })?.finish();
}
