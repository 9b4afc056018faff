import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { powersKnown, spellsKnown, spellsPerDay } from '@shared/rules/slots/tables';
import { readSample } from './samples';

const SEVEN = ['bard', 'cleric', 'druid', 'paladin', 'ranger', 'sorcerer', 'wizard'];
const LEVELS = Array.from({ length: 10 }, (_, level) => level);
const rowsOf = (name) => parse(readSample(`classes/${name}`), { columns: true });

/** A cleric's "3+1" is 3 and her domain slot. Anything but a number is a spell level that the class lacks. */
const listed = (row, prefix) =>
  LEVELS.map((level) => (/^\d/.test(row[prefix + level] ?? '') ? parseInt(row[prefix + level]) : undefined));
const ours = (row) => LEVELS.map((level) => row?.[level]);

test('the Pathfinder tables agree with the reference document’s', () => {
  const rows = rowsOf('pf-prd-progression.csv');
  expect(rows).toHaveLength(180);
  for (const row of rows) {
    const table = row.table === 'known' ? spellsKnown : spellsPerDay;
    expect
      .soft(ours(table('pathfinder', row.class, Number(row.level))), `${row.class} ${row.level} ${row.table}`)
      .toEqual(listed(row, 'L'));
  }
});

const srd = (names) =>
  rowsOf('andargor-class_table.csv')
    .map((row) => ({ ...row, name: row.name.toLowerCase(), level: Number(row.level) }))
    .filter(({ name, level }) => names.includes(name) && level <= 20);

test('the 3.5 tables agree with the SRD’s', () => {
  const rows = srd(SEVEN);
  expect(rows).toHaveLength(140);
  for (const { name, level, ...row } of rows) {
    expect
      .soft(ours(spellsPerDay('3.5', name, level)), `${name} ${level} per day`)
      .toEqual(listed(row, 'slots_'));
    expect
      .soft(ours(spellsKnown('3.5', name, level)), `${name} ${level} known`)
      .toEqual(listed(row, 'spells_known_'));
  }
});

test('powers known agree with the SRD’s', () => {
  const rows = srd(['psion', 'psychic warrior', 'wilder']);
  expect(rows).toHaveLength(60);
  for (const { name, level, powers_known } of rows)
    expect.soft(powersKnown(name, level), `${name} ${level}`).toBe(Number(powers_known));
});
