import { figureOf, type Figure } from '../../campaign/figure';
import { idsOf, sourcesOf, subjectsOf, type Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { capitalised, plural } from '../../words/english';
import { abilityTerms } from '../cast/abilities';
import { rollCheck } from '../cast/checks';
import { levelOnList } from '../cast/levels';
import { hasFeat } from '../cast/metamagic';
import { saveDcTerms } from '../cast/numbers';
import { onlyFor, type Cast } from '../cast/phases';
import type { Play } from '../play';
import type { Engine, System } from '../system';
import { modifierTerms } from '../table/adjustments';
import {
  ChargesUsed,
  discardSource,
  giveSource,
  ScrollRead,
  SourceGained,
  SourceLost,
  UsesRenewed,
  usesText,
} from './actions';
import { commands } from './commands';
import { isDaily, unitOf } from './source';

export const chargesOf = ({ book }: Subject): Figure =>
  figureOf([
    { label: 'When full', amount: book.source?.uses ?? 0 },
    { label: 'Used', amount: -book.spent },
  ]);

const engine: Engine = {
  casterLevel: ({ book }) =>
    figureOf(
      [{ label: capitalised(book.class), amount: book.level }, ...modifierTerms(book, 'caster-level')],
      0,
    ),
  fullCasterLevel: ({ book }) => book.level,
  limits: () => [],
  piles: () => [],
  standing: (subject) =>
    subject.book.source
      ? [
          usesText(
            subject.book.source,
            subject.book.source.uses === undefined ? undefined : chargesOf(subject).value,
          ),
        ]
      : [],
  report: (subject) => ({ charges: chargesOf(subject).value }),
};

/** A wand, staff or scroll needs the spell on one of her lists, and a scroll above her level a check as well. */
function activates(play: Play, { subject, intent: { spell } }: Cast): boolean {
  const { state, caster, book } = subject;
  if (!['wand', 'staff', 'scroll'].includes(book.source?.kind ?? '') || caster.books.length === 0)
    return true;
  const able = subjectsOf(state, caster).filter((each) => levelOnList(each, spell) !== undefined);
  if (able.length === 0)
    play.warn('activation', `${capitalised(spell.name)} is on none of ${caster.name}’s class lists.`);
  const bonus = Math.max(...able.map((each) => play.rules.engineOf(each).casterLevel(each).value));
  if (book.source?.kind !== 'scroll' || able.length === 0 || bonus >= book.level) return true;
  const label = 'Caster level check to read the scroll';
  const result = rollCheck(play, {
    key: 'reading',
    label,
    roller: caster.id,
    bonus,
    dc: book.level + 1,
    verdicts: ['read', 'failed'],
    odds: { label: 'reading' },
  });
  if (result) play.emit(ScrollRead, result);
  return result?.success ?? true;
}

function pay(play: Play, cast: Cast): void {
  const { subject, intent } = cast;
  const { source } = subject.book;
  if (!activates(play, cast)) cast.lost = 'reading';
  if (!source || cast.lost) return;
  const held = source.spells.find(({ spell }) => spell === intent.spell.name);
  cast.metamagic.push(...(held?.metamagic ?? []).filter(({ adjective }) => !hasFeat(cast, adjective)));
  if (
    intent.metamagic?.some(({ adjective }) => !hasFeat(held ?? {}, adjective)) ||
    intent.heighten !== undefined
  )
    play.warn('metamagic', `Metamagic cannot be added to the ${source.name}.`);
  if (source.uses === undefined) return void play.facts.push('at will');
  const amount = intent.cost ?? held?.charges ?? 1;
  const left = chargesOf(subject).value;
  const unit = unitOf(source.kind);
  if (amount > left)
    play.warn(
      'charges',
      `That takes ${plural(amount, unit)}, and ${subject.caster.name} has ${Math.max(0, left)}.`,
    );
  if (amount > 0) play.emit(ChargesUsed, { ...idsOf(subject), amount });
  if (amount > 0) cast.refund = () => play.emit(ChargesUsed, { ...idsOf(subject), amount: -amount });
  play.facts.push(plural(amount, unit));
}

/** An item has the lowest ability score that could cast its spell. A staff uses its wielder's, and her caster level if higher. */
function modify(play: Play, cast: Cast): void {
  const { state, caster, book } = cast.subject;
  const { kind, saveDc } = book.source ?? {};
  const levelOf = (subject: Subject): number => play.rules.engineOf(subject).casterLevel(subject).value;
  const [wielder] = kind === 'staff' ? subjectsOf(state, caster).sort((a, b) => levelOf(b) - levelOf(a)) : [];
  if (wielder)
    cast.casterLevelBase.push({
      label: 'Its wielder’s higher level',
      amount: Math.max(0, levelOf(wielder) - book.level),
    });

  const fixed = (...terms: Term[]): Term[] => [...terms, ...modifierTerms(book, 'save-dc')];
  const base = { label: 'Base', amount: 10 };
  if (saveDc !== undefined) cast.saveDcBase = () => fixed({ label: 'As typed', amount: saveDc });
  else if (wielder) cast.saveDcBase = (level) => fixed(...saveDcTerms(wielder), ...level);
  else if (kind === 'supernatural') {
    const half = { label: 'Half its caster level', amount: Math.floor(book.level / 2) };
    cast.saveDcBase = () => fixed(base, half, ...abilityTerms(state, caster, 'cha'));
  } else if (kind !== 'spell-like') {
    cast.saveDcBase = (level) =>
      fixed(base, ...level, { label: 'The lowest score that casts it', amount: Math.floor(cast.level / 2) });
  }
}

/** Wands, scrolls, potions and staffs, and spell-like and supernatural abilities. */
export const sources: System = {
  name: 'Items and abilities',
  events: [SourceGained, SourceLost, ScrollRead, ChargesUsed, UsesRenewed],
  actions: [giveSource, discardSource],
  commands,
  engines: { charges: engine },
  adjustables: [
    {
      id: 'charges',
      name: 'charges',
      short: 'uses',
      engine: 'charges',
      read: chargesOf,
      change: (play, subject, amount) => play.emit(ChargesUsed, { ...idsOf(subject), amount: -amount }),
    },
  ],
  cast: onlyFor(({ book }) => book.engine === 'charges', { pay, modify }),
  rested(play, caster, fully) {
    for (const subject of fully ? sourcesOf(play.before, caster) : []) {
      const { source, spent } = subject.book;
      if (source && isDaily(source.kind) && spent !== 0) play.emit(UsesRenewed, idsOf(subject));
    }
  },
};
