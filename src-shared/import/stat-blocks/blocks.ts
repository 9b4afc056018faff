import { ANY_CLASS } from '../classes';
import { asName, IMPORT_LIMITS, refuseOver, type Line } from '../findings';
import { keyOf, squeezed } from '../text';

/** One creature's lines. The first of them holds its name, if it has one. */
export interface Block {
  name: string;
  lines: Line[];
}

export const INITIATIVE = /\bInit(?:iative)?\b[.:]?\s*([+-] ?\d{1,2}|\d{1,2}\b)/i;
export const SIZE =
  /\b(Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)(?:-sized?)?\s+(?:aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical|monstrous|ooze|outsider|plant|undead|vermin)/i;
const RATING = /(?<![a-z]{2} )\bCR:? ?\d[\d/⁄]*|(?<=\S )CR:? ?\d[\d/⁄]*/i;
const RATED_NAME = /^[^.;:()]{2,70}\sCR ?\d[\d/⁄]*(?: ?\/ ?MR ?\d+)?$/;
const LEVELLED = new RegExp(
  `\\b(?:${ANY_CLASS}|fighter|rogue|monk|barbarian|warrior|expert|aristocrat|commoner)\\b[^\\d]{0,50}\\d`,
  'i',
);
/** What stands between a creature's name and its initiative. */
const BELOW_NAME =
  /^(?:XP\b|Source\b|Size\b|Hit Dice\b|HD\b|hp\b|(?:lvl|level) \d|(?:fe)?male\b|(?:LG|NG|CG|LN|N|CN|LE|NE|CE)\b|Hero Points|[-=_ ]+$|\()/i;
/** What can only be the end of the block before. */
const BODY =
  /\bFort\b|\bStr:? \d|\bGear\b|\bgp$|^(?:Feats|Skills|Languages|SQ|Treasure)\b|^\d\w* ?(?:\(.*\) ?)?-/i;
const HEADER_LINES = 12;

/** The line with the name of the creature whose initiative is on line `at`, if a creature begins there. */
function nameLine(lines: readonly Line[], at: number, floor: number): number | undefined {
  const own = lines[at]?.text ?? '';
  const upTo = own.slice(0, own.search(INITIATIVE));
  let top = at;
  while (top > Math.max(floor, at - HEADER_LINES) && !BODY.test(lines[top - 1]?.text ?? '')) top--;
  const above = [...lines.slice(top, at).map(({ text }) => text), upTo];
  if (/statistics\s+are|Base\s+Statistics/i.test(above.slice(-4).join(' '))) return undefined;

  const rated = above.findLastIndex((text) => RATING.test(text));
  if (rated >= 0) return Math.max(floor, top + rated - (/^\W*CR\b/i.test(above[rated] ?? '') ? 1 : 0));
  if (
    floor > 0 &&
    !above.some((text) => SIZE.test(text) || /^(?:Hit Dice|XP)\b/i.test(text) || LEVELLED.test(text))
  )
    return undefined;

  const sized = above.findLastIndex((text) => SIZE.test(text));
  const dice = sized < 0 ? above.findIndex((text) => /^Hit Dice\b/i.test(text)) : sized;
  const header = above.slice(0, dice < 0 ? -1 : dice);
  const classLine = (text: string, index: number): boolean =>
    index > 0 && LEVELLED.test(text) && !/\d(?:st|nd|rd|th)-level/i.test(text);
  const name = header.findLastIndex(
    (text, index) => !BELOW_NAME.test(text) && !/^[^(]*\)/.test(text) && !classLine(text, index),
  );
  return top + (name < 0 ? header.length : name);
}

/** "Name CR 5", "Name: Male elf Wiz5; CR 5" or "Name, 10th-Level Wizard". */
function nameIn(line: string): string {
  const [start = ''] = line
    .replace(/^name:/i, '')
    .split(/\(?\bCR:? ?\d|[:;]|,? (?:fe)?male\b|, \d+\w\w-level/i);
  const name = squeezed(start.slice(0, 200)).replace(/[ ,-]+$/, '');
  // A page's title and its heading can come out as one word.
  const single = /^(.{4,}) ?\1$/.exec(name)?.[1] ?? name;
  const shouted = single === single.toUpperCase();
  return asName(
    shouted ? single.toLowerCase().replace(/(?<![\p{L}'])\p{L}/gu, (letter) => letter.toUpperCase()) : single,
  );
}

const isNameless = (text: string): boolean =>
  /\bSpells?\b.*(?:\(|:|Known|Prepared|Abilities)|^(?:Init|Hit Dice|Size|XP|Offense|Defense)\b/i.test(
    text.slice(0, 60),
  ) || (SIZE.exec(text)?.index ?? Infinity) <= 3;

const headingKey = (name: string): string => keyOf(name.replace(/\(.*/, ''));

/** The Monster Manual sets kindred creatures side by side, and their text below under a heading for each. */
function apart({ lines }: Block, earlier: Block[]): Block[] | undefined {
  const [head, ...rest] = lines;
  const width = (rest.find(({ text }) => INITIATIVE.test(text))?.text.split('\t').length ?? 0) - 1;
  const names = head?.text.split('\t').slice(-width) ?? [];
  if (!head || width < 2 || names.length < width) return undefined;
  const columns = names.map((text) => ({ name: nameIn(text), lines: [{ ...head, text }] }));
  earlier.push(...columns);
  let current = columns[0];
  for (const line of rest) {
    const cells = line.text.split('\t');
    if (cells.length >= width) {
      const label = cells.slice(0, -width).join(' ');
      cells
        .slice(-width)
        .forEach((cell, index) => columns[index]?.lines.push({ ...line, text: `${label} ${cell}`.trim() }));
      continue;
    }
    const heading = /^\p{Lu}[^()]{0,80}(?:\(.{0,80})?(?<![.,])$/u.test(line.text)
      ? headingKey(nameIn(line.text))
      : '';
    const titled = (fits: (key: string) => boolean): Block | undefined =>
      heading ? earlier.findLast(({ name }) => fits(headingKey(name))) : undefined;
    current = titled((key) => key === heading) ?? titled((key) => key.endsWith(heading)) ?? current;
    current?.lines.push(line);
  }
  return columns;
}

/** Splits text at each creature's name. `before` is what comes before the first. */
export function blocksOf(lines: readonly Line[]): { before: Line[]; blocks: Block[] } {
  const starts: number[] = [];
  let floor = 0;
  for (const [index, { text }] of lines.entries()) {
    const isAnchor = INITIATIVE.test(text);
    const start = isAnchor ? nameLine(lines, index, floor) : RATED_NAME.test(text) ? index : undefined;
    if (start === undefined) continue;
    // A name that has had no initiative yet is the same creature's, repeated after its description.
    const previous = starts.at(-1);
    const repeated =
      previous !== undefined &&
      previous >= floor &&
      !lines.slice(previous, start).some((line) => BODY.test(line.text));
    starts.splice(repeated ? -1 : starts.length, 1, start);
    refuseOver(starts.length, IMPORT_LIMITS.creatures, 'stat blocks');
    if (isAnchor) floor = index + 1;
  }
  if (starts.length === 0) starts.push(0);

  const sideBySide: Block[] = [];
  const blocks = starts.flatMap((start, index) => {
    const first = lines[start]?.text ?? '';
    const name = isNameless(first) && !RATING.test(first) ? '' : nameIn(first);
    const block = { name, lines: lines.slice(start, starts[index + 1]) };
    return apart(block, sideBySide) ?? block;
  });
  refuseOver(blocks.length, IMPORT_LIMITS.creatures, 'stat blocks');
  return { before: lines.slice(0, starts[0]), blocks };
}
