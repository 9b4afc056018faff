import { eventsOf } from '../campaign/event-kind';
import { foldEntry } from '../campaign/reducer';
import {
  activeCreatures,
  nameOf,
  roundOf,
  subjectsOf,
  timeOf,
  type Campaign,
  type Creature,
} from '../campaign/state';
import type { Entry } from '../log/entry';
import { stateAfter, versionsIn, type History } from '../log/history';
import { actorOf, castersIn } from '../log/line';
import { stretchOf, type Scope, type Stretch } from '../log/scope';
import { isSurgeRolled } from '../log/surge';
import type { Work } from '../log/work';
import { SpellLost } from '../rules/cast/numbers';
import { RatedCastRolled } from '../rules/magic-rating/events';
import { actionKind } from '../rules/systems';
import { capitalised } from '../words/english';
import { extend, readingOf, type Course } from './course';
import { rollerOf, Tally, type Spread } from './dice';

export interface Mark {
  position: number;
  kind: 'surge' | 'rest';
  /** Left out when everyone rested. */
  caster?: string;
}

/** From the entry that began a spell to the one that ended it. */
export interface Span {
  from: number;
  to: number;
}

/** One caster's castings of one lasting spell. */
export interface Lane {
  caster: string;
  name: string;
  spell: string;
  spans: Span[];
}

export interface SpellCount {
  caster: string;
  spell: string;
  cast: number;
  lost: number;
}

/** The series behind every picture. They run in order of play, since a fight takes seconds and a night hours. */
export interface Pictures extends Stretch {
  /** Those who did anything, the busiest first. */
  casters: { id: string; name: string; d20: Spread; all: Spread }[];
  courses: Course[];
  marks: Mark[];
  lanes: Lane[];
  counts: SpellCount[];
  /** The session and the game time, at each grain. */
  calendar: { position: number; session: number; time: number; round?: number }[];
}

/** About as many as a picture is wide, in pairs of pixels. A longer stretch is told in this many grains. */
const GRAINS = 400;

function entryIn<Value>(map: Map<string, Value>, key: string, first: () => Value): Value {
  if (!map.has(key)) map.set(key, first());
  return map.get(key) as Value;
}

/** Takes in the entries of a stretch, one by one. */
class Survey {
  readonly #grain: number;
  readonly #courses = new Map<string, Course>();
  readonly #marks = new Map<string, Mark>();
  readonly #lanes = new Map<string, Lane>();
  readonly #running = new Map<string, Span>();
  readonly #counts = new Map<string, SpellCount>();
  readonly #tallies = new Map<string, Tally>();
  readonly #deeds = new Map<string, number>();
  readonly #calendar: Pictures['calendar'] = [];
  #position: number;

  constructor(
    private readonly state: Campaign,
    private readonly stretch: Stretch,
  ) {
    this.#position = stretch.from;
    this.#grain = Math.ceil((stretch.to - stretch.from) / GRAINS);
    this.#read(activeCreatures(state));
    this.#followSpells();
  }

  take(entry: Entry): void {
    const { state } = this;
    foldEntry(state, entry);
    if (!entry.voided) {
      const { topic } = actionKind(entry.intent.type);
      const touched = castersIn(entry);
      // A rule can change anyone's numbers without naming her.
      this.#read(
        topic === 'rule' ? activeCreatures(state) : touched.flatMap((id) => state.creatures[id] ?? []),
      );
      this.#followSpells();
      this.#mark(entry, topic === 'rest');
      if (topic === 'cast') this.#count(entry);
      for (const answer of entry.answers) {
        const roller = 'dice' in answer && state.creatures[rollerOf(answer, entry) ?? ''];
        if (roller) entryIn(this.#tallies, roller.id, () => new Tally()).add(answer);
      }
    }
    if ((this.#position - this.stretch.from) % this.#grain === 0)
      this.#calendar.push({
        position: this.#position,
        session: state.session.number,
        time: timeOf(state),
        round: roundOf(state),
      });
    this.#position += 1;
  }

  #grainOf(position: number): number {
    return Math.floor((position - this.stretch.from) / this.#grain);
  }

