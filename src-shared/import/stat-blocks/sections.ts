import { ANY_CLASS } from '../classes';
import { unreadLine, type Unread } from '../findings';
import type { Lexicon } from '../lexicon';
import { numberIn } from '../text';
import type { Passage } from './passage';

/** "3rd (4/day)—haste, slow" or "At will—aid". */
export interface Group {
  /** "3rd (4/day)". */
  label: string;
  items: string;
  at: number;
  /** From a "Caster level 12th." after it. */
  casterLevel?: number;
}

/** A heading, and the groups of spells under it. */
export interface Section {
  kind: 'spells' | 'abilities' | 'spellbook';
  /** The words before the heading: "Cleric", "Bloodline". */
  owner: string;
  heading: string;
  /** Between the heading and the first group: "(CL 5th; concentration +9)". */
  preamble: string;
  groups: Group[];
  at: number;
}

const HEADING = new RegExp(
  [
    String.raw`(?<abilities>(?:Spell|Psi)[-\s]{0,2}Like\s+Abilit(?:ies|y)|\bPsionics\b|\bSLAs?\b)`,
    String.raw`(?<spellbook>\bSpell ?book\b|\bFormula Book\b)`,
    String.raw`(?:Spells?|Extracts|Powers|Formulae)\s+(?:Prepared|Known|Memori[sz]ed|per\s+Day)(?: \w+ day)?`,
    String.raw`(?:Prepared|Known|Memori[sz]ed)\s+Spells|\bSpells(?= ?[(:\n])`,
  ].join('|'),
  'gi',
);
const OWNER = new RegExp(
  String.raw`(?:Typical\s+)?(?:\b(${ANY_CLASS}|Domain|Bloodline|Arcane\s+School|Racial)\s+)?(?:\(_*\)\s+)?$`,
  'i',
);
const STRANGE_OWNER = /(?:^|\n)(?:Typical )?([A-Z][a-z'-]+(?: [A-Z][a-z'-]+){0,2}) $/;

const NOTES = String.raw`(?:\s*\(_*\)){0,2}`;
const LEVEL = String.raw`(?:(?:level )?(?:\d(?:st|nd|rd|th)?|Oth)(?:[ -]level)?(?: spells)?|cantrips|orisons|knacks)`;
const OFTEN = String.raw`(?:at[\s-]will|constant|always active|(?:\d{1,2}|once|twice)(?:\s?x|\s(?:times|rounds?|minutes?|min\.))?\s?(?:/\s?|per\s)(?:day|week|month|year|hour|tenday))(?: each)?`;
const DASH = String.raw`\s*(?:-{1,3}|:)\s*(?!level\b)(?=[a-z*†‡"]|\d ?x? ?[a-z]{3})`;
/** A PDF can lose the dash, and then only a label at the start of a line is one. */
const LEVEL_LABEL = String.raw`(?<![\w/+(.])(${LEVEL}${NOTES})${DASH}|^((?:\d(?:st|nd|rd|th)|0)${NOTES}) (?!level)(?=[a-z]{3})|^(${LEVEL}(?<![\n ]\d|^\d)${NOTES}|level \d${NOTES})\n(?=[a-z]{3})`;
const OFTEN_LABEL = String.raw`(?<![\w/+(])(${OFTEN}${NOTES})${DASH}|^(${OFTEN}) (?=[a-z]{3})`;
export const LABEL_AT_START = new RegExp(`^(?:${LEVEL}|${OFTEN})(?: ?\\([^()]*\\))?${DASH}`, 'i');

/** What follows a list, even when no line break does. */
const AFTER_LIST =
  /(?:\bD|\*|†)?\s?\bDomains?\b|\b(?:Bloodline|Mystery|Patron|Opposition\s+Schools?|Prohibited\s+Schools?|Barred\s+Schools?|Before\s+Combat|(?:Effective\s+)?Caster\s+level|Manifester\s+level|Str:?\s[\d-]|Base\s+Atk|Possessions|Combat\s+Gear)|Tactics|Statistics|^(?:Abilities|Feats|Skills|Spirit [A-Za-z]+$|[MS] \w+ spell|Special|Melee|Ranged|SQ)\b|---/im;
const CASTER_LEVEL =
  /(?:caster|manifester)\s+level:?\s+(\d{1,2})|\b[CM]L:?\s?(\d{1,2})|(\d{1,2})\w\w-level\s+caster/i;
const LONGEST_GAP = 400;

export const casterLevelIn = (text: string): number | undefined => numberIn(CASTER_LEVEL.exec(text));

