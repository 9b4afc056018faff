import { defineEvent } from '../../campaign/event-kind';
import type { Subject } from '../../campaign/state';
import { D20 } from '../../dice/dice';
import { lazily } from '../../remembering';
import { z } from '../../schema';
import { checked, judge, rollCheck, tellCheck, type Check } from '../cast/checks';
import { onlyFor, type Cast, type Contest, type Struck } from '../cast/phases';
import { keyFor, saveDcFor, savingWith } from '../cast/saves';
import type { Play } from '../play';
import { isOn, option, ruling, variant, type System } from '../system';

const SPELL_ATTACKS = variant(
  'spell attack rolls',
  'The caster rolls d20 + DC − 10 against 11 + the save bonus, in place of the target’s save.',
  'Targets roll their own saves.',
);

const FASTER = option(
  'one spell attack roll',
  'One roll counts against every target.',
  'The caster rolls against each target.',
);

const EXACT_ODDS = option(
  'exact odds',
  'The roll is against 12 + the save bonus, which gives exactly the odds of a save.',
  'The roll is against 11 + the save bonus, as printed, which favours the caster by 5 in 100.',
);

const NPCS_USE_SAVES = ruling(
  'saves against npcs',
  'Players save against an NPC’s spells as usual.',
  'NPCs make spell attack rolls too.',
);

const PRINTED_DEFENCE = 11;

export const SpellAttackRolled = defineEvent(
  'SpellAttackRolled',
  { ...checked, target: z.string() },
  {
    tell: (event) =>
      tellCheck(
        event.success ? `it takes hold of ${event.target}` : `${event.target} wards it off`,
        event,
        'defence',
      ),
  },
);

/** An NPC who has been given the rule for herself uses it. */
const rollsAttacks = ({ state, caster }: Subject): boolean =>
  isOn(state, SPELL_ATTACKS, caster) &&
  !(caster.npc && isOn(state, NPCS_USE_SAVES) && !caster.settings[SPELL_ATTACKS.id]);

function modify(play: Play, cast: Cast): void {
  const { state, caster } = cast.subject;
  const base = PRINTED_DEFENCE + (isOn(state, EXACT_ODDS, caster) ? 1 : 0);
  const shared = (isOn(state, FASTER, caster) && cast.targets.length > 1) || undefined;
  const sharedKey = 'attack/spell';
  const rollForAll = lazily(() =>
    play.total({
      key: sharedKey,
      label: 'Spell attack roll against all',
      dice: D20,
      bonus: cast.saveDc - 10,
      roller: caster.id,
    }),
  );

  cast.contest = (_, __, target: Struck): Contest => {
    const { bonus: save, owners } = savingWith(play, target, cast.intent.spell.save?.type ?? 'varies');
    const [stat, owner, added = 0] = owners?.bonus ?? [];
    const check: Check = {
      key: keyFor(sharedKey, cast, target),
      label: `Spell attack roll against ${target.name}`,
      roller: caster.id,
      ...{ bonus: saveDcFor(cast, target) - 10, dc: base + save, against: 'defence', naturals: true },
      verdicts: ['hit', 'missed'],
      odds: { label: `${target.name} fails` },
      owners: { dc: stat && owner && [stat, owner, base + added] },
    };
    const rolled = shared && rollForAll();
    const face = rolled && { total: rolled.roll ?? rolled.total - (cast.saveDc - 10) };
    const result = shared ? judge(play, check, face) : rollCheck(play, check);
    if (result)
      play.emit(SpellAttackRolled, { ...result, key: shared ? sharedKey : result.key, target: target.name });
    const margin = result?.roll && result.roll + result.bonus - (result.dc - base + PRINTED_DEFENCE);
    return { by: 'caster', check, result, margin, shared };
  };
}

export const spellAttacks: System = {
  name: 'Spell attack rolls',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: [SPELL_ATTACKS, FASTER, EXACT_ODDS, NPCS_USE_SAVES],
  events: [SpellAttackRolled],
  actions: [],
  commands: [],
  cast: onlyFor(rollsAttacks, { modify }),
};
