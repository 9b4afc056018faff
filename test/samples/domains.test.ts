import { expect, test } from 'vitest';
import { domainsOf } from '@shared/spells/domains';
import type { Edition } from '@shared/campaign/edition';
import { keyOf, readTable } from './catalogue/lists';

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function domainsByName(edition: Edition) {
  return Object.fromEntries(domainsOf(edition).map(({ name, spells }) => [name, spells.map(keyOf)]));
}

test('the 3.5 domains are those of the core SRD', () => {
  const listed = readTable('andargor-domains.csv')
    .filter((cell) => cell('reference') === 'SRD 3.5 SpellListI')
    .map((cell) => [cell('name'), LEVELS.map((level) => keyOf(cell(`spell_${level}`)))]);
  expect(domainsByName('3.5')).toEqual(Object.fromEntries(listed));
});

test('the Pathfinder domains are those that the list gives nine core spells', () => {
  const listed: Record<string, string[]> = {};
  for (const cell of readTable('spell_full-core-ru.csv')) {
    for (const [, domain = '', level] of cell('domain').matchAll(/(\w+) \((\d)\)/g)) {
      (listed[domain] ??= [])[Number(level) - 1] = keyOf(cell('name_en'));
    }
  }
  // The others are subdomains and domains of later books, of which only Scalykind has nine core spells.
  const whole = Object.entries(listed).filter(
    ([name, spells]) => name !== 'Scalykind' && LEVELS.every((level) => spells[level - 1]),
  );
  expect(domainsByName('pathfinder')).toEqual(Object.fromEntries(whole));
});
