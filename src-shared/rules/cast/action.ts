import { CLASSES } from '../../campaign/classes';
import { eventsOf } from '../../campaign/event-kind';
import { idsOf, type Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import { allOf, capitalised } from '../../words/english';
import { called, defineAction } from '../action-kind';
import type { Play } from '../play';
import { castFields, castName, type CastIntent, type Target } from './intent';
import { METAMAGIC } from './metamagic';
import { levelFor, levelOnList, SpellLost } from './numbers';
import { PHASES, type Cast } from './phases';
import { targetKey } from './saves';
import { SpellDefined } from './spellbook';

const nameOfTarget = (state: Subject['state'], { id, name }: Target): string =>
  id ? called(state, { id, name }) : name;

function declare(play: Play, subject: Subject, intent: CastIntent): Cast {
  const baseLevel = intent.level ?? levelFor(intent.spell, subject.book);
  const heightened = { label: 'Heighten Spell', amount: Math.max(0, (intent.heighten ?? 0) - baseLevel) };
  const levelTerms = [{ label: 'Spell level', amount: baseLevel }, heightened];
  const feats = (intent.metamagic ?? []).map((id): Term => ({
    label: `${capitalised(id)} Spell`,
    amount: METAMAGIC[id].levels,
  }));
  const byHand = (amount = 0): Term => ({ label: 'By hand, for this cast', amount });
  return {
    intent,
    subject,
    baseLevel,
    level: baseLevel + heightened.amount,
    slotTerms: [...levelTerms, ...feats],
    cost: 0,
    lost: false,
    casterLevelTerms: [
      ...play.rules.engineOf(subject).casterLevel(subject).terms,
      byHand(intent.casterLevelChange),
    ],
    levelTerms,
    saveDcTerms: [byHand(intent.saveDcChange)],
    extraDice: 0,
    casterLevel: 0,
    saveDc: 0,
    targets: intent.targets.map((target) => ({ ...target, name: nameOfTarget(subject.state, target) })),
    permanent: false,
  };
}

export function checkCast(play: Play, { intent, subject, baseLevel }: Cast): void {
  const { state, caster, book } = subject;
  const { spell, metamagic = [], heighten } = intent;
  if (new Set(intent.targets.map(targetKey)).size < intent.targets.length)
    play.cannot('A target is named twice.');
  if (play.rules.isUnconscious(state, caster)) play.warn('unconscious', `${caster.name} is unconscious.`);
  else if (play.rules.engineOf(subject).casterLevel(subject).value === 0) {
    play.warn('caster-level', `${caster.name} has caster level 0 as a ${book.class}.`);
  }
  if (intent.level === undefined && levelOnList(spell, book) === undefined) {
    play.warn('list', `${capitalised(spell.name)} is not on the ${book.class} list.`);
  }
  for (const feat of metamagic) {
    const unfit = METAMAGIC[feat].unfit?.(spell);
    if (unfit)
      play.warn(
        `metamagic/${feat}`,
        `${capitalised(spell.name)} cannot be ${METAMAGIC[feat].adjective}: it has ${unfit}.`,
      );
  }
  if (heighten !== undefined && (heighten <= baseLevel || heighten > 9)) {
    play.warn(
      'heighten',
      `Heighten Spell takes ${spell.name} above level ${baseLevel}, and at most to level 9.`,
    );
  }
  if (metamagic.includes('silent') && book.class === 'bard')
    play.warn('silent-bard', 'A bard’s spells cannot be silent.');
}

export const castSpell = defineAction('cast', castFields, {
  topic: 'cast',
  label: ({ spell }) => spell.name,
  spell: ({ spell }) => spell.name,
  headline(intent, state, entry) {
    const book = state.creatures[intent.caster.id]?.books.find(({ id }) => id === intent.book);
    const casts = book && CLASSES[book.class].magic === 'psionic' ? 'manifests' : 'casts';
    const verb = eventsOf(SpellLost, entry.events).length > 0 ? 'loses' : casts;
    const targets = intent.targets.map((target) => nameOfTarget(state, target));
    const on = targets.length > 0 && verb !== 'loses' ? ` on ${allOf(targets)}` : '';
    return [{ name: called(state, intent.caster) }, ` ${verb} ${castName(intent)}${on}`];
  },
  resolve(play, intent) {
    const subject = play.subject(intent.caster, intent.book);
    if (!subject) return;
    if (intent.improvised) play.emit(SpellDefined, { spell: intent.spell });
    const cast = declare(play, subject, intent);
    for (const phase of PHASES) {
      if (cast.lost && phase !== 'settle') continue;
      if (cast.lost) play.emit(SpellLost, { ...idsOf(subject), spell: intent.spell.name });
      for (const system of play.rules.systems) system.cast?.[phase]?.(play, cast);
    }
  },
});