  #read(creatures: readonly Creature[]): void {
    const grain = this.#grainOf(this.#position);
    for (const creature of creatures) {
      for (const subject of subjectsOf(this.state, creature)) {
        const { id, class: title } = subject.book;
        const course = entryIn(this.#courses, id, () => ({
          caster: creature.id,
          name: '',
          title,
          readings: [],
        }));
        extend(course, readingOf(subject, this.#position), (position) => this.#grainOf(position) === grain);
      }
    }
  }

  /** A spell that was running before an entry reaches as far as that entry. Castings that would touch become one span. */
  #followSpells(): void {
    const position = this.#position;
    const { effects } = this.state;
    for (const [id, span] of this.#running) {
      span.to = position;
      if (!effects.some((effect) => effect.id === id)) this.#running.delete(id);
    }
    for (const { id, caster, name: spell } of effects) {
      if (this.#running.has(id)) continue;
      const { spans } = entryIn(this.#lanes, `${caster} ${spell}`, () => ({
        caster,
        name: '',
        spell,
        spans: [],
      }));
      const last = spans.at(-1);
      const span = last && position - last.to < this.#grain ? last : { from: position, to: position };
      if (span !== last) spans.push(span);
      this.#running.set(id, span);
    }
  }

  #mark({ events, intent }: Entry, isRest: boolean): void {
    const resting = isRest ? ((intent['casters'] as { id?: string }[] | undefined) ?? [{}]) : [];
    const marks = [
      ...resting.map(({ id }) => ({ kind: 'rest' as const, caster: id })),
      ...events
        .filter(isSurgeRolled)
        .map((event) => ({ kind: 'surge' as const, caster: String(event['caster']) })),
    ];
    const position = this.#position;
    for (const mark of marks)
      entryIn(this.#marks, `${this.#grainOf(position)} ${mark.kind} ${mark.caster}`, () => ({
        ...mark,
        position,
      }));
  }

  #count(entry: Entry): void {
    const [caster, spell] = [actorOf(entry), actionKind(entry.intent.type).spell?.(entry.intent)];
    if (!caster || !spell) return;
    const count = entryIn(this.#counts, `${caster} ${spell}`, () => ({ caster, spell, cast: 0, lost: 0 }));
    const failed = eventsOf(RatedCastRolled, entry.events).some(
      ({ verdict }) => verdict !== 'works' && verdict !== 'half',
    );
    count[failed || eventsOf(SpellLost, entry.events).length > 0 ? 'lost' : 'cast'] += 1;
    this.#deeds.set(caster, (this.#deeds.get(caster) ?? 0) + 1);
  }

  pictures(): Pictures {
    const { state, stretch } = this;
    for (const span of this.#running.values()) span.to = stretch.to;
    const named = <Item extends { caster: string }>(item: Item) => ({
      ...item,
      name: nameOf(state, item.caster),
    });
    const changed = [...this.#courses.values()].filter(({ readings }) => readings.length > 1);
    const lanes = [...this.#lanes.values()].map(named);
    const surges = [...this.#marks.values()].filter(
      ({ kind, caster = '' }) => kind === 'surge' && caster in state.creatures,
    );
    const ids = new Set([
      ...this.#deeds.keys(),
      ...[...changed, ...lanes, ...surges].flatMap(({ caster }) => caster ?? []),
      ...this.#tallies.keys(),
    ]);
    const casters = [...ids]
      .sort((a, b) => (this.#deeds.get(b) ?? 0) - (this.#deeds.get(a) ?? 0))
      .map((id) => {
        const tally = this.#tallies.get(id) ?? new Tally();
        return { id, name: nameOf(state, id), d20: tally.spread(20, '1d20'), all: tally.spread(10) };
      });
    const courses = [...this.#courses.values()];
    return {
      ...{ from: stretch.from, to: stretch.to, casters, lanes },
      courses: casters.flatMap(({ id }) => courses.filter(({ caster }) => caster === id).map(named)),
      marks: [...this.#marks.values()],
      counts: [...this.#counts.values()].map((count) => ({ ...count, spell: capitalised(count.spell) })),
      calendar: this.#calendar,
    };
  }
}

export async function* picturesOf(history: History, scope: Scope): Work<Pictures> {
  const { from, to } = yield* stretchOf(history, scope);
  const survey = new Survey(await stateAfter(history, from - 1), { from, to });
  let done = 0;
  for await (const versions of versionsIn(history, from, to)) {
    for (const { entry } of versions) survey.take(entry);
    yield (done += versions.length) / (to - from);
  }
  return survey.pictures();
}
