import { parseDuration } from '../../spells/duration';
import type { Duration } from '../../spells/spell';
import { evened } from '../text';

const UNKNOWN: Duration = { kind: 'unknown' };
const UNIT = '(?:rounds?|rn?ds?|min(?:ute)?s?|hours?|hrs?|days?|weeks?)';
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty'];

/** How books, players' sheets and Foundry put what the catalogue's notation says in one way. */
const REWORDINGS: [RegExp, string | ((...found: string[]) => string)][] = [
  [/([a-z])\./g, '$1'],
  [/\((?:d|dismissible)\b[;,)]?|\bdismissible\b/g, ' '],
  [/(?:[;,(]|\b(?:and|or) )? ?(?:special[;,]? ?\(?)?see (?:spell )?(?:text|below|description)\b.*/, ''],
  [/,? whichever .*|\((?:(?:in )?apparent time|object|harmless)\)| or less\b/g, ''],
  [/\(c\)|\bconc\b/g, 'concentration'],
  [/≤|<=|\bno more than\b|(?<=concentration,? \(?)max(?:imum)?\b/g, 'up to'],
  [/^timed |^special /g, ''],
  [/\bperm\b/g, 'permanent'],
  [/\binst(?:ant(?:aneous(?:ly)?)?)?\b/g, 'instant'],
  [/,? plus\b/g, ' +'],
  [/ unless /g, ' until '],
  [/\bfull[ -](?=r)/g, ''],
  [/\btwelve\b/g, '12'],
  [new RegExp(`\\b(?:${TENS.join('|')})\\b`, 'g'), (word) => String(20 + 10 * TENS.indexOf(word))],
  [/\b(\d+) months?\b/g, (_, count) => `${30 * Number(count)} days`],
  [/\b(?:1|one) year\b/g, '365 days'],
  [new RegExp(`(\\d)/(${UNIT}) per`), '$1 $2 per'],
  [
    new RegExp(`^(?:(\\d+) ?\\* ?)?@cl(?: ?\\* ?(\\d+))? (${UNIT})`),
    (_, a, b, unit) => `${a ?? b ?? 1} ${unit}/level`,
  ],
  [/(\/ ?(?:\d+ ?)?|per )(?:cl|lv|lev|l|manifester level)\b/g, '$1level'],
  [/\s+/g, ' '],
  [/^[ ,;]+|[ ,;.(]+$/g, ''],
];

/** It can end sooner, which leaves its length as it is. */
function endingSooner(duration: Duration | undefined): Duration | undefined {
  if (duration?.kind === 'permanent') return { kind: 'open', until: 'discharged' };
  return duration?.kind === 'timed' ? { unless: 'discharged', ...duration } : duration;
}

function read(words: string): Duration | undefined {
  const plain = parseDuration(words.replace(/^up to /, ''));
  if (plain) return plain;

  // What follows "then" is what the spell sets off.
  const first = /^(.+?)[,;]? then (.+)$/.exec(words);
  if (first) return read((first[1] === 'instant' ? first[2] : first[1]) ?? '');

  const limit = /^concentration,? \(?up to ([^()]+)\)?$/.exec(words)?.[1];
  if (limit) return parseDuration(`concentration, up to ${limit}`);
  // The time after she stops concentrating cannot begin until she does.
  if (/^concentration ?(?:\([^()]*\) ?)?\+/.test(words)) return { kind: 'open', until: 'concentration' };

  const [, before, after] = /^(?:(.+?)[,;]? (?:or )?)?until (.+)$/.exec(words) ?? [];
  if (after && !before) {
    const most = / or (.+)$/.exec(after)?.[1];
    return endingSooner(most ? parseDuration(most) : undefined) ?? { kind: 'open', until: 'discharged' };
  }
  if (before) return endingSooner(read(before));

  // A length in brackets is that of a side effect.
  if (/^instant \([^()]*\)$/.test(words)) return { kind: 'instantaneous' };
  return lastingPart(words.split(/,? (?:or|and) |(?<=^instant)(?: \+ |\/)/));
}

/** Of "1d4 rounds or 1 round", the second is what a save leaves. An instant leaves nothing to keep track of. */
function lastingPart(parts: readonly string[]): Duration | undefined {
  const [first, ...others] = parts.filter((part) => part !== 'instant');
  if (parts.length < 2 || first === undefined) return undefined;
  return others.every((other) => /^1 (?:round|rd)$/.test(other) || other.startsWith(`${first} after`))
    ? read(first)
    : undefined;
}

/** A duration as a list prints it. One that offers a choice of lengths is unknown, so that the cast asks. */
export function readPrintedDuration(printed: string): Duration {
  const start = evened(printed.slice(0, 300)).toLowerCase();
  const words = REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain as string), start);
  return read(words) ?? UNKNOWN;
}

export const saysDismissible = (printed: string): boolean => /\(d\b|dismissible/i.test(printed);
