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
  /** Named by the Magic Point System but not defined there, so the GM chooses the key ability. */
  added?: true;
}

const classes = {
  wizard: { key: 'int', lists: ['wizard'], magic: 'arcane' },
  sorcerer: { key: 'cha', lists: ['sorcerer'], magic: 'innate' },
  cleric: { key: 'wis', lists: ['cleric'], magic: 'divine' },
  druid: { key: 'wis', lists: ['druid'], magic: 'divine' },
  bard: { key: 'cha', lists: ['bard'], magic: 'innate' },
  paladin: { key: 'wis', lists: ['paladin'], magic: 'divine' },
  ranger: { key: 'wis', lists: ['ranger'], magic: 'divine' },
  psion: { key: 'int', lists: ['psion'], magic: 'psionic' },
  'psychic warrior': { key: 'wis', lists: ['psychic warrior'], magic: 'psionic' },
  wilder: { key: 'cha', lists: ['wilder'], magic: 'psionic' },
  priest: { key: 'wis', lists: ['cleric'], magic: 'divine', added: true },
  mystic: { key: 'wis', lists: ['cleric', 'druid'], magic: 'divine', added: true },
  arcanist: { key: 'int', lists: ['wizard'], magic: 'arcane', added: true },
  mage: { key: 'int', lists: ['wizard'], magic: 'arcane', added: true },
} satisfies Record<string, CasterClass>;

export type ClassName = keyof typeof classes;
export const CLASSES: Record<ClassName, CasterClass> = classes;
export const CLASS_NAMES = Object.keys(classes) as [ClassName, ...ClassName[]];

export function keyAbilityOf(name: ClassName, edition: string): Ability {
  return name === 'paladin' && edition === 'pathfinder' ? 'cha' : CLASSES[name].key;
}
