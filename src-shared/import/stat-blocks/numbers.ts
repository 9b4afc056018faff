import { ABILITIES, ABILITY_NAMES, abilityModifier } from '../../campaign/classes';
import { COMBAT_CASTING, SPELL_FOCUS, SPELL_PENETRATION } from '../../rules/cast/feats';
import type { Stats } from '../../rules/table/noted';
import { SCHOOLS } from '../../spells/spell';
import { numberIn, squeezed } from '../text';
import { INITIATIVE, SIZE } from './blocks';
import type { Passage } from './passage';
import type { StatBlock } from './stat-block';

const BONUS = String.raw`[.:]?\s*([+-]\s?\d{1,2}|\d{1,2}\b|-)`;
const ASIDE = String.raw`\*?(?:\s*\([^()]{0,80}\))?[\s,;]*`;

export const SAVES_LINE = new RegExp(
  String.raw`\bFort(?:itude)?${BONUS}${ASIDE}Ref(?:lex)?${BONUS}${ASIDE}Will${BONUS}`,
  'i',
);

/** All six in a row, since a tactics paragraph can name one or two with other values. Hero Lab writes "16/20" for a raised score. */
const SCORES = new RegExp(
  ABILITIES.map(
    (ability) => String.raw`\b(?:${ABILITY_NAMES[ability]}|${ability}):?\s*(?:\d\d?/)?(\d\d?|-+|Ø)`,
  ).join(ASIDE),
  'gi',
);

const SIZE_BONUS: Record<string, number> = {
  fine: 8,
  diminutive: 4,
  tiny: 2,
  small: 1,
  medium: 0,
  large: -1,
  huge: -2,
  gargantuan: -4,
  colossal: -8,
};

export function abilitiesIn(passage: Passage): StatBlock['abilities'] {
  const all = [...passage.text.matchAll(SCORES)];
  const isBase = ({ index }: RegExpExecArray): boolean =>
    /statistics\s+are(?:[^.]|ft\.|vs\.)*$/i.test(passage.text.slice(Math.max(0, index - 600), index));
  const row = all.find((each) => !isBase(each)) ?? all.at(-1);
  if (row) passage.use(row.index, row.index + row[0].length);
  const scores = ABILITIES.map((ability, index) => [
    ability,
    Number(row ? row[index + 1] : passage.find(new RegExp(String.raw`\b${ability}:?\s(\d\d?)\b`, 'i'))?.[1]),
  ]);
  return Object.fromEntries(scores.filter(([, score]) => Number(score) > 0));
}

export function statsIn(passage: Passage, { str, dex }: StatBlock['abilities']): Stats {
  const [, ...saves] = passage.find(SAVES_LINE) ?? [];
  const [fortitude, reflex, will] = saves.map((save) => numberIn(['', save]));
  const attack = numberIn(
    passage.find(/\b(?:Base\s+(?:Atk|Attack(?: Bonus)?)(?:\/Grapple)?|BAB):?\s*\+(\d\d?)/i),
  );
  const size = SIZE_BONUS[SIZE.exec(passage.text)?.[1]?.toLowerCase() ?? ''] ?? 0;
  const touch = (score?: number): number | undefined =>
    attack === undefined || !score ? undefined : attack + size + abilityModifier(score);
  const evasion = passage.find(/\b(improved\s+)?evasion\b/i);
  const stats: Stats = {
    ...{ fortitude, reflex, will },
    ac: numberIn(passage.find(/\b(?:AC|Armor Class)\b[^]{0,200}?\btouch:?\s*(\d\d?)\b/i)),
    sr: numberIn(passage.find(/\bSR:?\s(\d\d?)\b|\bspell\s+resistance:?\s(\d\d?)\b(?!\w| ?\+)/i)),
    evasion: evasion ? (evasion[1] ? 2 : 1) : undefined,
    initiative: numberIn(passage.find(INITIATIVE)),
    melee: touch(/Weapon\s+Finesse/i.test(passage.text) ? Math.max(str ?? 0, dex ?? 0) : (str ?? dex)),
    ranged: touch(dex),
  };
  return Object.fromEntries(Object.entries(stats).filter(([, value]) => Number.isInteger(value)));
}

/** The feats that a cast looks at. The greater feat counts as the plain one taken twice. */
export function featsIn(passage: Passage): StatBlock['feats'] {
  const feats: StatBlock['feats'] = {};
  const named =
    /\b(Greater\s+)?(?:Spell\s+Focus[A-Z]?\s*[(:[]?([a-z,\s]{1,80})|(Spell\s+Penetration)|(Combat\s+Casting))/gi;
  // A match can run on into the next feat, so the search goes on from its beginning.
  for (
    let match;
    (match = named.exec(passage.text));
    named.lastIndex = match.index + (match[1]?.length ?? 0) + 1
  ) {
    const [all, greater, said = '', penetration, combat] = match;
    passage.use(match.index, match.index + all.length);
    const schools = SCHOOLS.filter((school) =>
      squeezed(said).toLowerCase().split(/spell/)[0]?.includes(school),
    );
    const ids = combat
      ? [COMBAT_CASTING.id]
      : penetration
        ? [SPELL_PENETRATION.id]
        : schools.map((school) => `${SPELL_FOCUS.id} ${school}`);
    for (const id of ids) feats[id] = Math.max(feats[id] ?? 0, greater && !combat ? 2 : 1);
  }
  return feats;
}
