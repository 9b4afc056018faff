import abjuration from '../../resources/spells/abjuration.txt?raw';
import clairsentience from '../../resources/spells/clairsentience.txt?raw';
import conjuration from '../../resources/spells/conjuration.txt?raw';
import divination from '../../resources/spells/divination.txt?raw';
import enchantment from '../../resources/spells/enchantment.txt?raw';
import evocation from '../../resources/spells/evocation.txt?raw';
import illusion from '../../resources/spells/illusion.txt?raw';
import metacreativity from '../../resources/spells/metacreativity.txt?raw';
import necromancy from '../../resources/spells/necromancy.txt?raw';
import psychokinesis from '../../resources/spells/psychokinesis.txt?raw';
import psychometabolism from '../../resources/spells/psychometabolism.txt?raw';
import psychoportation from '../../resources/spells/psychoportation.txt?raw';
import telepathy from '../../resources/spells/telepathy.txt?raw';
import transmutation from '../../resources/spells/transmutation.txt?raw';
import universal from '../../resources/spells/universal.txt?raw';
import { d20Of, type Edition } from '../campaign/edition';
import { readSpellFile } from './notation/spell-file';
import type { Spell } from './spell';

const FILES: Record<NonNullable<Spell['school']>, string> = {
  abjuration,
  clairsentience,
  conjuration,
  divination,
  enchantment,
  evocation,
  illusion,
  metacreativity,
  necromancy,
  psychokinesis,
  psychometabolism,
  psychoportation,
  telepathy,
  transmutation,
  universal,
};

const catalogues: Partial<Record<Edition, readonly Spell[]>> = {};

/** The edition's spells and the psionic powers, by name. Spells share their parts, so copy one to change it. */
export function catalogueOf(edition: Edition): readonly Spell[] {
  return (catalogues[edition] ??= Object.entries(FILES)
    .flatMap(([school, text]) => readSpellFile(text, school, d20Of(edition)))
    .sort((a, b) => (a.name < b.name ? -1 : 1)));
}
