/**
 * Reads the lists' wording. It shares no code with the catalogue's notation, so a fault there cannot hide here.
 * Where a list gives alternatives and a spell has room for one, the rule for choosing is beside the code.
 */
import { curve, seconds, unordered } from './facts';
import type { Field } from './lists';

const SPELLED_OUT: [RegExp, string][] = [
  [/\./g, ''],
  [/\bone\b/g, '1'],
  [/\btwo\b/g, '2'],
  [/\bthree\b/g, '3'],
  [/\bseven\b/g, '7'],
  [/\bten\b/g, '10'],
  [/\bsixty\b/g, '60'],
  [/ ?\/ ?| per /g, '/'],
  [/\b(caster level|lvl)/g, 'level'],
  [/\b(full )?(rds?|rounds?)\b/g, 'round'],
  [/(?<=\d) ?(min|minutes?)\b/g, ' minute'],
  [/\b(hrs?|hours)\b/g, 'hour'],
  [/\bdays\b/g, 'day'],
  [/\bmi\b/g, 'mile'],
  [/\bmed\b/g, 'medium'],
  [/\binstant\b/g, 'instantaneous'],
  [/\bperm\b/g, 'permanent'],
  [/\bdis\b/g, 'discharged'],
  [/\(c\)/g, 'concentration'],
  [/≤/g, 'up to'],
  [/\bfort\b/g, 'fortitude'],
  [/\bref\b/g, 'reflex'],
  [/\bneg\b/g, 'negates'],
  [/\bpart\b/g, 'partial'],
  [/½/g, 'half'],
  [/h\/l/g, 'harmless'],
  [/\bobj\b/g, 'object'],
  [/(^|(?<= ))-/g, 'none'],
  [/see (spell text|below)/g, 'see text'],
];

function plain(text: string): string {
  return SPELLED_OUT.reduce((words, [short, long]) => words.replace(short, long), text.toLowerCase());
}

const CLASSES = 'bard cleric druid paladin ranger sorcerer wizard psion wilder'
  .split(' ')
  .concat('psychic warrior');
const SPECIALISTS = /^(egoist|kineticist|nomad|seer|shaper|telepath)$/;

/** Domains are checked on their own, and classes from later books are not in the catalogue. */
function levels(text: string): string {
  const entries = [...text.toLowerCase().matchAll(/([a-z][a-z/ ]*) (\d)/g)].flatMap(([, lists = '', level]) =>
    lists
      .split('/')
      .map((list) => list.replace(SPECIALISTS, 'psion'))
      .filter((list) => CLASSES.includes(list))
      .map((list) => `${list} ${level}`),
  );
  return unordered(entries);
}

/** Of "personal or touch" and its like, the longer reach counts. */
function range(text: string): string {
  const words = plain(text).replace(/^personal (or|and) |^up to /, '');
  const [, length, unit, scales] = /^(\d+) (ft|mile)s?(\/level)?/.exec(words) ?? [];
  if (length)
    return `${unit === 'ft' ? 'feet' : 'miles'} ${curve((level) => +length * (scales ? level : 1))}`;
  if (/^(see text|anywhere)/.test(words)) return 'special';
  return /^(personal|touch|close|medium|long|unlimited)/.exec(words)?.[1] ?? `unread: ${text}`;
}

/**
 * The first save that a creature rolls counts, or an object's if the line offers nothing else.
 * Saves of different types to the same effect are a choice.
 */
function save(text: string): string {
  const words = plain(text);
  const named = [
    ...words.matchAll(/(fortitude|reflex|will) (negates|half|partial|disbelief) ?(\([^)]*\))?/g),
  ].map(([, type, effect, note = '']) => ({ type, effect, note }));
  const offersNone = words === '' || /\b(none|no)\b/.test(words);
  const ofCreatures = named.filter(({ note }) => !note.includes('object'));
  const [first, second] = ofCreatures.length > 0 || offersNone ? ofCreatures : named;
  if (!first && offersNone) return 'none';
  if (!first) return words === 'see text' ? 'varies special' : `unread: ${text}`;

  const isChoice = second?.effect === first.effect && second?.type !== first.type;
  return `${isChoice ? 'varies' : first.type} ${first.effect}${/\(harmless|, harmless/.test(first.note) ? ' harmless' : ''}`;
}

const UNIT = '(round|minute|hour|day)';
const SPAN = String.raw`(\d+) ${UNIT}(/(?:(\d) )?levels?)?`;

/** The first length of time in the words, with anything that is added to it. */
function span(words: string): string | undefined {
  const [, dice, bonus = 0, unit = ''] =
    new RegExp(String.raw`^(\d+d\d+)(?:\+(\d))? ${UNIT}`).exec(words) ?? [];
  if (dice) return `${dice} × ${seconds(unit)} + ${curve(() => +bonus * seconds(unit))}`;

  const sum = new RegExp(String.raw`${SPAN}( (\+|plus) ${SPAN})?`).exec(words)?.[0];
  if (!sum) return undefined;
  const parts = [...sum.matchAll(new RegExp(SPAN, 'g'))];
  return curve((level) =>
    parts.reduce(
      (total, [, count = 0, unit = '', scales, every = 1]) =>
        total + +count * seconds(unit) * (scales ? Math.floor(level / +every) : 1),
      0,
    ),
  );
}

/** The first alternative counts. Time that runs on after concentration has no place in a spell's record. */
function duration(text: string): string {
  const words = plain(text);
  if (words.startsWith('see text')) return 'unknown';
  if (words.startsWith('instantaneous')) return 'instantaneous';
  if (/^(permanent (or )?until|until triggered|1 usage)/.test(words)) return 'discharged';
  if (words.startsWith('permanent')) return 'permanent';
  if (words.startsWith('concentration')) {
    return /up to|maximum/.test(words) ? `${span(words)} or concentration` : 'concentration';
  }
  const length = span(words);
  return length ? `${length}${/until|or less/.test(words) ? ' or discharged' : ''}` : `unread: ${text}`;
}

function components(text: string): string {
  return unordered(text.replace(/\([^)]*\)/g, '').match(/\b([MF]\/DF|DF|XP|[VSMF])\b/g) ?? []);
}

function castingTime(text: string): string {
  const words = plain(text);
  const action = /standard|free|swift|immediate/.exec(words)?.[0];
  const [, count = 0, unit, scales] = /(\d+) (round|minute|hour|day|week)(\/)?/.exec(words) ?? [];
  return action ?? (unit && !scales ? `${+count * seconds(unit)} seconds` : 'special');
}

/** As with saves, resistance that only an object's bearer has does not count beside a plain "no". */
function resistance(text: string): string {
  const words = plain(text);
  const yes = /yes( \([^)]*\))?/.exec(words)?.[0];
  if (!yes || (yes.includes('object') && /\bno\b/.test(words))) return 'no';
  return yes.includes('harmless') ? 'harmless' : 'yes';
}

export const LIST_FACTS: Record<Exclude<Field, 'dice'>, (text: string) => string> = {
  levels,
  range,
  save,
  duration,
  school: (text) => text.toLowerCase(),
  components,
  'casting time': castingTime,
  resistance,
  dismissible: (text) => String(text.includes('(D)')),
};
