import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compare } from './catalogue/compare';
import { FIELDS, readLists } from './catalogue/lists';

const LISTS = readLists();

const EXPLAINED = readFileSync(new URL('catalogue/differences.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line !== '' && !line.startsWith('#'))
  .flatMap((line) => {
    const [lists = '', field, spells = '', explanation] = line.split(' | ');
    return lists
      .split(', ')
      .flatMap((list) =>
        spells.split(', ').map((spell) => ({ list, key: `${field} of ${spell}`, explanation })),
      );
  });

test('every difference names a list and gives a reason', () => {
  const names = LISTS.map(({ name }) => name);
  expect(EXPLAINED.filter(({ list, explanation }) => !names.includes(list) || !explanation)).toEqual([]);
});

test('the lists are read whole', () => {
  const sizes = Object.fromEntries(LISTS.map(({ name, rows }) => [name, rows.length]));
  expect(sizes).toEqual({ d20pfsrd: 623, cards: 623, srd: 606, sheet: 606, powers: 286 });
});

describe.each(LISTS)('against the list $name', (list) => {
  const { notInCatalogue, notInList, checks } = compare(list);

  const rates = new Map(
    FIELDS.flatMap((field) => {
      const all = checks.filter((check) => check.field === field);
      return all.length > 0 ? [[field, all.filter(({ agrees }) => agrees).length / all.length] as const] : [];
    }),
  );

  const differences = new Map<string, string>([
    ...notInList.map((spell) => [`presence of ${spell}`, 'not in the list'] as const),
    ...checks
      .filter(({ agrees }) => !agrees)
      .map(({ field, spell, detail }) => [`${field} of ${spell}`, detail] as const),
  ]);
  const explained = EXPLAINED.filter((entry) => entry.list === list.name).map(({ key }) => key);

  test('every spell is in the catalogue', () => {
    expect(notInCatalogue).toEqual([]);
  });

  test('each field agrees for at least 98% of the spells', () => {
    // Few spells have dice, so one description that points to another spell's outweighs the margin.
    const low = [...rates].filter(([field, rate]) => field !== 'dice' && rate < 0.98);
    const figures = [...rates].map(([field, rate]) => `${field} ${(rate * 100).toFixed(1)}%`);
    process.stdout.write(`${list.name} (${list.rows.length}): ${figures.join(', ')}\n`);
    expect([...rates.keys()]).toEqual(expect.arrayContaining(['levels', 'range', 'save', 'duration']));
    expect(low).toEqual([]);
  });

  test('every difference is explained', () => {
    expect([...differences].filter(([key]) => !explained.includes(key))).toEqual([]);
  });

  test('no explanation has outlived its difference', () => {
    expect(explained.filter((key) => !differences.has(key))).toEqual([]);
  });
});
