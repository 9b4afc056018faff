import type { Book, Listed } from '@shared/campaign/book';
import type { RatedSpell } from '@shared/campaign/rated';
import type { Campaign, Creature, Effect } from '@shared/campaign/state';
import { refTo } from '@shared/rules/action-kind';
import { castSpell } from '@shared/rules/cast/action';
import { isDispel } from '@shared/rules/cast/dispel';
import { levelOnList } from '@shared/rules/cast/levels';
import type { Shaped } from '@shared/rules/cast/metamagic';
import { spellNamed } from '@shared/rules/cast/spellbook';
import { markPrepared, setList } from '@shared/rules/lists/actions';
import { listedKey, listedName, listKind } from '@shared/rules/lists/list';
import { receiveRestoration, setFatigue } from '@shared/rules/magic-points/by-hand';
import { reservesOf } from '@shared/rules/magic-points/points';
import { recover } from '@shared/rules/magic-points/recovery';
import { castRated } from '@shared/rules/magic-rating/casting';
import { ratedSpellNamed } from '@shared/rules/magic-rating/spells';
import { studySpells, writeSpellbook } from '@shared/rules/magic-rating/study';
import { discardSource, giveSource } from '@shared/rules/sources/actions';
import { adjust } from '@shared/rules/table/adjustments';
import { editCaster } from '@shared/rules/table/casters';
import { arrange, copyCaster, copyNames } from '@shared/rules/table/roster';
import { rest } from '@shared/rules/table/clock';
import { endCondition, giveCondition } from '@shared/rules/table/conditions';
import { adjustEffect, effectRef, endSpell } from '@shared/rules/table/effects';
import { allowsSave } from '@shared/spells/nature';
import { capitalised } from '@shared/words/english';
import type { MenuItem } from '../../ui/menu';
import type { Screen } from '../screen.svelte';

export function beginCast(screen: Screen, creature: Creature): void {
  if (creature.study) screen.ask('Cast a spell', castRated, { caster: refTo(creature) });
  else screen.ask('Cast a spell', castSpell, { caster: refTo(creature) });
}

export const studyNow = (screen: Screen, creature: Creature): void =>
  screen.ask(`${creature.name} studies`, studySpells, { casters: [refTo(creature)] });

function castRatedNow(screen: Screen, caster: Creature, book: Book, spell: RatedSpell): void {
  const known = { caster: refTo(caster), book: book.id, parts: [{ spell, targets: [] }] };
  if (spell.upgrade || spell.binds || spell.save || spell.imposes || spell.ends)
    screen.ask('Cast a spell', castRated, known);
  else screen.act(castRated, known);
}

/** One click casts it, unless there are targets to name or several books to choose from. */
export function castNow(
  screen: Screen,
  state: Campaign,
  caster: Creature,
  name: string,
  from?: Book,
  shape: Shaped = {},
): void {
  const rated = !from && caster.study && ratedSpellNamed(state, name);
  if (rated && caster.books[0]) return castRatedNow(screen, caster, caster.books[0], rated);
  const spell = spellNamed(state, name);
  const able = (books: Book[]) =>
    books.filter((book) => spell && levelOnList({ state, book }, spell) !== undefined);
  const [book, another] = from
    ? [from]
    : ([able(caster.books), able(caster.sources)].find((found) => found.length > 0) ?? caster.books);
  const known = {
    caster: refTo(caster),
    spell,
    book: book?.id,
    metamagic: shape.metamagic?.slice(),
    heighten: shape.heighten,
  };
  const aimed = !spell || allowsSave(spell) || spell.restores || spell.attack || isDispel(spell);
  if (aimed || !book || another) screen.ask('Cast a spell', castSpell, known);
  else screen.act(castSpell, { ...known, spell, book: book.id, targets: [] });
}

/** One click recovers, unless there is a choice to make or nothing to gain. */
export function recoverNow(screen: Screen, caster: Creature): void {
  const books = caster.books.filter(({ engine }) => engine === 'points');
  const book = books.find(({ spent }) => spent > 0) ?? books[0];
  const casters = book ? [{ caster: refTo(caster), book: book.id }] : [];
  if (books.length === 1 && book?.spent && reservesOf(caster).value === 0) screen.act(recover, { casters });
  else screen.ask('Recover', recover, { casters });
}

