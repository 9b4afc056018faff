import { LIMITS } from '../../limits';
import { parseCastingTime, parseComponents, parseRange } from '../../spells/notation';
import { DISCIPLINES, SAVES, SCHOOLS, type Spell } from '../../spells/spell';
import { printedClass } from '../classes';
import { evened } from '../text';

/** A cell's words, without what it says in brackets or after "see". */
const wordsOf = (cell: string): string =>
  evened(cell.slice(0, 300))
    .toLowerCase()
    .replace(/\([^()]*\)|[;,]? ?\bsee (?:text|below).*/g, '')
    .trim();

export const isYes = (cell: string): boolean => /^(?:1|y|yes|true|x|d|✓)(?![a-z\d])/i.test(cell);

function listsIn(names: string): string[] {
  return names.split(/[/,;&]| and /).flatMap((each) => {
    const name = each.replace(/[^\p{L}' ]+/gu, ' ').trim();
    const known = printedClass(name);
    // A psion's discipline has a list of its own, and the catalogue counts those as the psion's.
    return name && name.length <= LIMITS.nameLength ? (known?.name ?? name) : [];
  });
}

/** Reads "Sor/Wiz 3, Fire 2" or "3rd". A level alone is for `classes`, and failing those for every class. */
export function readLevels(cell: string, classes = ''): Spell['levels'] {
  const words = wordsOf(cell.replace(/\((\d\d?)\)/g, ' $1'))
    .replace(/cantrips?|orisons?/, '0')
    .replace(/(?<=\d)(?:[.,]0\b|st|nd|rd|th)|-?\b(?:level|lvl)\b/g, '');
  const alone = /^\W*(\d\d?)\W*$/.exec(words)?.[1];
  const pairs = alone
    ? [[listsIn(wordsOf(classes)).join('/') || 'any', alone]]
    : /^\s*\d/.test(words)
      ? [...words.matchAll(/(\d+)([^\d,;]+)/g)].map(([, level, names]) => [names, level])
      : [...words.matchAll(/(\D+)(\d+)/g)].map(([, names, level]) => [names, level]);
  return Object.fromEntries(
    pairs.flatMap(([names = '', level]) =>
      Number(level) <= LIMITS.spellLevel ? listsIn(names).map((list) => [list, Number(level)]) : [],
    ),
  );
}

const FOUNDRY_SCHOOLS: Record<string, string> = { trs: 'tra' };

export function readSchool(cell: string): Spell['school'] {
  const [word = ''] = /^[a-z]{3,}/.exec(wordsOf(cell)) ?? [];
  const start = Object.hasOwn(FOUNDRY_SCHOOLS, word) ? FOUNDRY_SCHOOLS[word] : word;
  return start
    ? [...SCHOOLS, 'universal' as const, ...DISCIPLINES].find((school) => school.startsWith(start))
    : undefined;
}

export function readDescriptors(cell: string): Spell['descriptors'] {
  const words = wordsOf(cell)
    .split(/[,;[\]]| or /)
    .map((word) => word.trim());
  const descriptors = words.filter((word) => /^[a-z][a-z -]{1,40}$/.test(word)).slice(0, 20);
  return descriptors.length > 0 ? descriptors : undefined;
}

export function readCastingTime(cell: string): Spell['castingTime'] {
  const words = wordsOf(cell)
    .replace(/^one /, '1 ')
    .replace(/full[ -]round( action)?/, 'round');
  if (!cell || /^(?:1 ?)?(?:std|standard|action|s\.?a\b)/.test(words)) return undefined;
  const time = parseCastingTime(words.replace(/^round/, '1 round'));
  return time === null ? undefined : (time ?? { kind: 'special' });
}

const SPELT_OUT: [RegExp, string][] = [
  [/\bdivine ?focus\b/g, 'df'],
  [/\b(v)erbal\b|\b(s)omatic\b|\b(m)aterial\b|\b(f)ocus\b/g, '$1$2$3$4'],
];

export function readComponents(cell: string): Spell['components'] {
  const words = SPELT_OUT.reduce((text, [word, letter]) => text.replace(word, letter), wordsOf(cell));
  const letters = words.match(/\b(?:[mf]\/df|df|xp|[vsmf])\b/g) ?? /^(v)?(s)?(m)?$/.exec(words)?.slice(1);
  return parseComponents(letters?.filter(Boolean).join(' ') ?? '') ?? undefined;
}

export function readRange(cell: string): Spell['range'] {
  const words = wordsOf(cell)
    .replace(/(?<=\d),(?=\d{3})/, '')
    .replace(/^med\b/, 'medium')
    .replace(/^(?:self|you)$/, 'personal');
  if (!/\w/.test(cell)) return undefined;
  // "Personal or touch" reaches as far as touch does.
  const named =
    /^personal (?:or|and) (touch|close)/.exec(words)?.[1] ??
    /^(?:personal|touch|close|medium|long|unlimited)\b/.exec(words)?.[0];
  const range = parseRange(named ?? words);
  return range === null ? undefined : (range ?? { kind: 'special' });
}

export function readAim(targets: string, area: string, effect: string): Spell['aim'] {
  const said = (text: string): string => text.slice(0, 200);
  if (/^(?:you|self)$/i.test(targets)) return { kind: 'self' };
  // One column often serves for all three.
  if (targets)
    return {
      kind: /^[^,]*\b(?:radius|cone|emanation|burst|spread)\b/i.test(said(targets)) ? 'area' : 'targets',
      text: said(targets),
    };
  if (area) return { kind: 'area', text: said(area) };
  return effect ? { kind: 'effect', text: said(effect) } : undefined;
}

const SAVE_EFFECTS = {
  neg: 'negates',
  hal: 'half',
  '1/2': 'half',
  par: 'partial',
  dis: 'disbelief',
} as const;

/** The first save that the cell names. */
export function readSave(cell: string): Spell['save'] {
  const words = evened(cell.slice(0, 300)).toLowerCase().replace('⁄', '/');
  const [, save, effect, rest = ''] =
    /\b(fort|ref|will)[a-z]*\.? ?(neg|hal|1\/2|par|dis)?(.*)/.exec(words) ?? [];
  const type = SAVES.find((each) => save && each.startsWith(save));
  if (!type)
    return /^(?:see|special|varies|yes)/.test(words) ? { type: 'varies', effect: 'special' } : undefined;
  const harmless = /^[a-z. ]*\((?:object, )?(?:harmless|h\/l|h\b)/.test(rest) && !/ or /.test(rest);
  return {
    type,
    effect: effect ? SAVE_EFFECTS[effect as keyof typeof SAVE_EFFECTS] : 'special',
    ...(harmless && { harmless }),
  };
}

export const readResistance = (cell: string): Spell['resistance'] =>
  isYes(cell) || /\byes\b/i.test(cell) ? (/harmless|h\/l/i.test(cell) ? 'harmless' : 'yes') : undefined;
