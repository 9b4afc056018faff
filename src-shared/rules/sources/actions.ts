import { openedBook, SourceSpec } from '../../campaign/book';
import { defineEvent } from '../../campaign/event-kind';
import { bookOf, nameOf } from '../../campaign/state';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { Spell } from '../../spells/spell';
import { plural } from '../../words/english';
import { called, defineAction, Ref } from '../action-kind';
import { checked, tellCheck } from '../cast/checks';
import { SpellDefined } from '../cast/spellbook';
import { isDaily, unitOf } from './source';

const at = { caster: Id, book: Id };

export function usesText({ kind, uses }: SourceSpec, left = uses): string {
  if (left === undefined) return 'at will';
  return isDaily(kind) ? `${left === uses ? '' : `${left} of `}${uses} a day` : plural(left, unitOf(kind));
}

export const SourceGained = defineEvent(
  'SourceGained',
  { ...at, source: SourceSpec },
  {
    evolve(state, { caster, book, source }) {
      const spec = {
        class: source.name,
        level: source.casterLevel,
        engine: 'charges',
        key: 'cha',
        source,
      } as const;
      state.creatures[caster]?.sources.push(openedBook(book, spec));
    },
    tell: ({ source }) => [`CL ${source.casterLevel}, ${usesText(source)}`],
  },
);

export const SourceLost = defineEvent('SourceLost', at, {
  evolve(state, { caster: id, book }) {
    const caster = state.creatures[id];
    if (caster) caster.sources = caster.sources.filter((source) => source.id !== book);
  },
});

/** A negative amount gives charges back. */
export const ChargesUsed = defineEvent(
  'ChargesUsed',
  { ...at, amount: z.int() },
  {
    evolve(state, event) {
      const book = bookOf(state, event);
      if (book) book.spent += event.amount;
    },
    tell(event, state) {
      const kind = bookOf(state, event)?.source?.kind;
      return kind && event.amount > 0 ? [`${plural(event.amount, unitOf(kind))} gone`] : undefined;
    },
  },
);

export const ScrollRead = defineEvent('ScrollRead', checked, {
  tell: (event) =>
    tellCheck(event.success ? 'the scroll is read' : 'the reading fails, and the scroll is kept', event),
});

export const UsesRenewed = defineEvent('UsesRenewed', at, {
  evolve(state, event) {
    const book = bookOf(state, event);
    if (book) book.spent = 0;
  },
  tell: (event, state) => [
    `${nameOf(state, event.caster)}’s ${bookOf(state, event)?.class ?? 'ability'} is renewed`,
  ],
});

/** `defines` is the spell of an ability that copies none. */
export const giveSource = defineAction(
  'give',
  { caster: Ref, source: SourceSpec, defines: Spell.optional() },
  {
    topic: 'spells',
    label: ({ source }) => source.name,
    headline: ({ caster, source: { kind, name } }, state) => [
      { name: called(state, caster) },
      isDaily(kind) ? ` has the ${kind} ability ${name}` : ` gets the ${name}`,
    ],
    resolve(play, { caster, source, defines }) {
      if (defines) play.emit(SpellDefined, { spell: defines });
      const owner = play.caster(caster);
      if (!owner) return;
      play.emit(SourceGained, { caster: caster.id, book: play.idFor('source'), source });
      for (const system of play.rules.systems) system.given?.(play, owner, source);
    },
  },
);

export const discardSource = defineAction(
  'discard',
  { caster: Ref, book: Id, name: Name },
  {
    topic: 'spells',
    label: ({ name }) => `discarding ${name}`,
    headline: ({ caster, name }, state) => [{ name: called(state, caster) }, ` no longer has the ${name}`],
    resolve(play, { caster, book }) {
      if (play.subject(caster, book)) play.emit(SourceLost, { caster: caster.id, book });
    },
  },
);
