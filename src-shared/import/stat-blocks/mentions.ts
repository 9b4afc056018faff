import type { MetamagicFeat } from '../../campaign/book';
import { LIMITS } from '../../limits';
import type { Spell } from '../../spells/spell';
import { IMPORT_LIMITS, refuseOver } from '../findings';
import { DEGREES, spokenName, type Lexicon } from '../lexicon';
import { masked, numberIn, splitOutside, squeezed, within } from '../text';

/** One spell as a list mentions it: "maximized fireball (2, DC 21)". */
export interface Mention {
  printed: string;
  /** Empty when what is printed cannot be a spell's name. */
  name: string;
  known?: Spell;
  /** The name as printed, when it was taken for a slip of the pen. */
  slip?: string;
  metamagic: MetamagicFeat[];
  heightened: boolean;
  count: number;
  cast: number;
  saveDc?: number;
  /** Marked as in a domain or specialist slot. */
  special: boolean;
  /** What it says in brackets. */
  remarks: string;
}

/** Feats from beyond the core rules. Only their cost in levels is known here. */
const FURTHER_METAMAGIC = [
  'merciful',
  'bouncing coaxing disruptive ectoplasmic elemental flaring focused intensified lingering piercing reach rime sculpted selective toppling',
  'burning concussive persistent sickening split thanatopic threnodic thundering',
  'chained dazing delayed echoing repeating',
  'twinned',
].flatMap((words, levels) => words.split(' ').map((adjective): MetamagicFeat => ({ adjective, levels })));

const stemOf = (word: string): string =>
  word
    .toLowerCase()
    .replace('is', 'iz')
    .replace(/e?d$|e$/, '');

