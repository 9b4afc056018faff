import type { SourceSpec } from '../../campaign/book';
import type { Edition } from '../../campaign/edition';
import { LIMITS } from '../../limits';
import { shapedName } from '../../rules/cast/metamagic';
import { namedAbility, usualSource } from '../../rules/sources/source';
import { asName } from '../findings';
import { numberIn, splitOutside, squeezed, within } from '../text';
import { concentrationIn } from './castings';
import type { Mention } from './mentions';
import type { Reading } from './reading';
import { casterLevelIn, type Section } from './sections';

const UNKNOWN = { levels: {}, duration: { kind: 'unknown' } } as const;

/** Left out for one that is used at will. */
const usesIn = (label: string): number | undefined =>
  /^once/i.test(label) ? 1 : /^twice/i.test(label) ? 2 : numberIn(/^(\d+)/.exec(label));

/** Its one spell, with any metamagic that is built in. */
const heldAs = (spell: string, { metamagic }: Mention): SourceSpec['spells'] => [
  { spell, charges: 1, ...(metamagic.length > 0 && { metamagic }) },
];

/** Without a caster level of its own, an ability has its owner's Hit Dice for one. */
export function readAbilities(reading: Reading, { owner, preamble, groups }: Section): void {
  const { passage, block } = reading;
  const hitDice = numberIn(
    /\b(?:Hit Dice|HD):?\s*(\d\d?)d|\bhp\s\d+\s\((\d\d?)(?:d| HD)/i.exec(passage.text),
  );
  for (const { label, items, at, casterLevel: following } of groups) {
    for (const mention of reading.listed(items)) {
      // A class's powers copy no spell, and are over at once.
      const { duration } = /domain|bloodline|school/i.test(owner)
        ? namedAbility(mention.name, undefined)
        : UNKNOWN;
      const spell = reading.spellOf(mention, at, { levels: {}, duration });
      if (!spell) continue;
      const stated =
        casterLevelIn(mention.remarks) ?? casterLevelIn(label) ?? following ?? casterLevelIn(preamble);
      const casterLevel = within(stated ?? hitDice ?? 1, 1, LIMITS.classLevel);
      const period = /week|month|year|hour|tenday/i.exec(label)?.[0];
      if (period)
        reading.note(`${spell.name} is ${squeezed(label)}, but here its uses return with each rest.`);
      const name = asName(shapedName(spell.name, mention));
      if (mention.cast > 0) reading.note(`${name} is marked as cast, but here it has all its uses.`);
      const twin = block.sources.some((source) => source.name === name);
      block.sources.push({
        kind: 'spell-like',
        name: twin ? asName(`${name} ${squeezed(label).toLowerCase()}`) : name,
        spells: heldAs(spell.name, mention),
        casterLevel,
        uses: usesIn(label),
        saveDc: mention.saveDc,
        concentration: concentrationIn(preamble),
      });
    }
  }
}

const GEAR =
  /(?:\b(?:Combat|Other)\s+Gear|(?:^|[.;] )(?:Gear|Possessions|Equipment|Treasure|Magic Items)):?/im;
const AFTER_GEAR =
  /---|Special\s+Abilities|Tracked\s+Resources|\bEcology\b|^(?:Description|Spellbook|Tactics)\b|(?<!\b(?:ft|lbs?))\.\n(?!Other Gear)/im;
/** Late 3.5 blocks have combat gear above the spells, and possessions below them. */
const NEXT_ENTRY = /\n(?!of\b)(?=[A-Z][\w-]*(?::| [A-Z(\d]))/;
const ITEM =
  /^(?:(\d\d?) ?x? |an? )?(?:arcane |divine )?(wand|scroll|potion|oil|staff)s?(?: of |: ?| (?=\())(.+)$/i;

function gearIn({ passage }: Reading): { text: string; at: number }[] {
  const starts = [...passage.outer.matchAll(new RegExp(GEAR, 'gim'))];
  return starts.map(({ index, 0: label }, place) => {
    const at = index + label.length;
    const outer = passage.outer.slice(at, starts[place + 1]?.index);
    const ends = [
      outer.search(AFTER_GEAR),
      outer.replace(/,\n/g, ', ').search(NEXT_ENTRY),
      outer.length,
    ].filter((end) => end >= 0);
    return { text: passage.text.slice(at, at + Math.min(...ends)), at };
  });
}

/** Wands, scrolls and potions. A staff's spells are not in a stat block. */
export function readItems(reading: Reading, edition: Edition): void {
  const { block, passage, mentions } = reading;
  for (const { text, at } of gearIn(reading)) {
    for (const piece of splitOutside(
      text,
      /;|,(?!\s(?:greater|lesser|mass|communal)\s*(?:[,;(]|$))|\.(?:\s|$)|\sand\s(?=(?:an? |\d )?(?:wand|scroll|potion))/g,
    )) {
      const [, number, noun = '', rest = ''] = ITEM.exec(squeezed(piece.slice(0, 400))) ?? [];
      if (!noun || /^\(\d/.test(rest)) continue;
      const where = at + text.indexOf(piece);
      passage.use(where, where + piece.length);
      const kind = noun.toLowerCase().replace('oil', 'potion') as SourceSpec['kind'];
      if (kind === 'staff') {
        reading.unread(where, piece, 'A stat block does not list a staff’s spells. Add it from the card.');
        continue;
      }
      for (const mention of mentions.inList(rest.replace(/^\((.*)\)$/, '$1'))) {
        const spell = reading.spellOf(mention, where, UNKNOWN);
        if (!spell) continue;
        const usual = usualSource(edition, kind, [spell]);
        const charges = numberIn(/(\d\d?)(?:\/50)? ?(?:charges?|ch\b)|^(\d\d?)$/i.exec(mention.remarks));
        const uses = kind === 'wand' ? (charges ?? usual.uses) : Number(number ?? mention.count);
        const casterLevel = within(
          casterLevelIn(mention.remarks) ??
            numberIn(/^(\d\d?)(?:st|nd|rd|th)\b/.exec(mention.remarks)) ??
            usual.casterLevel,
          1,
          LIMITS.classLevel,
        );
        const name = asName(`${kind} of ${shapedName(spell.name, { metamagic: mention.metamagic })}`);
        const same = block.sources.find(
          (source) => source.name === name && source.casterLevel === casterLevel,
        );
        if (same) same.uses = Math.min(LIMITS.number, (same.uses ?? 0) + (uses ?? 0));
        else
          block.sources.push({
            ...usual,
            name,
            spells: heldAs(spell.name, mention),
            casterLevel,
            uses,
            saveDc: mention.saveDc,
          });
      }
    }
  }
}
