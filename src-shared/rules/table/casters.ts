import { BookEdit, BookSpec } from '../../campaign/book';
import { ABILITIES } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import type { Campaign, Creature } from '../../campaign/state';
import type { Target } from '../../campaign/target';
import { sum } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { capitalised, folded } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import { asStored } from '../stored';
import { changeBook, openBook } from './books';
import { noted, Stats, StatsNoted } from './noted';

export const standing = {
  shelved: z.boolean().optional(),
  hidden: z.boolean().optional(),
  npc: z.boolean().optional(),
  group: z.string().max(LIMITS.nameLength).optional(),
  dice: z.enum(['table', 'app']).optional(),
};

export const traits = {
  abilities: z.partialRecord(z.enum(ABILITIES), z.int().min(1).max(99)).optional(),
  feats: z.record(z.string().regex(/^[a-z]+( [a-z]+)*$/), z.int().min(0).max(20)).optional(),
  ...standing,
};
const Changes = z.object({ name: Name.optional(), ...traits });

export const CasterAdded = defineEvent(
  'CasterAdded',
  { caster: Id, name: Name },
  {
    evolve(state, { caster: id, name }) {
      state.creatures[id] = {
        ...{ id, name, abilities: {}, feats: {}, books: [], sources: [], recentSpells: [] },
        ...{ fatigue: 'fresh', reservesUsed: 0, wildPointsUsed: 0, settings: {} },
        ...{ shelved: false, hidden: false, npc: false, group: '', dice: 'table' },
      };
    },
  },
);

export const CasterChanged = defineEvent(
  'CasterChanged',
  { caster: Id, ...Changes.shape },
  {
    evolve(state, { caster: id, abilities, feats, ...change }) {
      const caster = state.creatures[id];
      if (!caster) return;
      if (change.name && change.name !== caster.name)
        caster.formerNames = [...new Set([...(caster.formerNames ?? []), caster.name])];
      caster.name = change.name ?? caster.name;
      caster.shelved = change.shelved ?? caster.shelved;
      caster.hidden = change.hidden ?? caster.hidden;
      caster.npc = change.npc ?? caster.npc;
      caster.group = change.group ?? caster.group;
      caster.dice = change.dice ?? caster.dice;
      Object.assign(caster.abilities, abilities);
      Object.assign(caster.feats, feats);
    },
    tell({ name, abilities = {}, feats = {}, ...change }) {
      const told = [
        name && `now called ${name}`,
        ...ABILITIES.map((each) => abilities[each] && `${capitalised(each)} ${abilities[each]}`),
        ...Object.entries(feats).map(([feat, times]) => {
          const title = feat.split(' ').map(capitalised).join(' ');
          return times === 0 ? `no ${title}` : times === 1 ? title : `${title} ×${times}`;
        }),
        ...tellStanding(change),
      ].filter(Boolean);
      return told.length > 0 ? [told.join(', ')] : undefined;
    },
  },
);

export function tellStanding({ shelved, hidden, npc, group, dice }: z.infer<typeof Changes>): string[] {
  const told = [
    shelved !== undefined && (shelved ? 'shelved' : 'back at the table'),
    hidden !== undefined && (hidden ? 'hidden from the players' : 'known to the players'),
    npc !== undefined && (npc ? 'an NPC' : 'a player character'),
    group !== undefined && (group ? `in the group ${group}` : 'in no group'),
    dice && (dice === 'app' ? 'dice rolled by the app' : 'dice rolled at the table'),
  ];
  return told.filter((each) => typeof each === 'string');
}

export const creatureNamed = (state: Campaign, name: string): Creature | undefined => {
  const wanted = folded(name);
  return Object.values(state.creatures).find((creature) => folded(creature.name) === wanted);
};

export function checkName(play: Play, name: string, self?: string): void {
  const other = creatureNamed(play.before, name);
  if (other && other.id !== self) play.cannot(`${other.name} is already in the campaign.`);
}

function change(play: Play, caster: Ref, changes: z.infer<typeof Changes>, stats?: Stats): void {
  const given = asStored(Changes.parse(changes));
  if (Object.keys(given).length > 0) play.emit(CasterChanged, { caster: caster.id, ...given });
  if (stats) play.emit(StatsNoted, { target: caster, stats });
}

export const addCaster = defineAction(
  'add',
  { name: Name, book: BookSpec.optional(), ...traits, stats: Stats.optional() },
  {
    topic: 'caster',
    label: ({ name }) => `adding ${name}`,
    headline: ({ name }) => [{ name }, ' joins the campaign'],
    resolve(play, { name, book, stats, ...changes }) {
      const id = play.idFor('caster');
      checkName(play, name);
      play.emit(CasterAdded, { caster: id, name });
      if (book) openBook(play, id, book);
      const npc = changes.npc ?? (changes.hidden || changes.dice === 'app' || undefined);
      change(play, { id, name }, { ...changes, npc }, stats);
    },
  },
);

export const editCaster = defineAction(
  'edit',
  {
    caster: Ref,
    ...Changes.shape,
    stats: Stats.optional(),
    books: z
      .array(z.object({ book: Id, change: BookEdit }))
      .max(20)
      .optional(),
    newBook: BookSpec.optional(),
  },
  {
    topic: 'caster',
    label: ({ caster, books }) =>
      books?.some((book) => book.change.level) ? `${caster.name}’s level` : `editing ${caster.name}`,
    headline({ caster, books, newBook }, state) {
      const name = { name: called(state, caster) };
      if (newBook) return [name, ' takes up a class'];
      const level = books?.find((book) => book.change.level)?.change.level;
      return level ? [name, ` reaches level ${level}`] : [name, ' is edited'];
    },
    resolve(play, { caster, books = [], newBook, stats, ...changes }) {
      if (!play.caster(caster)) return;
      if (changes.name) checkName(play, changes.name, caster.id);
      if (newBook) openBook(play, caster.id, newBook);
      for (const { book, change: edit } of books) {
        const subject = play.subject(caster, book);
        if (subject) changeBook(play, subject, edit);
      }
      change(play, caster, changes, stats);
      if (play.events.length === 0) play.cannot('Nothing has been changed.');
    },
  },
);

/** The others still go ahead when a correction has taken one of a group out of the campaign. */
export function isPresent(play: Play, ref: Ref): boolean {
  const present = ref.id in play.before.creatures;
  if (!present) play.warn(`absent/${ref.id}`, `${ref.name} is not in the campaign.`);
  return present;
}

/** The fields that are set in `edited` and differ from `was`, if there are any. */
export function changedFields<Fields extends object>(
  edited: Fields,
  was: Partial<Fields>,
): Fields | undefined {
  const changed = Object.entries(edited).filter(
    ([field, value]) => value !== undefined && value !== was[field as keyof Fields],
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Fields) : undefined;
}

/** As noted, or else her class levels together. Left out for a creature of whom neither is known. */
export function characterLevelOf(state: Campaign, target: Target): number | undefined {
  const books = state.creatures[target.id ?? '']?.books ?? [];
  return noted(state, 'level', target) ?? (sum(books.map(({ level }) => level)) || undefined);
}
