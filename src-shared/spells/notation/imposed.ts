import { ABILITIES } from '../../campaign/classes';
import { abilityChange, type Imposed } from '../spell';

/** Reads "paralyzed" or "+4 str". */
export function parseImposed(typed: string): Imposed | undefined {
  const text = typed.trim().toLowerCase().replace('−', '-');
  const [, amount, word] = /^([+-]\d{1,2}) (\w+)$/.exec(text) ?? [];
  const ability = ABILITIES.find((each) => each === word);
  if (ability) return abilityChange(ability, Number(amount));
  return /^\p{L}[\p{L} -]{0,60}$/u.test(text) ? { name: text } : undefined;
}
