import type { Edition } from './edition';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export interface CasterClass {
  key: Ability;
  /** The spell lists she casts from, the closest first. */
  lists: readonly string[];
  magic: 'arcane' | 'divine' | 'innate' | 'psionic';
  /** Base attack bonus for each level. */
  attack: number;
  /** Named by the Magic Point System but not defined there, so the GM chooses the key ability. */
  added?: true;
}

const classes = {
  wizard: { key: 'int', lists: ['wizard'], magic: 'arcane', attack: 0.5 },
  sorcerer: { key: 'cha', lists: ['sorcerer'], magic: 'innate', attack: 0.5 },
  cleric: { key: 'wis', lists: ['cleric'], magic: 'divine', attack: 0.75 },
  druid: { key: 'wis', lists: ['druid'], magic: 'divine', attack: 0.75 },
  bard: { key: 'cha', lists: ['bard'], magic: 'innate', attack: 0.75 },
  paladin: { key: 'wis', lists: ['paladin'], magic: 'divine', attack: 1 },
  ranger: { key: 'wis', lists: ['ranger'], magic: 'divine', attack: 1 },
  psion: { key: 'int', lists: ['psion'], magic: 'psionic', attack: 0.5 },
  'psychic warrior': { key: 'wis', lists: ['psychic warrior'], magic: 'psionic', attack: 0.75 },
  wilder: { key: 'cha', lists: ['wilder'], magic: 'psionic', attack: 0.75 },
  priest: { key: 'wis', lists: ['cleric'], magic: 'divine', attack: 0.5, added: true },
  mystic: { key: 'wis', lists: ['cleric', 'druid'], magic: 'divine', attack: 0.75, added: true },
  arcanist: { key: 'int', lists: ['wizard'], magic: 'arcane', attack: 0.5, added: true },
  mage: { key: 'int', lists: ['wizard'], magic: 'arcane', attack: 0.5, added: true },
} satisfies Record<string, CasterClass>;

export type ClassName = keyof typeof classes;
export const CLASSES: Record<ClassName, CasterClass> = classes;
export const CLASS_NAMES = Object.keys(classes) as [ClassName, ...ClassName[]];

export const isClassName = (name: string): name is ClassName => Object.hasOwn(CLASSES, name);

/** The classes that cast with a Magic Rating. */
export const RATED_CLASSES = ['magic-user', 'elf'];

interface OfClass {
  class: string;
  like?: ClassName;
  spontaneous?: boolean;
}

/** The class whose lists and tables a book uses, if it is or borrows one of ours. */
export const modelOf = (book: OfClass): ClassName | undefined =>
  book.like ?? (isClassName(book.class) ? book.class : undefined);

export function classOf(book: OfClass): CasterClass | undefined {
  const model = modelOf(book);
  return model && CLASSES[model];
}

export const isSpontaneous = (book: OfClass): boolean =>
  book.spontaneous ?? ['innate', 'psionic'].includes(classOf(book)?.magic ?? '');

export function keyAbilityOf(book: OfClass, edition: Edition): Ability {
  return modelOf(book) === 'paladin' && edition === 'pathfinder' ? 'cha' : (classOf(book)?.key ?? 'int');
}
