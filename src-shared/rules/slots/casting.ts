import type { Book } from '../../campaign/book';
import { figureOf } from '../../campaign/figure';
import { idsOf, type Subject } from '../../campaign/state';
import { capitalised, ordinal } from '../../words/english';
import { castName } from '../cast/intent';
import { classLevelOf } from '../cast/levels';
import type { Cast } from '../cast/phases';
import { canPrepareAgain, PreparedSpellUsed } from '../lists/actions';
import { isAlwaysAtHand, listedKey, listedName, listKind } from '../lists/list';
import type { Play } from '../play';
import { choosing } from '../question';
import { fitsSpecialSlot, isAtWill, ordinarySlotsOf, slotLevelsOf, slotsTakenBy } from './capacity';
import { slotKey, SlotsUsed, slotsText } from './events';

export const paysFromList = (book: Book): boolean => book.list.length > 0 && listKind(book) === 'prepared';

export const ordinaryLeft = (subject: Subject, level: number): number =>
  ordinarySlotsOf(subject, level) - (subject.book.slotsUsed[slotKey(level)] ?? 0);

export function checkSlots(play: Play, { intent, slotTerms }: Cast): void {
  const needed = figureOf(slotTerms).value;
  if ((intent.slot ?? needed) < needed)
    play.warn('slot', `${capitalised(castName(intent))} needs ${slotsText(needed)}.`);
}

/** With no list entered, or a list of known spells: any slot of the right level. */
function paySlot(play: Play, cast: Cast, level: number): void {
  const { subject, intent } = cast;
  const { caster, book } = subject;
  const { spell } = intent;
  if (isAtWill(subject, level)) return void play.facts.push('at will');
  const amount = slotsTakenBy(subject, spell);
  const left = ordinaryLeft(subject, level);
  const fit = book.slotsUsed[slotKey(level, true)] ? 'no' : fitsSpecialSlot(subject, spell, level);
  const domainOnly = book.domains && intent.level === undefined && classLevelOf(subject, spell) === undefined;
  const special = fit === 'yes' || (fit === 'perhaps' && left < amount) || undefined;
  if (!special && (left < amount || domainOnly)) {
    const higher = slotLevelsOf(subject).find(
      (each) => each > level && ordinaryLeft(subject, each) >= amount,
    );
    const advice = higher && !domainOnly ? ` Add “slot ${higher}” to use a higher one.` : '';
    const lacking = domainOnly ? 'domain slot' : amount > 1 ? 'two slots' : 'slot';
    play.warn('slots', `${caster.name} has no ${lacking} of level ${level} left.${advice}`);
  }
  play.emit(SlotsUsed, { ...idsOf(subject), level, special, amount });
  cast.refund = () => play.emit(SlotsUsed, { ...idsOf(subject), level, special, amount: -amount });
  play.facts.push(slotsText(level, amount, special));
}

/** A prepared casting of the spell, or else another spell given up for it. */
function payPrepared(play: Play, cast: Cast, level: number): void {
  const { subject, intent } = cast;
  const { caster, book } = subject;
  const name = castName(intent);
  const uncast = book.list.filter((listed) => listed.cast < listed.count);
  const use = (listed: Book['list'][number], told: string): void => {
    const atWill = isAtWill(subject, listed.slot);
    play.facts.push(atWill ? 'at will' : told);
    if (atWill) return;
    const at = { ...idsOf(subject), key: listedKey(listed) };
    play.emit(PreparedSpellUsed, { ...at, amount: 1, told });
    cast.refund = () =>
      play.emit(PreparedSpellUsed, { ...at, amount: -1, told: `${listedName(listed)} stays prepared` });
  };

  const copies = uncast.filter(
    (listed) =>
      listedName(listed) === name &&
      listed.heighten === intent.heighten &&
      listed.slot === (intent.slot ?? listed.slot),
  );
  const prepared = copies.find(({ special }) => special) ?? copies[0];
  if (prepared) return use(prepared, slotsText(prepared.slot, 1, prepared.special));

  const convertible = isAlwaysAtHand(book, intent.spell);
  const spare = uncast.filter(
    ({ slot, special }) => slot >= level && !special && slot === (intent.slot ?? slot),
  );
  if (!convertible || spare.length === 0) {
    const had = book.list.some((listed) => listedName(listed) === name);
    const state = convertible
      ? `nothing left to give up for ${name}`
      : had
        ? `no ${name} left`
        : `not prepared ${name}`;
    play.warn(
      'prepared',
      `${caster.name} has ${state}${canPrepareAgain(book) ? ', and has not prepared since resting' : ''}.`,
    );
  }
  const lowest = spare.filter(({ slot }) => slot === spare[0]?.slot && (convertible || slot === level));
  if (isAtWill(subject, level) || !lowest[0]) return;
  const names = lowest.map(listedName);
  const reply =
    names.length > 1
      ? play.ask(choosing('losing', `Which ${ordinal(lowest[0].slot)}-level spell is given up?`, names))
      : undefined;
  const lost = lowest.find((listed) => listedName(listed) === reply) ?? lowest[0];
  use(lost, `in place of ${listedName(lost)}`);
}

export function paySlots(play: Play, cast: Cast): void {
  const level = cast.intent.slot ?? play.explain('Slot level', figureOf(cast.slotTerms));
  (paysFromList(cast.subject.book) ? payPrepared : paySlot)(play, cast, level);
}