/** Whether a list goes on over a line break. */
function runsOn(before: string, after: string, lexicon: Lexicon): boolean {
  if (/[,;/-]\s*$/.test(before) || /^(?:[a-z(,;/']|(?:[IVX]{1,4}|D)[A-Z]{0,4}(?:[,;]|\s\(|$))/.test(after))
    return true;
  const [last, next] = [before.split(/[,;]/).at(-1), after.split(/[,;(]/)[0] ?? ''];
  return Boolean(lexicon.named(`${last} ${next}`) ?? lexicon.named(next));
}

/** The length of the list at the start of `outer`. */
function listLength(outer: string, lexicon: Lexicon): number {
  const ends = [
    outer.search(AFTER_LIST),
    outer.search(/(?<!\b(?:ft|vs|min|lbs?))\.(?:\s|$|[A-Z])/),
    outer.length,
  ];
  const lines = outer.slice(0, Math.min(...ends.filter((end) => end >= 0))).split('\n');
  const last = lines.findIndex(
    (line, index) => index + 1 === lines.length || !runsOn(line, lines[index + 1] ?? '', lexicon),
  );
  return lines.slice(0, last + 1).join('\n').length;
}

function labelsIn(outer: string, kind: Section['kind']): RegExpExecArray[] {
  return [...outer.matchAll(new RegExp(kind === 'abilities' ? OFTEN_LABEL : LEVEL_LABEL, 'gim'))];
}

/** The headings that have a list right after them. Others are words in a sentence. */
function headingsIn({ outer }: Passage) {
  // The word alone is a heading only where it begins something, for it also ends "protection from spells".
  const stands = ({ 0: words, index }: RegExpExecArray): boolean => {
    const before = outer.slice(Math.max(0, index - 70), index);
    return (
      !/^spells$/i.test(words) ||
      OWNER.exec(before)?.[1] !== undefined ||
      (words[0] === 'S' && /(?:^|\n|\. )$/.test(before))
    );
  };
  const all = [...outer.matchAll(HEADING)].filter(stands);
  return all.flatMap((match, index) => {
    const kind: Section['kind'] = match.groups?.['abilities']
      ? 'abilities'
      : match.groups?.['spellbook']
        ? 'spellbook'
        : 'spells';
    const end = match.index + match[0].length;
    const ahead = outer.slice(end, Math.min(end + LONGEST_GAP, all[index + 1]?.index ?? Infinity));
    const gap = ahead.slice(0, labelsIn(ahead, kind)[0]?.index ?? 0).replace(/\(_*\)/g, '');
    if (!gap || gap.length > 80 || /^,/.test(gap) || gap.trim().split('\n').length > 2) return [];
    const before = outer.slice(Math.max(0, match.index - 70), match.index);
    const known = OWNER.exec(before);
    const owner = known?.[1] ? known : (STRANGE_OWNER.exec(before) ?? known);
    return {
      kind,
      owner: owner?.[1]?.replace(/^Typical$/, '') ?? '',
      heading: match[0],
      at: match.index - (owner?.[0].trimStart().length ?? 0),
      end,
    };
  });
}

/** A block that was typed by hand can list spells by level under no heading at all. */
function withUnheaded(
  headings: ReturnType<typeof headingsIn>,
  { outer }: Passage,
  lexicon: Lexicon,
): typeof headings {
  if (headings.some(({ kind }) => kind !== 'abilities')) return headings;
  const at = labelsIn(outer, 'spells').find(({ index, 0: label }) => {
    const [first = ''] = outer.slice(index + label.length, index + label.length + 100).split(/[,;(\n]/);
    return (outer[index - 1] ?? '\n') === '\n' && lexicon.named(first);
  })?.index;
  return at === undefined
    ? headings
    : [...headings, { kind: 'spells' as const, owner: '', heading: '', at, end: at }].sort(
        (a, b) => a.at - b.at,
      );
}

/** Every list in a stat block. What lies between two groups of one list, and is neither, goes to `unread`. */
export function sectionsOf(passage: Passage, lexicon: Lexicon, unread: Unread[]): Section[] {
  const headings = withUnheaded(headingsIn(passage), passage, lexicon);
  return headings.map(({ end: from, ...heading }, place) => {
    const to = headings[place + 1]?.at ?? Infinity;
    const [text, outer] = [passage.text.slice(from, to), passage.outer.slice(from, to)];
    const labels = labelsIn(outer, heading.kind);
    const groups: Group[] = [];
    let reached = 0;
    for (const [index, label] of labels.entries()) {
      const start = label.index + label[0].length;
      const next = labels[index + 1]?.index ?? outer.length;
      reached = start + listLength(outer.slice(start, next), lexicon);
      const length = (label[1] ?? label[2] ?? label[3] ?? '').length;
      groups.push({
        label: text.slice(label.index, label.index + length),
        items: text.slice(start, reached),
        at: from + label.index,
      });

      const gap = outer.slice(reached, next);
      const casterLevel =
        /^[\s.;,]*(?:Effective\s+|As\s+an?\s+)?(?:Caster|Manifester|CL|\d+\w\w-level)/i.test(gap)
          ? casterLevelIn(gap.slice(0, 60))
          : undefined;
      for (const group of groups) group.casterLevel ??= casterLevel;
      if (gap.length > LONGEST_GAP || (casterLevel ? gap.length > 100 : AFTER_LIST.test(gap))) break;
      if (!casterLevel && index + 1 < labels.length && /\p{L}/u.test(gap))
        unread.push(
          unreadLine(
            passage.quote(from + reached + 1, text.slice(reached, next)),
            'It is in the middle of a list of spells, and was not read as part of it.',
          ),
        );
    }
    passage.use(heading.at, from + reached);
    return { ...heading, preamble: text.slice(0, labels[0]?.index), groups };
  });
}
