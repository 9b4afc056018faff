import type { Spell } from '../../spells/spell';
import { IMPORT_LIMITS, refuseOver, unreadLine, type Findings } from '../findings';
import type { Mention, Mentions } from './mentions';
import type { Passage } from './passage';
import type { StatBlock } from './stat-block';

/** A footnote such as "† Already cast". */
const CAST_MARK = /(?:^|[.;] )([†‡*]{1,3}) ?[=:-]? ?(?:spells? )?(?:already (?:been )?cast|cast already)/im;

/** One stat block while it is being read. */
export class Reading {
  constructor(
    readonly block: StatBlock,
    readonly passage: Passage,
    readonly mentions: Mentions,
    private readonly found: Findings,
  ) {}

  unread(at: number, text: string, reason: string): void {
    this.found.unread.push(unreadLine(this.passage.quote(at, text), reason));
  }

  note(text: string): void {
    this.found.notes.push(`${this.block.name}: ${text}`);
  }

  /** The spells of a list. One with the footnote's mark has been cast once. */
  listed(items: string): Mention[] {
    const mark = this.passage.find(CAST_MARK)?.[1];
    return this.mentions.inList(items).map((mention) => {
      const marks = mention.printed.match(/\*+|†+|‡+/g);
      if (!marks?.some((each) => each === mark)) return mention;
      const special = mention.special && !mark?.startsWith('*');
      return { ...mention, special, cast: Math.max(1, mention.cast) };
    });
  }

  /** The spell that is mentioned. One that is not known is `otherwise`, and asks for a save if it has a DC. */
  spellOf(
    { name, known, slip, saveDc, printed }: Mention,
    at: number,
    otherwise: Omit<Spell, 'name'>,
  ): Spell | undefined {
    if (!name) return void this.unread(at, printed, 'It does not read as a spell’s name.');
    if (slip) this.note(`“${slip}” was read as ${name}.`);
    const spell = known ?? {
      name,
      ...otherwise,
      ...(saveDc && { save: { type: 'varies', effect: 'special' } }),
    };
    refuseOver(this.block.spells.push(spell), IMPORT_LIMITS.blockSpells, 'spells in one stat block');
    return spell;
  }
}
