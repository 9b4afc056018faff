import { plural } from '../../words/english';
import { textOfHtml } from '../files/html';
import { isObject, type JsonObject } from '../files/json';
import { asName, IMPORT_LIMITS, refuseOver, type Findings } from '../findings';
import { squeezed } from '../text';
import { addTable, diceNamedIn, type FoundRow } from './table';

const isTable = (value: JsonObject): boolean =>
  Array.isArray(value['results']) &&
  (typeof value['formula'] === 'string' ||
    value['results'].some((each) => isObject(each) && (Array.isArray(each['range']) || 'weight' in each)));

/** The RollTables in an export, a pack or an adventure. */
export function foundryTablesIn(json: unknown): JsonObject[] {
  if (isObject(json) && isTable(json)) return [json];
  return typeof json === 'object' && json ? Object.values(json).flatMap(foundryTablesIn) : [];
}

const firstText = (...values: unknown[]): string =>
  values.find((each): each is string => typeof each === 'string' && each !== '') ?? '';
const idIn = (uuid: string): string => uuid.split('.').at(-1) ?? '';

const INLINE_ROLL = /\[\[(?:\/([a-z]+) )?((?:[^[\]]|\[[^[\]]{0,40}\]){1,200})\]\](?:\{([^{}]{0,200})\})?/gi;
const REFERENCE = /[@&](\w{2,20})\[([^[\]]{1,300})\](?:\{([^{}]{0,200})\})?/g;

/** A roll keeps its dice, whatever its label. */
function plainRoll(_: string, _command: string, formula: string, label = ''): string {
  const dice = squeezed(
    formula
      .replace(/#.*/, '')
      .replace(/\[([^\]]*)\]/g, ' $1')
      .replace(/(?<=\d) ?([+-]) ?(?=\d)/g, '$1'),
  );
  if (!label) return dice;
  return /\dd\d|\bd\d/i.test(label) || !/d\d/i.test(dice) ? label : `${label} (${dice})`;
}

const plainText = (html: string): string =>
  squeezed(/[<&]/.test(html) ? textOfHtml(html) : html)
    .replace(INLINE_ROLL, plainRoll)
    .replace(REFERENCE, (_, _kind, target: string, label?: string) => label ?? idIn(target));

/** The table that a result leads to. Each few versions of Foundry say it in another way. */
function linkOf(result: JsonObject, ids: ReadonlySet<string>): { name: string; id: string } | undefined {
  const collection = firstText(result['documentCollection'], result['collection']);
  const uuid = firstText(result['documentUuid']);
  const id = firstText(result['documentId'], result['resultId'], idIn(uuid));
  const isText = result['type'] === 0 || result['type'] === 'text';
  if (!isText && (/table/i.test(collection) || /\bRollTable\./.test(uuid) || ids.has(id)))
    return { name: firstText(result['name'], result['text'], id), id };
  const [, kind, target = '', label] =
    [...firstText(result['description'], result['text']).matchAll(REFERENCE)].find(
      ([, kind, target = '']) => /RollTable/.test(`${kind}${target}`) || ids.has(idIn(target)),
    ) ?? [];
  return kind ? { name: label || idIn(target), id: idIn(target) } : undefined;
}

/** An export has lost its id, but may say where it came from. */
function idOf(table: JsonObject): string {
  const at = (...path: string[]): unknown =>
    path.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), table);
  return idIn(firstText(table['_id'], at('_stats', 'exportSource', 'uuid'), at('flags', 'core', 'sourceId')));
}

function textOf(result: JsonObject): string {
  const name = plainText(firstText(result['name']));
  const text = plainText(firstText(result['description'], result['text']));
  return name && text && !text.startsWith(name) ? `${name}: ${text}` : text || name;
}

function readTable(found: Findings, table: JsonObject, fallback: string, ids: ReadonlySet<string>): void {
  const name = firstText(table['name'], fallback);
  const results = table['results'] as unknown[];
  refuseOver(results.length, IMPORT_LIMITS.rows, 'rows');
  const formula = firstText(table['formula']).replace(/\s/g, '');
  const [, plain, bonus = 0] = /^(\d*d[\d%]+)([+-]\d{1,4})?$/i.exec(formula) ?? [];
  const dice = diceNamedIn(plain ?? '');
  const shift = dice ? Number(bonus) : 0;
  const links = new Map<string, string>();
  const rows = new Map<string, FoundRow>();
  let reached = 0;

  for (const [index, result] of results.entries()) {
    const where = `${name}, result ${index + 1}`;
    const unread = (reason: string): void =>
      void found.unread.push({ where, text: JSON.stringify(result).slice(0, 200), reason });
    if (!isObject(result)) {
      unread('The result itself is not in this file.');
      continue;
    }
    const range = Array.isArray(result['range']) && result['range'].length > 0 ? result['range'] : undefined;
    const [low = NaN, high = low] = (range ?? [reached + 1, reached + Number(result['weight'] ?? 1)]).map(
      (end) => Number(end ?? NaN) - (range ? shift : 0),
    );
    if (![low, high].every(Number.isInteger) || high < Math.max(0, low) || high > 1e6) {
      unread('Its range cannot be rolled.');
      continue;
    }
    reached = high;
    const link = linkOf(result, ids);
    const linked = link && asName(plainText(link.name));
    if (linked) links.set(linked, link.id);
    // Foundry draws every result whose range fits, so those that share one are one row.
    const same = rows.get(`${low}-${high}`);
    const text = [same?.text, textOf(result) || linked].filter(Boolean).join('; ');
    const next = same?.table ?? linked;
    if (same?.table && linked)
      found.notes.push(`${where} leads to a second table, ${linked}, which must be rolled by hand.`);
    rows.set(`${low}-${high}`, { where, low: Math.max(0, low), high, text, ...(next && { table: next }) });
  }

  if (shift)
    found.notes.push(
      `${name} is rolled with ${formula}, so its rows are moved by ${plural(Math.abs(shift), 'place')} to fit ${plain}.`,
    );
  if (formula && !dice)
    found.notes.push(
      `${name} is rolled with ${formula} in Foundry. Here it has dice of one kind, so check the odds.`,
    );
  addTable(found, { name, dice, id: idOf(table), links }, [...rows.values()]);
}

/** RollTables as Foundry 0.7 to 13 export them. */
export function readFoundry(found: Findings, tables: readonly JsonObject[], fallback: string): void {
  refuseOver(tables.length, IMPORT_LIMITS.tables, 'tables');
  const ids = new Set(tables.map(idOf).filter(Boolean));
  for (const table of tables) readTable(found, table, fallback, ids);
}