const NUMERAL = /^(?:IX|IV|VI{0,3}|I{1,3})(?=[A-Z]*$)/;
const SPECIAL_MARK = /^[DS](?:[A-Z]{2,4})?$|^[A-Z]{2,4}D$/;
const MARK_ALONE = /^\[?[A-Z]{1,5}\d?\]?(?= ?\(|$)/;
const DEGREE_ALONE = new RegExp(`^(?:${DEGREES})(?![a-z]|\\s[a-z])`, 'i');

/** A raised letter comes out of a page stuck to the name: D for a domain, or a book's initials. */
function withoutMarks(name: string): [name: string, marks: string] {
  const [, start = name, space = '', capitals = ''] =
    /^(.*\p{Ll})( ?)([A-Z]{1,8}\d?(?: [A-Z]{1,4})?)$/u.exec(name) ?? [];
  const [first = '', ...more] = capitals.split(' ');
  const numeral = space ? (NUMERAL.exec(first)?.[0] ?? '') : '';
  return [`${start} ${numeral}`.trim(), first.slice(numeral.length) + more.join('')];
}

/** Reads the spells that a stat block names, against the spells and metamagic of a campaign. */
export class Mentions {
  constructor(
    readonly lexicon: Lexicon,
    private readonly feats: readonly MetamagicFeat[],
  ) {}

  /** A comma does not always end a name, and a name does not always end with a comma. */
  inList(list: string): Mention[] {
    const pieces: string[] = [];
    const split = splitOutside(list, /[,;]|(?<=\))\s+(?=[a-z]{3})/g);
    refuseOver(split.length, IMPORT_LIMITS.blockSpells, 'spells in one stat block');
    for (const piece of split) {
      const last = pieces.at(-1) ?? '';
      const [start = ''] = piece.split('(');
      if (last && MARK_ALONE.test(piece) && !this.lexicon.named(start))
        pieces.splice(-1, 1, `${last} ${piece.replace(MARK_ALONE, '[$&]')}`);
      else if (
        last &&
        (DEGREE_ALONE.test(piece) ||
          (!this.lexicon.named(last) && this.lexicon.named(`${last} ${withoutMarks(start.trim())[0]}`)))
      )
        pieces.splice(-1, 1, `${last}, ${piece}`);
      else pieces.push(piece.replace(/^(?:and|or)\s/, ''));
    }
    return pieces.flatMap((piece) => {
      const whole = this.read(piece);
      const parts = whole.known ? [] : splitOutside(piece, /\n|\s(?:and|or)\s/g).slice(0, 50);
      const apart = parts.length > 1 ? parts.map((part) => this.read(part)) : [];
      return apart.length > 0 && apart.every(({ known }) => known)
        ? apart
        : /^(?:none|\W*)$/i.test(piece)
          ? []
          : whole;
    });
  }

  read(given: string): Mention {
    const printed = squeezed(given.slice(0, 400).replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, '-'));
    const brackets = [...masked(printed).matchAll(/\(_*\)/g)].map(({ index, 0: all }) =>
      printed.slice(index + 1, index + all.length - 1),
    );
    const remarks = brackets
      .flatMap((text) => text.split(/[,;]/))
      .map((remark) => remark.replace(/[[\]]/g, '').trim());
    const outside = squeezed(masked(printed).replace(/\(_*\)/g, ' '));
    const times = /^(\d\d?) ?[x×]? (?=\p{L})| ?(?:\bx|×) ?(\d\d?)\b/u;
    const starred = outside.replace(times, '').replace(/\bDC ?\d+|\s[+-]\d.*|: .*/g, '');
    const plain = squeezed(starred.replace(/[*†‡"^_]/g, '')).replace(/ ,/g, ',');
    const [unmarked, marks] = this.#unmarked(plain);
    const degree = remarks.find((remark) => new RegExp(`^(?:${DEGREES})$`, 'i').test(remark));
    const trailing = remarks.filter((remark) => /ed$/.test(remark) && this.#featNamed(remark, this.feats));

    const counted =
      remarks.map((remark) => /^[x×]? ?(\d\d?) ?[x×]?$/.exec(remark)).find(Boolean) ?? times.exec(outside);
    const gone = remarks
      .map((remark) =>
        /^(?:(\d\d?|one|two|both|all) )?(?:already )?(?:cast|used)(?: already)?$/i.exec(remark),
      )
      .find(Boolean);
    const count = within(numberIn(counted) ?? (Number(gone?.[1]) || 1), 1, 99);
    const cast = !gone ? 0 : Number(gone[1]) || ['one', 'two'].indexOf(gone[1] ?? 'one') + 1 || count;
    return {
      printed,
      ...this.#shaped([...trailing, degree, unmarked].filter(Boolean).join(' ')),
      count,
      cast: Math.min(cast, count),
      saveDc: numberIn(/\bDC:? ?(\d{1,2})\b/i.exec(printed)),
      special:
        starred.includes('*') ||
        [marks, ...remarks].some((mark) => SPECIAL_MARK.test(mark) || /^domain$/i.test(mark)),
      remarks: brackets.join('; '),
    };
  }

  #unmarked(name: string): [name: string, marks: string] {
    if (this.lexicon.named(name)) return [name, ''];
    return name.endsWith('D') && this.lexicon.named(name.slice(0, -1))
      ? [name.slice(0, -1), 'D']
      : withoutMarks(name);
  }

  #featNamed(word: string, feats: readonly MetamagicFeat[]): MetamagicFeat | undefined {
    return feats.find(({ adjective }) => stemOf(adjective) === stemOf(word));
  }

  /** "Silent image" is a spell, so a word is metamagic only if a spell is left without it, or it can be nothing else. */
  #shaped(name: string): Pick<Mention, 'name' | 'known' | 'slip' | 'metamagic' | 'heightened'> {
    const words = name.split(' ');
    const readings = [{ rest: name, metamagic: [] as MetamagicFeat[], heightened: false, sure: true }];
    for (const [index, word] of words.slice(0, Math.min(6, words.length - 1)).entries()) {
      const last = readings[index];
      const own = this.#featNamed(word, this.feats);
      const feat = own ?? this.#featNamed(word, FURTHER_METAMAGIC);
      const heightens = stemOf(word) === 'heighten';
      if (!last || (!feat && !heightens)) break;
      readings.push({
        rest: words.slice(index + 1).join(' '),
        metamagic: [...new Set([...last.metamagic, ...(feat ? [feat] : [])])],
        heightened: last.heightened || heightens,
        sure:
          last.sure &&
          /ed$/i.test(word) &&
          (heightens || own !== undefined || feat?.adjective === 'intensified'),
      });
    }
    for (const exact of [true, false]) {
      for (const { rest, metamagic, heightened } of readings) {
        const known = exact ? this.lexicon.named(rest) : this.lexicon.misspelt(rest);
        if (known) return { name: known.name, known, slip: exact ? undefined : rest, metamagic, heightened };
      }
    }
    const { rest = name, metamagic = [], heightened = false } = readings.findLast(({ sure }) => sure) ?? {};
    const fits =
      /^\p{L}[\p{L}\d ',/+-]+$/u.test(rest) && words.length <= 9 && name.length <= LIMITS.nameLength - 10;
    return { name: fits ? spokenName(rest) : '', metamagic, heightened };
  }
}
