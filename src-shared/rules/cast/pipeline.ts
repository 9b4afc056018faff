import type { Subject } from '../../campaign/state';
import { nameOfTarget } from '../../campaign/target';
import type { Term } from '../../log/entry';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { featTerm, SPELL_FOCUS } from './feats';
import type { CastIntent } from './intent';
import { levelFor } from './levels';
import { saveDcTerms } from './numbers';
import type { Cast, Phase } from './phases';
import { rollSave, usesOwnFeats } from './saves';

export function declare(play: Play, subject: Subject, intent: CastIntent, mark = ''): Cast {
  const { state, caster, book } = subject;
  const baseLevel = intent.level ?? levelFor(subject, intent.spell);
  const heightened = { label: 'Heighten Spell', amount: Math.max(0, (intent.heighten ?? 0) - baseLevel) };
  const levelTerms = [{ label: 'Spell level', amount: baseLevel }, heightened];
  const feats = (intent.metamagic ?? []).map((feat): Term => ({
    label: capitalised(feat.adjective),
    amount: feat.levels,
  }));
  const byHand = (amount = 0): Term => ({ label: 'By hand, for this cast', amount });
  const focus = usesOwnFeats(book) ? [featTerm(caster, SPELL_FOCUS, 1, intent.spell.school)] : [];
  return {
    intent,
    subject,
    baseLevel,
    level: baseLevel + heightened.amount,
    slotTerms: [...levelTerms, ...feats],
    mark,
    cost: 0,
    casterLevelBase: [...play.rules.engineOf(subject).casterLevel(subject).terms],
    casterLevelTerms: [byHand(intent.casterLevelChange)],
    levelTerms,
    saveDcBase: (level) => [...saveDcTerms(subject), ...level],
    saveDcTerms: [...focus, byHand(intent.saveDcChange)],
    extraDice: 0,
    contest: rollSave,
    anyHitThreatens: false,
    doublesTotal: false,
    casterLevel: 0,
    saveDc: 0,
    castingSeconds: 0,
    metamagic: [...(intent.metamagic ?? [])],
    halved: false,
    rolled: [],
    shots: [],
    targets: intent.targets.map((target) => ({ ...target, name: nameOfTarget(state, target) })),
    permanent: false,
  };
}

/** A lost spell goes straight to `aftermath`. */
export function runPhases(play: Play, cast: Cast, phases: readonly Phase[]): void {
  for (const phase of phases) {
    if (!cast.lost || phase === 'aftermath' || phase === 'settle')
      for (const system of play.rules.systems) system.cast?.[phase]?.(play, cast);
  }
}
