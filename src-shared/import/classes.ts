import type { Ability, ClassName } from '../campaign/classes';
import type { SCHOOLS } from '../spells/spell';
import { keyOf } from './text';

/** A casting class as stat blocks and spell lists name it. */
export interface PrintedClass {
  name: string;
  short?: readonly string[];
  /** Left out for one of our own classes, which knows these. */
  key?: Ability;
  spontaneous?: true;
  like?: ClassName;
  /** A specialist is a wizard. */
  school?: (typeof SCHOOLS)[number];
}

export const PRINTED_CLASSES: readonly PrintedClass[] = [
  { name: 'wizard', short: ['wiz', 'universalist'] },
  { name: 'sorcerer', short: ['sor', 'sorc', 'sorceror', 'sorceress'] },
  { name: 'cleric', short: ['clr', 'cle'] },
  { name: 'druid', short: ['drd', 'dru'] },
  { name: 'bard', short: ['brd'] },
  { name: 'paladin', short: ['pal'] },
  { name: 'ranger', short: ['rgr', 'rng'] },
  { name: 'psion', short: ['egoist', 'kineticist', 'nomad', 'seer', 'shaper', 'telepath'] },
  { name: 'psychic warrior', short: ['psywar'] },
  { name: 'wilder' },
  { name: 'abjurer', short: ['abj'], school: 'abjuration' },
  { name: 'conjurer', short: ['cjr'], school: 'conjuration' },
  { name: 'diviner', short: ['div'], school: 'divination' },
  { name: 'enchanter', short: ['enc', 'enchantress'], school: 'enchantment' },
  { name: 'evoker', short: ['evo'], school: 'evocation' },
  { name: 'illusionist', short: ['ill'], school: 'illusion' },
  { name: 'necromancer', short: ['nec'], school: 'necromancy' },
  { name: 'transmuter', short: ['tra'], school: 'transmutation' },
  { name: 'adept', short: ['adp'], key: 'wis' },
  { name: 'alchemist', short: ['alc'], key: 'int' },
  { name: 'antipaladin', key: 'cha' },
  { name: 'arcanist', key: 'int', spontaneous: true },
  { name: 'archivist', key: 'int' },
  { name: 'assassin', short: ['asn'], key: 'int', spontaneous: true },
  { name: 'beguiler', key: 'int', spontaneous: true },
  { name: 'blackguard', short: ['blk'], key: 'wis' },
  { name: 'bloodrager', key: 'cha', spontaneous: true },
  { name: 'dread necromancer', key: 'cha', spontaneous: true },
  { name: 'duskblade', key: 'int', spontaneous: true },
  { name: 'favored soul', key: 'cha', spontaneous: true, like: 'cleric' },
  { name: 'hexblade', key: 'cha', spontaneous: true },
  { name: 'hunter', key: 'wis', spontaneous: true },
  { name: 'inquisitor', short: ['inq'], key: 'wis', spontaneous: true },
  { name: 'investigator', key: 'int' },
  { name: 'magus', key: 'int' },
  { name: 'medium', key: 'cha', spontaneous: true },
  { name: 'mesmerist', key: 'cha', spontaneous: true },
  { name: 'occultist', key: 'int', spontaneous: true },
  { name: 'oracle', short: ['ora'], key: 'cha', spontaneous: true, like: 'cleric' },
  { name: 'psychic', key: 'int', spontaneous: true },
  { name: 'shaman', key: 'wis' },
  { name: 'shugenja', key: 'cha', spontaneous: true },
  { name: 'skald', key: 'cha', spontaneous: true, like: 'bard' },
  { name: 'spiritualist', key: 'wis', spontaneous: true },
  { name: 'summoner', key: 'cha', spontaneous: true },
  { name: 'warmage', key: 'cha', spontaneous: true },
  { name: 'warpriest', key: 'wis', like: 'cleric' },
  { name: 'witch', key: 'int' },
  { name: 'wu jen', key: 'int' },
];

const SPELLINGS = PRINTED_CLASSES.flatMap((each) =>
  [each.name, ...(each.short ?? [])].map((word) => [word, each] as const),
);
const BY_KEY = new Map(SPELLINGS.map(([word, each]) => [keyOf(word), each]));

export const printedClass = (text: string): PrintedClass | undefined => BY_KEY.get(keyOf(text));

/** A pattern for any class's name, the longest first. */
export const ANY_CLASS = SPELLINGS.map(([word]) => word.replace(' ', '\\s'))
  .sort((a, b) => b.length - a.length)
  .join('|');
