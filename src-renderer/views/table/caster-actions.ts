import type { Campaign, Creature, Effect } from '@shared/campaign/state';
import { refTo } from '@shared/rules/action-kind';
import { castSpell } from '@shared/rules/cast/action';
import { levelOnList } from '@shared/rules/cast/numbers';
import { allowsSave } from '@shared/rules/cast/saves';
import { spellNamed } from '@shared/rules/cast/spellbook';
import { receiveRestoration, setFatigue } from '@shared/rules/magic-points/by-hand';
import { reservesOf } from '@shared/rules/magic-points/points';
import { recover } from '@shared/rules/magic-points/recovery';
import { adjust } from '@shared/rules/table/adjustments';
import { editCaster } from '@shared/rules/table/casters';
import { rest } from '@shared/rules/table/clock';
import { adjustEffect, effectRef, endSpell } from '@shared/rules/table/effects';
import type { MenuItem } from '../../ui/Menu.svelte';
import type { Screen } from '../screen.svelte';

/** One click casts it, unless there are targets or a class to choose. */
export function castAgain(screen: Screen, campaign: Campaign, caster: Creature, name: string): void {
  const spell = spellNamed(campaign, name);
  const [book, another] = caster.books.filter(
    (each) => spell && (caster.books.length === 1 || levelOnList(spell, each) !== undefined),
  );
  const known = { caster: refTo(caster), spell, book: book?.id };
  if (!spell || !book || another || allowsSave(spell) || spell.restores)
    screen.ask('Cast a spell', castSpell, known);
  else screen.act(castSpell, { ...known, spell, book: book.id, targets: [] });
}

/** One click recovers, unless there is a class or Hidden Reserve to choose. */
export function recoverNow(screen: Screen, caster: Creature): void {
  const book = caster.books.find(({ spent }) => spent > 0) ?? caster.books[0];
  const casters = book ? [{ caster: refTo(caster), book: book.id }] : [];
  if (caster.books.length === 1 && reservesOf(caster).value === 0) screen.act(recover, { casters });
  else screen.ask('Recover', recover, { casters });
}

export function casterMenu(screen: Screen, creature: Creature): MenuItem[] {
  const { name, books } = creature;
  const caster = refTo(creature);
  return [
    ...books.map(({ id, class: className, level }) => ({
      label: `Level up to ${className} ${level + 1}`,
      choose: () => screen.act(editCaster, { caster, books: [{ book: id, level: level + 1 }] }),
    })),
    { label: 'Edit, or add a class…', choose: () => screen.ask(`Edit ${name}`, editCaster, { caster }) },
    { label: 'Adjust a number…', choose: () => screen.ask('Adjust by hand', adjust, { caster }) },
    {
      label: 'Set fatigue…',
      choose: () => screen.ask(`${name}’s fatigue`, setFatigue, { caster, to: creature.fatigue }),
    },
    { label: 'Rest…', choose: () => screen.ask('Rest', rest, { casters: [caster] }) },
    {
      label: 'Receive restoration…',
      choose: () => screen.ask('Restoration', receiveRestoration, { caster }),
    },
    { label: 'Shelve', choose: () => screen.act(editCaster, { caster, shelved: true }) },
  ];
}

export function effectMenu(screen: Screen, campaign: Campaign, effect: Effect): MenuItem[] {
  const running = effectRef(campaign, effect);
  return [
    { label: 'Dismiss', choose: () => screen.act(endSpell, { ...running, how: 'released' }) },
    { label: 'Dispelled or used up', choose: () => screen.act(endSpell, { ...running, how: 'lost' }) },
    {
      label: 'Adjust time or points…',
      choose: () => screen.ask(`Adjust ${effect.name}`, adjustEffect, running),
    },
  ];
}
