import { openedBook } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import { freshStudy } from '../../campaign/rated';
import type { Campaign, Creature } from '../../campaign/state';
import { LIMITS } from '../../limits';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { allOf, folded } from '../../words/english';
import { namesPhrase } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import { asStored } from '../stored';
import { CasterChanged, checkName, isPresent, standing, tellStanding } from './casters';
import { StatsNoted, statsOf } from './noted';

export const groupsOf = (state: Campaign): string[] => [
  ...new Set(Object.values(state.creatures).flatMap(({ group }) => group || [])),
];

export const membersOf = (state: Campaign, group: string): Creature[] =>
  Object.values(state.creatures).filter(
    (creature) => creature.group && folded(creature.group) === folded(group),
  );

export const CastersArranged = defineEvent(
  'CastersArranged',
  { casters: z.array(Id), ...standing },
  {
    evolve(state, { casters, ...changes }) {
      for (const caster of casters) CasterChanged.evolve?.(state, { caster, ...changes });
    },
  },
);

/** Shelves, hides or groups several creatures as one step. */
export const arrange = defineAction(
  'arrange',
  { casters: z.array(Ref).min(1), ...standing },
  {
    topic: 'caster',
    label: (intent) =>
      `${intent.casters.length > 1 ? 'group' : intent.casters[0]?.name} ${allOf(tellStanding(intent))}`,
    headline: (intent, state) => [
      ...namesPhrase(intent.casters.map((ref) => called(state, ref))),
      `: ${allOf(tellStanding(intent))}`,
    ],
    resolve(play, { casters, shelved, hidden, npc, group, dice }) {
      const present = casters.filter((ref) => isPresent(play, ref)).map(({ id }) => id);
      play.emit(CastersArranged, { casters: present, shelved, hidden, npc, group, dice });
    },
  },
);

/** The copy is rested, and has the original's classes, lists and items. */
export const CasterCopied = defineEvent(
  'CasterCopied',
  { caster: Id, name: Name, original: Id },
  {
    evolve(state, { caster: id, name, original }) {
      const found = state.creatures[original];
      if (!found) return;
      const { rest, formerNames, ...model } = asStored(found);
      const renewed = (books: Creature['books'], mark: string) =>
        books.map((book, index) => ({
          ...openedBook(`${id}.${mark}${index}`, book),
          modifiers: book.modifiers,
          list: book.list.map((listed) => ({ ...listed, cast: 0 })),
        }));
      const [books, sources] = [renewed(model.books, 'b'), renewed(model.sources, 's')];
      state.creatures[id] = {
        ...model,
        id,
        name,
        books,
        sources,
        fatigue: 'fresh',
        reservesUsed: 0,
        wildPointsUsed: 0,
        ...(model.study && { study: freshStudy(state.clock, model.study.spellbook) }),
        shelved: false,
      };
    },
  },
);

/** The next `count` free names in the series "Cultist 2", "Cultist 3". */
export function copyNames(state: Campaign, name: string, count: number): string[] {
  const stem = name.replace(/ \d+$/, '');
  const taken = new Set(Object.values(state.creatures).map((creature) => folded(creature.name)));
  const names: string[] = [];
  for (let number = 2; names.length < Math.min(count, LIMITS.targets + 1); number++) {
    if (!taken.has(folded(`${stem} ${number}`))) names.push(`${stem} ${number}`);
  }
  return names;
}

export const copyCaster = defineAction(
  'copy',
  { caster: Ref, copies: z.array(Name).min(1).max(LIMITS.targets) },
  {
    topic: 'caster',
    label: ({ caster }) => `copying ${caster.name}`,
    headline: ({ caster, copies }, state) => [
      { name: called(state, caster) },
      ' is copied as ',
      ...namesPhrase(copies),
    ],
    resolve(play, { caster: original, copies }) {
      if (!play.caster(original)) return;
      const stats = statsOf(play.before, original);
      for (const [index, name] of copies.entries()) {
        const id = play.idFor(`copy${index}`);
        checkName(play, name);
        play.emit(CasterCopied, { caster: id, name, original: original.id });
        if (Object.keys(stats).length > 0)
          play.emit(StatsNoted, { target: { id, name }, stats, quiet: true });
      }
    },
  },
);
