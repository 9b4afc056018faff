import { defineEvent } from '../../campaign/event-kind';
import type { Campaign, Subject, Zone } from '../../campaign/state';
import { copyOfTarget, isSameTarget, nameOfTarget, Target } from '../../campaign/target';
import { ZoneSpec } from '../../campaign/zone';
import { LIMITS } from '../../limits';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, folded, signed } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { defineAction } from '../action-kind';
import type { Play } from '../play';
import { tableNamed } from '../roll-tables/tables';
import { asStored } from '../stored';
import { requireRule } from '../system';
import { WILD_MAGIC } from './settings';

export const zoneAround = ({ zones }: Campaign, target: Target): Zone | undefined =>
  zones.find(({ inside }) => inside.some((each) => isSameTarget(each, target)));

/** A supernatural ability does not stir a zone. */
export const zoneOfCast = ({ state, caster, book }: Subject): Zone | undefined =>
  book.source?.kind === 'supernatural' ? undefined : zoneAround(state, caster);

export function describeZone({ table, modifier, fourDice, hidden }: ZoneSpec): string {
  const told = [
    fourDice ? '4d6 surges' : table && `rolls on ${table}`,
    !fourDice && modifier && `at ${signed(modifier)}`,
    hidden && 'hidden from the players',
  ];
  return told.filter(Boolean).join(', ');
}

/** Without a `spec`, the zone is gone. */
export const ZoneSet = defineEvent(
  'ZoneSet',
  { zone: Id, spec: ZoneSpec.optional() },
  {
    evolve(state, { zone: id, spec }) {
      const place = state.zones.findIndex((zone) => zone.id === id);
      const zones = spec ? [{ ...asStored(spec), id, inside: state.zones[place]?.inside ?? [] }] : [];
      state.zones.splice(place < 0 ? state.zones.length : place, 1, ...zones);
    },
    tell: ({ spec }) => (spec && describeZone(spec) ? [describeZone(spec)] : undefined),
  },
);

/** A creature stands in one zone at a time. Without a `zone`, they are in none. */
export const ZoneCrossed = defineEvent(
  'ZoneCrossed',
  { zone: Id.optional(), targets: z.array(Target) },
  {
    evolve({ zones }, { zone: id, targets }) {
      for (const zone of zones) {
        const others = zone.inside.filter((each) => !targets.some((target) => isSameTarget(each, target)));
        zone.inside = zone.id === id ? [...others, ...targets.map(copyOfTarget)] : others;
      }
    },
  },
);

const findZone = (play: Play, id: string, name: string): Zone | undefined =>
  play.before.zones.find((zone) => zone.id === id) ?? play.cannot(`There is no wild zone called ${name}.`);

/** With `zone`, it changes that one. */
export const setZone = defineAction(
  'zone',
  { zone: Id.optional(), spec: ZoneSpec },
  {
    topic: 'surge',
    label: ({ spec }) => `the zone ${spec.name}`,
    headline: ({ zone, spec }) => [
      { name: capitalised(spec.name) },
      zone ? ', a wild zone, is changed' : ' is a wild zone',
    ],
    resolve(play, { zone, spec }) {
      if (zone && !findZone(play, zone, spec.name)) return;
      if (play.before.zones.some(({ id, name }) => id !== zone && folded(name) === folded(spec.name)))
        return play.cannot(`There is already a wild zone called ${spec.name}.`);
      if (spec.table && !tableNamed(play.before, play.rules, spec.table))
        return play.cannot(`There is no table called ${spec.table}.`);
      if (!zone && !spec.fourDice) requireRule(play, WILD_MAGIC);
      play.secretly(spec.hidden ?? false, () =>
        play.emit(ZoneSet, { zone: zone ?? play.idFor('zone'), spec }),
      );
    },
  },
);

export const removeZone = defineAction(
  'remove-zone',
  { zone: Id, name: Name },
  {
    topic: 'surge',
    label: ({ name }) => `removing ${name}`,
    headline: ({ name }) => [{ name: capitalised(name) }, ' is no longer a wild zone'],
    resolve(play, { zone, name }) {
      play.secretly(findZone(play, zone, name)?.hidden ?? false, () => play.emit(ZoneSet, { zone }));
    },
  },
);

export const crossZone = defineAction(
  'cross',
  {
    zone: Id,
    name: Name,
    targets: z.array(Target).min(1).max(LIMITS.targets),
    leaving: z.literal(true).optional(),
  },
  {
    topic: 'surge',
    label: ({ name, leaving }) => `${leaving ? 'leaving' : 'entering'} ${name}`,
    headline: ({ name, targets, leaving }, state) => [
      ...namesPhrase(targets.map((target) => nameOfTarget(state, target))),
      ` ${leaving ? 'leave' : 'enter'}${targets.length > 1 ? '' : 's'} ${name}`,
    ],
    resolve(play, { zone: id, name, targets, leaving }) {
      const zone = findZone(play, id, name);
      if (!zone) return;
      const outside = leaving && targets.find((target) => zoneAround(play.before, target) !== zone);
      if (outside) return play.cannot(`${outside.name} is not in ${name}.`);
      play.secretly(zone.hidden ?? false, () =>
        play.emit(ZoneCrossed, { zone: leaving ? undefined : id, targets }),
      );
    },
  },
);
