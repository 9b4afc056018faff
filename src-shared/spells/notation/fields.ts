import { LIMITS } from '../../limits';
import { capitalised } from '../../words/english';
import { SAVES, type Range, type Spell } from '../spell';
import { formatScaled, isCount, parseScaled, quantityOf, tidy } from './scaled';
import { parseTimeUnit } from './time-units';

type Aim = NonNullable<Spell['aim']>;
type CastingTime = NonNullable<Spell['castingTime']>;
type Components = NonNullable<Spell['components']>;
type SavingThrow = NonNullable<Spell['save']>;

const NAMED_RANGES = ['personal', 'touch', 'close', 'medium', 'long', 'unlimited', 'special'] as const;
const SAVE_TYPES = [...SAVES, 'varies'] as const;
const SAVE_EFFECTS = ['negates', 'half', 'partial', 'disbelief', 'special'] as const;
const ACTIONS = ['free', 'swift', 'immediate'] as const;
const COMPONENTS = ['V', 'S', 'M', 'F', 'DF', 'M/DF', 'F/DF', 'XP'] as const;
const AIMS = ['self', 'targets', 'area', 'effect'] as const;

export function wordAmong<const Word extends string>(
  words: readonly Word[],
  text?: string,
): Word | undefined {
  return words.find((word) => word === text);
}

export function parseRange(text: string): Range | null | undefined {
  const words = tidy(text);
  if (words === 'none') return null;
  const kind = wordAmong(NAMED_RANGES, words);
  if (kind) return { kind };
  const feet = parseScaled(words, /^(ft|foot|feet)$/);
  if (feet) return { kind: 'feet', amount: feet };
  const miles = parseScaled(words, /^miles?$/);
  return miles && { kind: 'miles', amount: miles };
}

export function formatRange(range: Range | undefined): string {
  if (range?.kind === 'feet') return formatScaled(range.amount, (count) => `${count} ft`);
  if (range?.kind === 'miles') return formatScaled(range.amount, (count) => quantityOf(count, 'mile'));
  return range?.kind ?? 'none';
}

export function parseAim(text: string): Aim | null | undefined {
  const [, label, phrase] = /^([a-z]+)(?:\s*:\s*(.{1,200}))?$/i.exec(text.trim()) ?? [];
  const word = label?.toLowerCase();
  if (word === 'none' && !phrase) return null;
  const kind = word === 'target' ? 'targets' : wordAmong(AIMS, word);
  return kind && (phrase ? { kind, text: phrase } : { kind });
}

export function formatAim(aim: Aim | undefined): string {
  if (!aim) return 'none';
  const label = aim.kind === 'targets' ? 'target' : aim.kind;
  return aim.text ? `${label}: ${aim.text}` : label;
}

export function parseSave(text: string): SavingThrow | null | undefined {
  const words = tidy(text);
  if (words === 'none') return null;
  const [, first, second, harmless] = /^([a-z]+),? ([a-z]+)( \(harmless\))?$/.exec(words) ?? [];
  const type = wordAmong(SAVE_TYPES, first);
  const effect = wordAmong(SAVE_EFFECTS, second);
  return type && effect && (harmless ? { type, effect, harmless: true } : { type, effect });
}

export function formatSave(save: SavingThrow | undefined): string {
  if (!save) return 'none';
  const type = save.type === 'varies' ? 'varies,' : capitalised(save.type);
  return `${type} ${save.effect}${save.harmless ? ' (harmless)' : ''}`;
}

export function parseCastingTime(text: string): CastingTime | null | undefined {
  const words = tidy(text);
  if (words === 'special') return { kind: 'special' };
  const action = /^(?:1 )?([a-z]+)(?: action)?$/.exec(words)?.[1];
  if (action === 'standard') return null;
  const kind = wordAmong(ACTIONS, action);
  if (kind) return { kind };
  const [, count, word = ''] = /^(\d+) ?([a-z]+)$/.exec(words) ?? [];
  const unit = parseTimeUnit(word);
  return unit && isCount(Number(count)) ? { kind: 'timed', unit, amount: Number(count) } : undefined;
}

export function formatCastingTime(time: CastingTime | undefined): string {
  if (time?.kind === 'timed') return quantityOf(time.amount, time.unit);
  return time?.kind === 'special' ? 'special' : `${time?.kind ?? 'standard'} action`;
}

export function parseComponents(text: string): Components | null | undefined {
  const words = text.trim().toUpperCase();
  if (words === 'NONE') return null;
  const components = [...new Set(words.split(/[\s,]+/))].map((word) => wordAmong(COMPONENTS, word));
  return components.every((component) => component !== undefined) ? components : undefined;
}

export function formatComponents(components: Components | undefined): string {
  return components?.length ? components.join(', ') : 'none';
}

/** Reads "bard 2, sorcerer/wizard 3". Any class may be named, since a GM can add her own. */
export function parseLevels(text: string): Spell['levels'] | undefined {
  const words = text.trim().toLowerCase();
  if (words === 'none') return {};
  const levels: Spell['levels'] = {};
  for (const group of words.split(',')) {
    const space = group.trimEnd().lastIndexOf(' ');
    const level = group.slice(space).trim();
    if (space < 0 || !/^\d+$/.test(level) || Number(level) > LIMITS.spellLevel) return undefined;
    for (const padded of group.slice(0, space).split('/')) {
      const list = padded.trim();
      if (!/^[^\d_]/.test(list) || list.length > LIMITS.nameLength) return undefined;
      if (Object.hasOwn(levels, list)) return undefined;
      levels[list] = Number(level);
    }
  }
  return levels;
}

export function formatLevels(levels: Spell['levels']): string {
  const byLevel = new Map<number, string[]>();
  for (const [list, level] of Object.entries(levels))
    byLevel.set(level, [...(byLevel.get(level) ?? []), list]);
  const groups = [...byLevel].sort(([a], [b]) => a - b);
  return groups.map(([level, lists]) => `${lists.sort().join('/')} ${level}`).join(', ') || 'none';
}