export function editList(screen: Screen, caster: Creature, book: Book): void {
  if (caster.study)
    return screen.ask(`${caster.name}’s spellbook`, writeSpellbook, { caster: refTo(caster) });
  screen.ask(`${caster.name}’s ${listKind(book)} spells`, setList, { caster: refTo(caster), book: book.id });
}

export function mark(screen: Screen, caster: Creature, book: Book, listed: Listed, used: boolean): void {
  screen.act(markPrepared, {
    caster: refTo(caster),
    book: book.id,
    key: listedKey(listed),
    name: listedName(listed),
    used,
  });
}

export function casterMenu(screen: Screen, state: Campaign, creature: Creature): MenuItem[] {
  const { name, books, hidden, shelved } = creature;
  const caster = refTo(creature);
  const onPoints = books.some(({ engine }) => engine === 'points');
  const items: (MenuItem | false)[] = [
    ...books.map(({ id, class: className, level }) => ({
      label: `Level up to ${className} ${level + 1}`,
      choose: () => screen.act(editCaster, { caster, books: [{ book: id, change: { level: level + 1 } }] }),
    })),
    ...books.map((book) => ({
      label: creature.study
        ? 'Spellbook…'
        : `${capitalised(listKind(book))} spells${books.length > 1 ? ` (${book.class})` : ''}…`,
      choose: () => editList(screen, creature, book),
    })),
    { label: 'Edit, or add a class…', choose: () => screen.ask(`Edit ${name}`, editCaster, { caster }) },
    {
      label: 'Give an item or ability…',
      choose: () => screen.ask(`An item or ability for ${name}`, giveSource, { caster }),
    },
    {
      label: 'Condition or penalty…',
      choose: () => screen.ask('Condition or penalty', giveCondition, { targets: [caster] }),
    },
    books.length > 0 && {
      label: 'Adjust a number…',
      choose: () => screen.ask('Adjust by hand', adjust, { caster }),
    },
    {
      label: 'Set fatigue…',
      choose: () => screen.ask(`${name}’s fatigue`, setFatigue, { caster, to: creature.fatigue }),
    },
    { label: 'Rest…', choose: () => screen.ask('Rest', rest, { casters: [caster] }) },
    onPoints && {
      label: 'Receive restoration…',
      choose: () => screen.ask('Restoration', receiveRestoration, { caster }),
    },
    { label: 'Copy', choose: () => screen.act(copyCaster, { caster, copies: copyNames(state, name, 1) }) },
    {
      label: hidden ? 'Reveal' : 'Hide from the players',
      choose: () => screen.act(arrange, { casters: [caster], hidden: !hidden }),
    },
    {
      label: shelved ? 'Bring back' : 'Shelve',
      choose: () => screen.act(arrange, { casters: [caster], shelved: !shelved }),
    },
  ];
  return items.filter((item) => item !== false);
}

export function effectMenu(screen: Screen, state: Campaign, effect: Effect): MenuItem[] {
  const running = effectRef(state, effect);
  return [
    { label: 'Dismiss', choose: () => screen.act(endSpell, { ...running, how: 'released' }) },
    { label: 'Dispelled', choose: () => screen.act(endSpell, { ...running, how: 'dispelled' }) },
    { label: 'Used up', choose: () => screen.act(endSpell, { ...running, how: 'lost' }) },
    {
      label: 'Adjust time or points…',
      choose: () => screen.ask(`Adjust ${effect.name}`, adjustEffect, running),
    },
  ];
}

export function sourceMenu(screen: Screen, state: Campaign, creature: Creature, id: string): MenuItem[] {
  const book = creature.sources.find((source) => source.id === id);
  if (!book?.source) return [];
  const at = { caster: refTo(creature), book: id };
  return [
    ...book.source.spells.map(({ spell }) => ({
      label: `Use ${spell}`,
      choose: () => castNow(screen, state, creature, spell, book),
    })),
    {
      label: 'Adjust what is left…',
      choose: () => screen.ask('Adjust by hand', adjust, { ...at, figure: 'charges' }),
    },
    { label: 'Discard', choose: () => screen.act(discardSource, { ...at, name: book.class }) },
  ];
}

export function endConditionNow(screen: Screen, { conditions }: Campaign, id: string): void {
  const found = conditions.find((condition) => condition.id === id);
  if (found) screen.act(endCondition, { condition: id, target: found.target, name: found.name });
}
