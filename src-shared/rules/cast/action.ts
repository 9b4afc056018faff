import { ABILITY_NAMES, classOf } from '../../campaign/classes';
import { eventsOf } from '../../campaign/event-kind';
import { isOutOfTurn, bookOf, type Campaign } from '../../campaign/state';
import { isAnyNamedTwice, nameOfTarget } from '../../campaign/target';
import { formatSpan } from '../../campaign/time';
import { allOf, capitalised, folded } from '../../words/english';
import { called, defineAction } from '../action-kind';
import type { Play } from '../play';
import { conditionsOn, STOPS_CASTING } from '../table/conditions';
import { presentScoreOf } from './abilities';
import { castFields, castName, withBoost, type CastIntent } from './intent';
import { levelOnList } from './levels';
import { hasFeat, lackFor } from './metamagic';
import { casterLevelOf, reachOf, SpellLost } from './numbers';
import { PHASES, type Cast } from './phases';
import { declare, runPhases } from './pipeline';
import { SpellDefined } from './spellbook';

/** Magic Points ask for no score of their own, so there only a penalty can leave her short. */
function checkScore(play: Play, { subject: { state, caster, book }, level }: Cast): void {
  const [own, score] = [caster.abilities[book.key], presentScoreOf(state, caster, book.key)];
  if (book.source || own === undefined || score >= 10 + level || (book.engine === 'points' && score >= own))
    return;
  play.warn(
    'ability',
    `A spell of level ${level} needs ${ABILITY_NAMES[book.key]} ${10 + level}; ${caster.name} has ${score}.`,
  );
}

function checkCaster(play: Play, { intent, subject }: Cast): void {
  const { state, caster, book } = subject;
  if (play.rules.isUnconscious(state, caster)) play.warn('unconscious', `${caster.name} is unconscious.`);
  else if (play.rules.engineOf(subject).casterLevel(subject).value === 0) {
    play.warn('caster-level', `${caster.name} has caster level 0 as a ${book.class}.`);
  }
  const needs = (component: 'V' | 'S', waiver: string): boolean =>
    !book.source &&
    !hasFeat(withBoost(intent), waiver) &&
    (intent.spell.components?.includes(component) ?? false);
  for (const name of new Set(conditionsOn(state, caster).map((condition) => folded(condition.name)))) {
    const stopped =
      (name === 'silenced' && needs('V', 'silent')) || (name === 'pinned' && needs('S', 'stilled'));
    if (stopped || STOPS_CASTING.includes(name)) play.warn(`condition/${name}`, `${caster.name} is ${name}.`);
  }
}

export function checkCast(play: Play, cast: Cast): void {
  const { intent, subject, baseLevel } = cast;
  const { spell, heighten } = intent;
  const { book } = subject;
  const name = capitalised(spell.name);
  if (isAnyNamedTwice(intent.targets)) play.cannot('A target is named twice.');
  checkCaster(play, cast);
  checkScore(play, cast);
  const listed = intent.level !== undefined || book.list.some((each) => each.spell === spell.name);
  if (!listed && levelOnList(subject, spell) === undefined) {
    play.warn(
      'list',
      book.source ? `${name} is not in the ${book.class}.` : `${name} is not on the ${book.class} list.`,
    );
  }
  const reach = reachOf(cast, casterLevelOf(cast).value) ?? Infinity;
  if ((intent.distance ?? 0) > reach) play.warn('range', `${name} reaches ${reach} ft.`);
  for (const feat of withBoost(intent).metamagic ?? []) {
    const lack = lackFor(feat, spell);
    if (lack)
      play.warn(`metamagic/${feat.adjective}`, `${name} cannot be ${feat.adjective}: it has ${lack}.`);
  }
  if (heighten !== undefined && (heighten <= baseLevel || heighten > 9)) {
    play.warn(
      'heighten',
      `Heighten Spell takes ${spell.name} above level ${baseLevel}, and at most to level 9.`,
    );
  }
  if (hasFeat(intent, 'silent') && book.class === 'bard')
    play.warn('silent-bard', 'A bard’s spells cannot be silent.');
}

function manner({ caster, book, augment }: CastIntent, state: Campaign): string {
  const books = state.creatures[caster.id]?.books ?? [];
  const chosen = books.length > 1 && books.find(({ id }) => id === book);
  return `${chosen ? `, as ${chosen.class}` : ''}${augment ? `, augmented by ${augment}` : ''}`;
}

function circumstances(intent: CastIntent, state: Campaign): string {
  if (intent.ago) return `, ${formatSpan(intent.ago, state)} ago`;
  return isOutOfTurn(state, intent.caster.id) ? ', out of turn' : '';
}

export const castSpell = defineAction('cast', castFields, {
  topic: 'cast',
  label: ({ spell }) => spell.name,
  spell: ({ spell }) => spell.name,
  headline(intent, state, entry) {
    const book = bookOf(state, { caster: intent.caster.id, book: intent.book });
    const lost = eventsOf(SpellLost, entry.events).length > 0;
    const verb = lost
      ? 'loses'
      : book?.source
        ? 'uses'
        : book && classOf(book)?.magic === 'psionic'
          ? 'manifests'
          : 'casts';
    const { source } = book ?? {};
    const named = source?.name.endsWith(intent.spell.name) && source.name !== intent.spell.name;
    const what = named
      ? `the ${source?.name}`
      : castName(intent) + (source?.kind === 'staff' ? ` from the ${source.name}` : '');
    const targets = intent.targets.map((target) => nameOfTarget(state, target));
    const on = targets.length > 0 && !lost ? ` on ${allOf(targets)}` : '';
    return [
      { name: called(state, intent.caster) },
      ` ${verb} ${what}${on}${manner(intent, state)}${circumstances(intent, state)}`,
    ];
  },
  resolve(play, intent) {
    const subject = play.subject(intent.caster, intent.book);
    if (!subject) return;
    if (intent.improvised) play.emit(SpellDefined, { spell: intent.spell });
    runPhases(play, declare(play, subject, intent), PHASES);
  },
});
