import { matching, nearestName } from '../commands/match';
import { folded } from '../words/english';
import type { Domain } from './domains';
import type { Spell } from './spell';

/** The levels at which domains grant each spell, as in "Fire 3". */
export function domainLevelsOf(domains: readonly Domain[]): Map<string, string[]> {
  const granted = new Map<string, string[]>();
  for (const { name, spells } of domains) {
    for (const [index, spell] of spells.entries())
      granted.set(spell, [...(granted.get(spell) ?? []), `${name} ${index + 1}`]);
  }
  return granted;
}

/** By name first; then by school, descriptor, or class or domain and level; and failing all, the nearest name. */
export function findSpells(spells: readonly Spell[], domains: Map<string, string[]>, text: string): Spell[] {
  const named = matching(
    text,
    spells.map((value) => ({ name: value.name, value })),
  ).map(({ value }) => value);
  if (!text.trim()) return named;
  // A level stays with the word before it, so that "cleric 3" is no 3rd-level wizard spell that clerics have too.
  const wanted = folded(text).match(/\S+(?: \d+\b)?/g) ?? [];
  const described = spells.filter(({ name, school = '', descriptors = [], levels }) => {
    const listed = Object.entries(levels).map((pair) => pair.join(' '));
    const facts = ` ${folded([name, school, ...descriptors, ...listed, ...(domains.get(name) ?? [])].join(' '))}`;
    return wanted.every((word) => facts.includes(` ${word}`));
  });
  const found = [...new Set([...named, ...described])];
  const nearest =
    found.length === 0 &&
    nearestName(
      text,
      spells.map(({ name }) => name),
    );
  return nearest ? spells.filter(({ name }) => name === nearest) : found;
}
