import { figureOf } from '../../campaign/figure';
import { idsOf } from '../../campaign/state';
import { castCommands } from '../../commands/cast';
import { spellCommands } from '../../commands/spells';
import type { System } from '../system';
import { castSpell, checkCast } from './action';
import { AmountDealt, dealAmounts } from './amounts';
import { aimShots, AttackRolled } from './attacks';
import { concentrate, concentrationBonus, ConcentrationChecked, FailureRolled } from './concentration';
import { counterspell, CounterspellCast } from './counter';
import { dispel, DispelChecked, SpellDispelled } from './dispel';
import { COMBAT_CASTING, SPELL_FOCUS, SPELL_PENETRATION } from './feats';
import { runOn } from './lasting';
import { defineMetamagic, MetamagicDefined } from './metamagic';
import { fixNumbers, saveDcTerms, SpellCast, SpellLost } from './numbers';
import { resist, ResistanceChecked, SaveRolled } from './saves';
import { ThreatRolled } from './threats';
import { defineSpell, forgetSpell, SpellDefined, SpellForgotten } from './spellbook';

/** The core rules' share of a d20 cast. */
export const casting: System = {
  name: 'Casting',
  events: [
    ...[
      SpellDefined,
      SpellForgotten,
      MetamagicDefined,
      FailureRolled,
      ConcentrationChecked,
      SpellCast,
      SpellLost,
      CounterspellCast,
    ],
    ...[
      AttackRolled,
      ResistanceChecked,
      SaveRolled,
      ThreatRolled,
      AmountDealt,
      DispelChecked,
      SpellDispelled,
    ],
  ],
  actions: [castSpell, defineSpell, forgetSpell, defineMetamagic],
  commands: [...castCommands, ...spellCommands],
  feats: [SPELL_FOCUS, SPELL_PENETRATION, COMBAT_CASTING],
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
    counter: counterspell,
    targets(play, cast) {
      aimShots(play, cast);
      resist(play, cast, cast.targets);
    },
    apply(play, cast) {
      dealAmounts(play, cast);
      dispel(play, cast);
      runOn(play, cast);
    },
    aftermath: (_, { rolled }) => rolled.forEach(({ finish }) => finish()),
    settle(play, { lost, subject, intent }) {
      if (lost) play.emit(SpellLost, { ...idsOf(subject), spell: intent.spell.name });
    },
  },
};
