import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import type { Term } from '../../log/entry';
import type { Play } from '../play';
import type { Rulebook } from '../rulebook';
import { modifierTerms } from '../table/adjustments';
import { abilityTerm } from './abilities';
import { checked, rollCheck, tellCheck } from './checks';
import { DISTRACTIONS } from './distractions';
import type { Cast } from './phases';

export function concentrationBonus(rules: Rulebook, subject: Subject): Figure {
  const { state, caster, book } = subject;
  const base: Term[] =
    state.edition === 'pathfinder'
      ? [
          { label: 'Caster level', amount: rules.engineOf(subject).casterLevel(subject).value },
          abilityTerm(caster, book.key),
        ]
      : [
          { label: 'Concentration ranks, taken as full', amount: characterLevel(subject) + 3 },
          abilityTerm(caster, 'con'),
        ];
  return figureOf([...base, ...modifierTerms(book, 'concentration')]);
}

const characterLevel = ({ caster }: Subject): number =>
  caster.books.reduce((total, book) => total + book.level, 0);

export const ConcentrationChecked = defineEvent('ConcentrationChecked', checked, {
  tell: (event) => tellCheck(event.success ? 'concentration holds' : 'concentration fails', event),
});

export function concentrate(play: Play, cast: Cast): void {
  const { distraction } = cast.intent;
  if (!distraction) return;
  const terms = DISTRACTIONS[distraction.cause].dc(play.before.edition, cast.level, distraction.amount ?? 0);
  const result = rollCheck(play, {
    key: 'concentration',
    label: `${cast.subject.caster.name}’s concentration`,
    bonus: play.explain('Concentration', concentrationBonus(play.rules, cast.subject)),
    dc: play.explain('Concentration DC', figureOf(terms)),
    verdicts: ['held', 'lost'],
  });
  if (!result) return;
  play.emit(ConcentrationChecked, result);
  cast.lost = !result.success;
}
