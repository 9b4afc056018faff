import { figureOf } from '../../campaign/figure';
import { castCommands } from '../../commands/cast';
import type { System } from '../system';
import { castSpell, checkCast } from './action';
import { AmountDealt, dealAmounts } from './amounts';
import { concentrate, concentrationBonus, ConcentrationChecked } from './concentration';
import { DurationRolled, runOn } from './lasting';
import { fixNumbers, saveDcTerms, SpellCast, SpellLost } from './numbers';
import { rollSaves, SaveRolled } from './saves';
import { SpellDefined } from './spellbook';

/** The core rules' share of a d20 cast. */
export const casting: System = {
  name: 'Casting',
  events: [SpellDefined, ConcentrationChecked, SpellCast, SpellLost, SaveRolled, AmountDealt, DurationRolled],
  actions: [castSpell],
  commands: castCommands,
  adjustables: [
    {
      id: 'caster-level',
      name: 'caster level',
      short: 'cl',
      read: (subject, rules) => rules.engineOf(subject).casterLevel(subject),
    },
    {
      id: 'save-dc',
      name: 'save DC before spell level',
      short: 'dc',
      read: (subject) => figureOf(saveDcTerms(subject)),
    },
    {
      id: 'concentration',
      name: 'concentration',
      read: (subject, rules) => concentrationBonus(rules, subject),
    },
  ],
  cast: {
    check: checkCast,
    concentrate,
    fix: fixNumbers,
    targets: rollSaves,
    apply(play, cast) {
      dealAmounts(play, cast);
      runOn(play, cast);
    },
  },
};
