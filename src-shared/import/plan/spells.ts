import type { Campaign } from '../../campaign/state';
import { spellsOf } from '../../rules/cast/spellbook';
import { DISCIPLINES, type Spell } from '../../spells/spell';
import { asName } from '../findings';
import { Lexicon, spokenName } from '../lexicon';
import { keyOf } from '../text';

/** It came by name from a stat block or a cast, and nothing more is known of it. */
const isBare = ({ duration, school, range }: Spell): boolean =>
  duration.kind === 'unknown' && !school && !range;

const isPower = ({ school }: Spell): boolean => DISCIPLINES.some((each) => each === school);

/** What the list says, over what was known. The rest stays, such as damage dice, which lists do not give. */
const updated = (known: Spell, listed: Spell): Spell => ({
  ...known,
  ...listed,
  name: known.name,
  levels: {
    ...(Object.keys(listed.levels).length > 0 && isBare(known) ? {} : known.levels),
    ...listed.levels,
  },
  duration: listed.duration.kind === 'unknown' ? known.duration : listed.duration,
});

/** A list's spells, parted into those that are new to the campaign and new versions of those that it has. */
export function sortedSpells(state: Campaign, listed: readonly Spell[]): { fresh: Spell[]; known: Spell[] } {
  const lexicon = new Lexicon(spellsOf(state));
  const [fresh, known] = [new Map<string, Spell>(), new Map<string, Spell>()];
  for (const spell of listed) {
    const namesake = lexicon.named(spell.name);
    // A later spell can have the name of a psionic power, and is not that power.
    const apart = namesake && spell.school && isPower(namesake) && !isPower(spell);
    const name = asName(`${spokenName(spell.name)}${apart ? ' spell' : ''}`);
    const had = apart ? lexicon.named(name) : namesake;
    const next = had ? updated(had, spell) : { ...spell, name };
    const [group, key] = [had && !isBare(had) ? known : fresh, keyOf(next.name)];
    const earlier = group.get(key);
    group.set(key, earlier ? { ...earlier, levels: { ...next.levels, ...earlier.levels } } : next);
  }
  return { fresh: [...fresh.values()], known: [...known.values()] };
}

/** The spells that creatures name and the campaign lacks, each with the levels at which any of them has it. */
export function lackedSpells(state: Campaign, named: readonly Spell[]): Spell[] {
  const had = new Set(spellsOf(state).map(({ name }) => name));
  const lacked = new Map<string, Spell>();
  for (const spell of named.filter(({ name }) => !had.has(name))) {
    const earlier = lacked.get(spell.name);
    lacked.set(spell.name, { ...spell, ...earlier, levels: { ...spell.levels, ...earlier?.levels } });
  }
  return [...lacked.values()];
}
