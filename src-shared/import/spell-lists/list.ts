import { LIMITS } from '../../limits';
import { remembering } from '../../remembering';
import { parseLooseAmount } from '../../spells/editing';
import type { Spell } from '../../spells/spell';
import { plural } from '../../words/english';
import { printedClass } from '../classes';
import { filledIn, HEADER_DEPTH, unreadRow, widthOf, type Grid, type GridRow } from '../files/grid';
import { IMPORT_LIMITS, refuseOver, type Findings } from '../findings';
import { keyOf, squeezed } from '../text';
import * as cells from './cells';
import { classColumns, distinct, matchColumns, type Columns, type Field } from './columns';
import { readPrintedDuration, saysDismissible } from './printed-duration';

/** A heading that only a list of spells would have, beside a name. */
const TELLING: readonly Field[] = ['duration', 'school', 'castingTime', 'components'];

function isSpellHeader({ cells: header }: GridRow): boolean {
  const columns = matchColumns(header);
  const levelled = columns.levels !== undefined || header.filter(printedClass).length > 1;
  const rolled = header.some((heading) => /^(?:\d*d[\d%]+|roll)$/i.test(heading));
  const told = TELLING.filter((field) => columns[field]).length;
  if (columns.name === undefined) return told > 1 && levelled;
  if (rolled && !levelled) return false;
  // A class's table has a name and a level too, among many other columns.
  return told > 0 || (levelled && (/spell|power/i.test(columns.name) || header.length <= 4));
}

export const isSpellList = ({ rows }: Grid): boolean => rows.slice(0, HEADER_DEPTH).some(isSpellHeader);

/** With no heading that we know, the first full row is the header, unless it reads like a spell. */
function headerIn({ rows }: Grid): { at: number; header: string[] } {
  const top = rows.slice(0, HEADER_DEPTH);
  const fullest = Math.max(...top.map((row) => filledIn(row).length));
  const known = top.findIndex(isSpellHeader);
  const at = known >= 0 ? known : top.findIndex((row) => filledIn(row).length > fullest / 2);
  const header = rows[at]?.cells ?? [];
  const isData =
    known < 0 && header.some((cell) => /\d/.test(cell) || readPrintedDuration(cell).kind !== 'unknown');
  return isData ? { at: at - 1, header: [] } : { at, header };
}

function spellReader(): (name: string, levels: Spell['levels'], cell: (field: Field) => string) => Spell {
  const [duration, school, range] = [
    remembering(readPrintedDuration),
    remembering(cells.readSchool),
    remembering(cells.readRange),
  ];
  const [save, time, components] = [
    remembering(cells.readSave),
    remembering(cells.readCastingTime),
    remembering(cells.readComponents),
  ];
  return (name, levels, cell) => {
    const facts: Partial<Spell> = {
      dismissible: saysDismissible(cell('duration')) || cells.isYes(cell('dismissible')) || undefined,
      school: school(cell('school')),
      descriptors: cells.readDescriptors(cell('descriptors') || (/\[.*/.exec(cell('school'))?.[0] ?? '')),
      components: components(cell('components')),
      castingTime: time(cell('castingTime')),
      range: range(cell('range')),
      aim: cells.readAim(cell('targets'), cell('area'), cell('effect')),
      save: save(cell('save')),
      resistance: cells.readResistance(cell('resistance')),
      amount: parseLooseAmount(cell('amount')) ?? undefined,
    };
    const given = Object.entries(facts).filter(([, value]) => value !== undefined);
    return { name, levels, duration: duration(cell('duration')), ...Object.fromEntries(given) };
  };
}

const LEVEL_HEADING = /^(?:level (\d)|(\d)(?:st|nd|rd|th)?[ -]level|cantrips|orisons)\b[\p{L} /()]*$/iu;

/** Reads grids as one list. A spell that has a row for each of its classes is one spell. */
export function readSpellList(found: Findings, grids: readonly Grid[], byHand: Columns = {}): void {
  const spells = new Map<string, Spell>();
  const spellOf = spellReader();

  for (const grid of grids) {
    const { at, header } = headerIn(grid);
    const body = grid.rows.slice(at + 1);
    const headings = distinct(header, widthOf(grid.rows));
    const chosen = Object.entries(byHand).filter(([, heading]) => !heading || headings.includes(heading));
    const columns: Columns = { ...matchColumns(headings, body), ...Object.fromEntries(chosen) };
    found.matched ??= { headings, columns };
    if (!columns.name) continue;
    const places = new Map(
      Object.entries(columns).map(([field, heading]) => [field, headings.indexOf(heading)]),
    );
    const perClass = classColumns(headings, body);
    const sheetClass = printedClass(grid.title?.replace(/ spells?( list)?$/i, '') ?? '')?.name;
    let section = '';

    for (const row of body) {
      const cell = (field: Field): string =>
        squeezed(row.cells[places.get(field) ?? -1]?.slice(0, 400) ?? '');
      const unread = (reason: string): void => void found.unread.push(unreadRow(row, reason));
      const name = cell('name');
      const [only, second] = filledIn(row);
      const heading = second === undefined && LEVEL_HEADING.exec(only ?? '');
      if (heading) section = heading[1] ?? heading[2] ?? '0';
      else if (name === columns.name) continue;
      else if (!keyOf(name)) unread('It has no name.');
      else if (name.length > LIMITS.nameLength)
        unread(`A name can have at most ${LIMITS.nameLength} characters.`);
      else if (second === undefined && !section && headings.length > 2)
        unread('It has a name and nothing else.');
      else if (row.cells.length > (grid.rows[at]?.written ?? Infinity))
        unread('It has more cells than the header, so its columns cannot be trusted.');
      else {
        const listed = perClass.flatMap(([column, lists]) =>
          row.cells[column] ? Object.entries(cells.readLevels(row.cells[column], lists)) : [],
        );
        const { any, ...named } = cells.readLevels(cell('levels') || section, cell('classes') || sheetClass);
        const levels = {
          ...Object.fromEntries(listed),
          ...(/\d/.test(cell('classes')) && cells.readLevels(cell('classes'))),
          ...named,
        };
        if (any !== undefined && Object.keys(levels).length === 0) levels['any'] = any;
        if (/\w/.test(cell('levels')) && Object.keys(levels).length === 0)
          unread(`Its level, “${cell('levels')}”, was not understood, so it arrives with none.`);

        const spell = spellOf(name, levels, cell);
        const earlier = spells.get(keyOf(name));
        const differs = Object.entries(levels).some(
          ([list, level]) => (earlier?.levels[list] ?? level) !== level,
        );
        if (earlier && (differs || JSON.stringify(earlier.duration) !== JSON.stringify(spell.duration)))
          unread(`An earlier row gives ${earlier.name} another level or duration, and that one is kept.`);
        spells.set(keyOf(name), earlier ? { ...earlier, levels: { ...levels, ...earlier.levels } } : spell);
        refuseOver(spells.size, IMPORT_LIMITS.spells, 'spells');
      }
    }
  }

  found.spells = [...spells.values()];
  const unlevelled = found.spells.filter(({ levels }) => Object.keys(levels).length === 0).length;
  if (unlevelled > 0)
    found.notes.push(
      `No level is given for ${plural(unlevelled, 'spell')}, so no class has ${unlevelled > 1 ? 'them' : 'it'} on its list.`,
    );
}
