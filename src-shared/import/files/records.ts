import { printedClass } from '../classes';
import { IMPORT_LIMITS, refuseOver } from '../findings';
import { keyOf } from '../text';
import { gridOf, type Grid } from './grid';
import { isObject, type JsonObject } from './json';

const NAMING = /^(?:name|spell|spellname|power|title)$/;
const DESCRIBING = /^(?:duration|school|levels?|spelllevel|range|roll|low|min|weight|text|effect|result)$/;
const FIELD_DEPTH = 4;

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** A nested value as a GM would type it: `{wizard: 3}` and `[["wizard", 3]]` are both "wizard 3". */
function cellOf(value: unknown): string {
  if (isPlain(value)) return String(value ?? '');
  if (Array.isArray(value)) {
    const isPair = value.length === 2 && typeof value[0] === 'string' && /^\d+$/.test(cellOf(value[1]));
    return value.map(cellOf).join(isPair ? ' ' : ', ');
  }
  const entries = Object.entries(value as JsonObject).filter(
    ([, each]) => each !== null && each !== '' && each !== false,
  );
  if (entries.some(([key]) => printedClass(key)))
    return entries.map(([key, each]) => `${key} ${cellOf(each)}`).join(', ');
  return entries.map(([key, each]) => (each === true ? key : cellOf(each))).join(' ');
}

/** Each field under its path, such as "system.duration", and the fields inside it too. */
function fieldsOf(record: JsonObject, path: readonly string[] = []): [string, string][] {
  return Object.entries(record).flatMap(([key, value]): [string, string][] => {
    const inner: unknown = Array.isArray(value) && key === 'actions' ? value[0] : value;
    const nested = isObject(inner) && path.length < FIELD_DEPTH ? fieldsOf(inner, [...path, key]) : [];
    return [[[...path, key].join('.'), cellOf(value)], ...nested];
  });
}

/** An object that holds a list of things is a folder, whatever else it says of itself. */
function isRecord(value: JsonObject): boolean {
  const entries = Object.entries(value).map(([key, each]) => [keyOf(key), each] as const);
  if (entries.some(([key]) => key === 'duration')) return true;
  if (
    entries.some(
      ([key, each]) =>
        /^(?:spells|powers|items|entries|rows|results|tables?)$/.test(key) && !isPlain(each) && cellOf(each),
    )
  )
    return false;
  return entries.some(
    ([key, each]) =>
      (NAMING.test(key) || DESCRIBING.test(key)) && (isPlain(each) || /^(?:duration|range)$/.test(key)),
  );
}

/** What the folders around a record say of it, as in `{"wizard": {"3": [...]}}`. */
function contextOf(path: readonly string[]): JsonObject {
  const level = path
    .map((step) => /^(?:level[ _]?)?(\d)(?:st|nd|rd|th)?(?:[ _-]level)?$/i.exec(step)?.[1])
    .findLast(Boolean);
  const name = path.map(printedClass).findLast(Boolean)?.name;
  return { ...(name && { class: name }), ...(level && { level }) };
}

/** The records of a JSON value as grids, however deep they lie: one for each list that has a name of its own. */
export function recordGrids(json: unknown): Grid[] {
  const groups = new Map<string | undefined, Map<string, string>[]>();
  let count = 0;

  function add(record: JsonObject, path: readonly string[], title?: string): void {
    refuseOver(++count, IMPORT_LIMITS.rows, 'records');
    const group = groups.get(title) ?? [];
    groups.set(title, group);
    group.push(new Map(fieldsOf({ ...record, ...contextOf(path), ...record })));
  }

  /** `key` is left out for an item of a list. */
  function walk(value: unknown, path: readonly string[], title?: string, key?: string): void {
    if (Array.isArray(value)) {
      const column = 'level' in contextOf(path) ? 'name' : 'text';
      for (const each of value) {
        if (typeof each === 'string') add({ [column]: each }, path, title);
        else if (Array.isArray(each) && each.every(isPlain)) add({ ...each }, path, title);
        else walk(each, path, title);
      }
    } else if (!isObject(value)) {
      if (typeof value === 'string' && /^\d+(?:\D\d+)?$/.test(key ?? ''))
        add({ roll: key, text: value }, [], title);
    } else if (isRecord(value) || (key === undefined && Object.values(value).every(isPlain))) {
      const named = !key || Object.keys(value).some((each) => NAMING.test(keyOf(each)));
      add(named ? value : { name: key, ...value }, key ? path.slice(0, -1) : path, title);
    } else {
      const own = [value['name'], value['title']].find((each) => typeof each === 'string');
      const said = [own, value['class'], value['level']].filter(isPlain).map(cellOf).filter(Boolean);
      for (const [inner, each] of Object.entries(value))
        walk(each, [...path, ...said, inner], own ?? title, inner);
    }
  }
  walk(json, [], undefined, '');

  return [...groups].map(([title, records]) => {
    const paths = new Set<string>();
    for (const record of records) for (const path of record.keys()) paths.add(path);
    // A field holds all that is inside it, so the deepest can go without loss.
    refuseOver([...paths].filter((path) => !path.includes('.')).length, IMPORT_LIMITS.columns, 'fields');
    const headings = [...paths]
      .sort((a, b) => a.split('.').length - b.split('.').length)
      .slice(0, IMPORT_LIMITS.columns);
    refuseOver(headings.length * records.length, IMPORT_LIMITS.cells, 'cells');
    const rows = records.map((record, index) => ({
      where: `Record ${index + 1}`,
      cells: headings.map((heading) => record.get(heading) ?? ''),
    }));
    const headless = headings[0] === '0';
    return gridOf(headless ? rows : [{ where: 'Field names', cells: headings }, ...rows], title);
  });
}
