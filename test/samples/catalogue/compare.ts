import { catalogueOf } from '@shared/spells/catalogue';
import { DISCIPLINES, type Spell } from '@shared/spells/spell';
import { CATALOGUE_FACTS, numbersOf } from './catalogue-facts';
import { LIST_FACTS } from './list-facts';
import { FIELDS, keyOf, type Field, type List } from './lists';

export interface Check {
  spell: string;
  field: Field;
  agrees: boolean;
  /** Both sides, for the person who must explain a difference. */
  detail: string;
}

export interface Comparison {
  notInCatalogue: string[];
  notInList: string[];
  checks: Check[];
}

function check(spell: Spell, field: Field, text: string): Check[] {
  if (field !== 'dice') {
    const ours = CATALOGUE_FACTS[field](spell);
    const agrees = ours === LIST_FACTS[field](text);
    return [{ spell: spell.name, field, agrees, detail: `"${text}" against ${ours}` }];
  }
  if (!spell.amount) return [];
  const missing = numbersOf(spell).filter((number) => !number.test(text));
  return [{ spell: spell.name, field, agrees: missing.length === 0, detail: `no ${missing.join(', ')}` }];
}

export function compare({ edition, psionic, rows }: List): Comparison {
  const isPower = ({ school }: Spell) => DISCIPLINES.some((discipline) => discipline === school);
  const spells = catalogueOf(edition).filter((spell) => isPower(spell) === psionic);
  const byKey = new Map(spells.map((spell) => [keyOf(spell.name), spell]));
  const listed = new Set(rows.map(({ name }) => keyOf(name)));

  return {
    notInCatalogue: rows.map(({ name }) => name).filter((name) => !byKey.has(keyOf(name))),
    notInList: spells.map(({ name }) => name).filter((name) => !listed.has(keyOf(name))),
    checks: rows.flatMap((row) => {
      const spell = byKey.get(keyOf(row.name));
      return FIELDS.flatMap((field) => {
        const text = row[field];
        return spell && text !== undefined ? check(spell, field, text) : [];
      });
    }),
  };
}
