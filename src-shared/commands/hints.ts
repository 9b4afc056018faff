import type { Intent } from '../log/entry';
import { intentOf } from '../rules/action-kind';
import { castRated } from '../rules/magic-rating/casting';
import { describeUpgrade, tellUnits } from '../rules/magic-rating/spells';

const EXAMPLE_UNITS = 3;

/** What more the line could say: the upgrades that it has not bought. */
export const hintsFor = (intent: Intent): string[] =>
  (intentOf(castRated, intent)?.parts ?? []).flatMap(({ spell, units }) => {
    if (!spell.upgrade || units !== undefined) return [];
    const { unit, most = EXAMPLE_UNITS } = spell.upgrade;
    const example = tellUnits(unit, Math.min(EXAMPLE_UNITS, most));
    return [`“${spell.name} ${example}” buys more: penalty ${describeUpgrade(spell)}`];
  });
