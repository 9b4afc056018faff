import { ABILITIES, classOf, isClassName, isSpontaneous, type Ability } from '../../campaign/classes';
import { LIMITS } from '../../limits';
import { SCHOOLS } from '../../spells/spell';
import { allOf, capitalised } from '../../words/english';
import { ANY_CLASS, printedClass, type PrintedClass } from '../classes';
import { keyOf, numberIn, splitOutside, squeezed, within } from '../text';
import { INITIATIVE, SIZE } from './blocks';
import type { Reading } from './reading';
import { casterLevelIn, type Section } from './sections';
import type { Casting, Prepared } from './stat-block';

interface Levels {
  of: PrintedClass;
  level: number;
  /** It is one of several that the creature might cast as. */
  optional?: boolean;
}

const CLASS_LEVEL = new RegExp(
  String.raw`\b(${ANY_CLASS})(?:\s*\([^()]{0,60}\))?(?:\sof\s[^\d/;:(]{1,40}?)?(?:\s*\([^()]{0,60}\))?:?\s?(\d\d?)\b(?!\/day|d\d)`,
  'gi',
);
const LEVEL_CLASS = new RegExp(String.raw`(\d\d?)(?:st|nd|rd|th)[-\s]{1,2}level\s+(${ANY_CLASS})s?\b`, 'gi');
const CASTS_AS = /\bcasts?\s+(?:\w+\s+)?spells\s+as\s[^.]{1,120}/i;

/** The casting classes in its heading, and the one that it is said to cast as. */
export function classesIn({ passage }: Reading): Levels[] {
  const end = passage.text.slice(0, 1000).search(INITIATIVE);
  const header = passage.text
    .slice(0, end < 0 ? 200 : end)
    .replace(/\b(?:CR|XP|pg\.) ?\d+/gi, ';')
    .replace(SIZE, ';');
  passage.use(0, Math.max(1, end));
  const castsAs = passage.find(CASTS_AS)?.[0] ?? '';
  const [, shared, choice = ''] = /(\d\d?)\w\w[-\s]level\s((?:\w+,?\s){1,3}or\s\w+)/.exec(castsAs) ?? [];
  const options = choice.split(/\W+/).flatMap((word) => printedClass(word.replace(/s$/, '')) ?? []);
  const said = `${header}\n${castsAs}`;
  const pairs = [
    ...[...header.matchAll(CLASS_LEVEL)].map(([, name, level]) => [name, level]),
    ...[...said.matchAll(LEVEL_CLASS)].map(([, level, name]) => [name, level]),
    ...options.map(({ name }) => [name, shared]),
  ];
  const byClass = new Map(
    pairs.map(([name = '', level]) => [printedClass(name), within(Number(level), 1, LIMITS.classLevel)]),
  );
  return [...byClass].flatMap(([of, level]) =>
    of ? { of, level, optional: options.length > 1 && options.includes(of) } : [],
  );
}

const nameOf = (of: PrintedClass): string => (of.school ? 'wizard' : of.name);
const isSpontaneousClass = (of: PrintedClass): boolean =>
  of.spontaneous ?? isSpontaneous({ class: nameOf(of) });
const saysKnown = ({ heading }: Section): boolean => /known/i.test(heading);

/** A heading can leave out the class, name it in another way, or name one that we have never met. */
function ownerOf(
  section: Section,
  classes: readonly Levels[],
  text: string,
): Partial<Levels> & { of: PrintedClass } {
  const named = printedClass(section.owner);
  if (named) {
    const same = classes.find(({ of }) => nameOf(of) === nameOf(named));
    return { of: same?.of.school ? same.of : named, level: same?.level };
  }
  const strange = squeezed(section.owner).toLowerCase();
  const level = strange
    ? numberIn(new RegExp(`\\b${strange} (\\d\\d?)\\b`, 'i').exec(text.slice(0, 400)))
    : undefined;
  const likely = classes.find(({ of }) => isSpontaneousClass(of) === saysKnown(section)) ?? classes[0];
  if (likely && level === undefined) return likely;
  const own = strange && !/^(?:domain|racial|bloodline)$/.test(strange);
  return {
    of: {
      name: own ? strange : saysKnown(section) ? 'sorcerer' : 'caster',
      ...(saysKnown(section) && { spontaneous: true }),
    },
    level: level || undefined,
  };
}

export const concentrationIn = (text: string): number | undefined =>
  numberIn(/\bconcentration:?\s*([+-]\s?\d\d?)/i.exec(text));

const PER_DAY = /(?<![\d/])(\d\d?(?:\+\d)?(?:\s?\/\s?\d\d?(?:\+\d)?){1,10})(?![\d/])|^\s*\((\d)[;,)]/;

/** "(6/7/5+1; save DC…)". A class without cantrips begins at 1st level. */
function perDayIn(text: string, list: readonly Prepared[]): number[] {
  const match = PER_DAY.exec(text);
  const counts =
    (match?.[1] ?? match?.[2])
      ?.split('/')
      .map((count) => count.split('+').reduce((total, part) => total + Number(part), 0)) ?? [];
  const slots = list.map(({ slot }) => slot);
  return counts.length > 0 && !slots.includes(0) && counts.length <= Math.max(...slots)
    ? [0, ...counts]
    : counts;
}

function listOf(reading: Reading, { groups }: Section, name: string): Prepared[] {
  return groups.flatMap(({ label, items, at }) => {
    const slot = numberIn(/^(?:level )?(\d)/i.exec(label)) ?? 0;
    return reading.listed(items).flatMap((mention): Prepared[] => {
      const { metamagic, heightened, count, cast, special } = mention;
      const level = Math.max(
        0,
        metamagic.reduce((left, { levels }) => left - levels, slot),
      );
      const spell = reading.spellOf(mention, at, {
        levels: { [name]: level },
        duration: { kind: 'unknown' },
        dismissible: true,
      });
      if (!spell) return [];
      const line = {
        spell: spell.name,
        slot,
        ...(metamagic.length > 0 && { metamagic }),
        ...(heightened && { heighten: level }),
      };
      // Of several castings with a mark, one is in the special slot.
      const ordinary = special ? count - 1 : count;
      return [
        ...(ordinary > 0 ? [{ ...line, count: ordinary, cast: Math.min(cast, ordinary) }] : []),
        ...(special ? [{ ...line, count: 1, cast: Math.max(0, cast - ordinary), special }] : []),
      ];
    });
  });
}

/** Her domains or her opposed schools, which follow the list. */
function extrasOf({ passage }: Reading, of: PrintedClass, marked: boolean): Partial<Casting['spec']> {
  if (nameOf(of) === 'wizard') {
    const said =
      passage
        .find(/\b(?:Opposition|Opposed|Prohibited|Barred|Banned)\s+Schools?\b[^.]{1,60}/i)?.[0]
        .toLowerCase() ?? '';
    const school =
      of.school ??
      SCHOOLS.find(
        (each) =>
          said && new RegExp(`(?:specialist|arcane school|wizard)\\W{1,3}${each}`, 'i').test(passage.text),
      );
    const opposed = SCHOOLS.filter((each) => each !== school && said.includes(each));
    return { ...(school && { school }), ...(opposed.length > 0 && { opposed }) };
  }
  if (nameOf(of) !== 'cleric' && !marked) return {};
  const said = passage.find(
    /(?<!following\s)\bDomains?:?\s((?!spell)[a-z]+(?:\s?\([^()]{0,200}\))?(?:\ssubdomain)?(?:(?:,\s|\sand\s)[a-z]+(?:\s?\([^()]{0,200}\))?){0,3})/i,
  )?.[1];
  const domains = splitOutside(said ?? '', /,|\sand\s/g)
    .map((domain) => capitalised(/^[a-z]{1,30}/i.exec(domain)?.[0].toLowerCase() ?? ''))
    .filter(Boolean);
  const inflicts = nameOf(of) === 'cleric' && /channel\s+negative|rebuke\s+undead/i.test(passage.text);
  return { ...(domains.length > 0 && { domains }), ...(inflicts && { inflicts }) };
}

function specOf(reading: Reading, { of, level }: Levels, marked: boolean): Casting['spec'] {
  const name = nameOf(of);
  const { abilities } = reading.block;
  const [best = 'int'] = ABILITIES.slice(3).sort((a, b) => (abilities[b] ?? 0) - (abilities[a] ?? 0));
  // Only a Pathfinder block has a CMD, and only its paladin casts by Charisma.
  const charismatic = name === 'paladin' && /\bCM[BD]\b|concentration\s\+\d+\)/i.test(reading.passage.text);
  const key: Ability = charismatic ? 'cha' : (of.key ?? classOf({ class: name })?.key ?? best);
  const spontaneous = of.spontaneous && !isSpontaneous({ class: name });
  return {
    class: name,
    level,
    key,
    ...(of.like && { like: of.like }),
    ...(spontaneous && { spontaneous }),
    ...extrasOf(reading, of, marked),
  };
}

function castingOf(reading: Reading, section: Section, owner: ReturnType<typeof ownerOf>): Casting {
  const { text } = reading.passage;
  const { preamble, groups } = section;
  const list = listOf(reading, section, nameOf(owner.of));
  const gone = list.filter(({ cast }) => cast).map(({ spell }) => spell);
  if (gone.length > 0 && isSpontaneousClass(owner.of))
    reading.note(`no slot is used for what is marked as cast: ${allOf(gone)}.`);
  const printed = casterLevelIn(preamble) ?? groups[0]?.casterLevel;
  const highest = Math.max(0, ...list.map(({ slot }) => slot));
  const level = within(owner.level ?? printed ?? 2 * highest - 1, 1, LIMITS.classLevel);
  if (owner.level === undefined && printed === undefined)
    reading.note(`no caster level is given, so it is taken as ${level}.`);

  const apart = /Spells\s+per\s+Day\b[^\d]{0,20}([\d/+ ]{3,60})/i.exec(text)?.[1] ?? '';
  const perDay: Casting['perDay'] = perDayIn(PER_DAY.test(preamble) ? preamble : apart, list);
  for (const { label } of groups) {
    const count = numberIn(
      /\([^()]*?(?<!DC ?)\b(\d\d?)\s?(?:\/\s?day|per day|slots?)|\((\d\d?)\)/i.exec(label),
    );
    if (count !== undefined) perDay[numberIn(/^(?:level )?(\d)/i.exec(label)) ?? 0] = count;
  }
  const spec = specOf(
    reading,
    { of: owner.of, level },
    list.some(({ special }) => special),
  );
  return {
    spec: { ...spec, ...(printed && { casterLevel: within(printed, 1, LIMITS.classLevel) }) },
    perDay,
    list,
    concentration: concentrationIn(preamble),
    saveDc: numberIn(/\bDC:?\s*(\d\d)\s*\+\s*(?:the\s+)?spell/i.exec(preamble)),
  };
}

/** A book for each list, and one for each class of ours that has no list. */
export function readCastings(
  reading: Reading,
  sections: readonly Section[],
  classes: readonly Levels[],
): void {
  const { block, passage } = reading;
  const owned = sections.map((section) => ({ section, owner: ownerOf(section, classes, passage.text) }));
  // What a wizard knows is her spellbook, so what she has prepared comes first.
  const rank = ({ section, owner }: (typeof owned)[number]): number =>
    Number(!(isSpontaneousClass(owner.of) ? /known/i : /prepared|memori/i).test(section.heading));
  for (const { section, owner } of owned.sort((a, b) => rank(a) - rank(b))) {
    if (!block.castings.some(({ spec }) => keyOf(spec.class) === keyOf(nameOf(owner.of))))
      block.castings.push(castingOf(reading, section, owner));
    else
      reading.unread(
        section.at,
        `${section.owner} ${section.heading}${section.preamble}${section.groups.map(({ label, items }) => `${label}—${items}`).join('; ')}`,
        `It is a second list for the same ${nameOf(owner.of)}.`,
      );
  }
  for (const each of classes) {
    const name = nameOf(each.of);
    if (
      block.castings.some(({ spec }) => spec.class === name) ||
      (/^(?:paladin|ranger)$/.test(name) && each.level < 4)
    )
      continue;
    if (each.optional && block.castings.length > 0) continue;
    const tabled = isClassName(name) && !each.of.key;
    if (tabled) block.castings.push({ spec: specOf(reading, each, false), perDay: [], list: [] });
    reading.note(
      `no spells are listed for the ${name} levels${tabled ? ', so anything on the class list can be cast' : ''}.`,
    );
  }
  const skill = numberIn(passage.find(/\bSkills\b[^]{0,400}?\bConcentration:?\s*([+-]\d\d?)/i));
  for (const each of [...block.castings, ...block.sources.filter(({ kind }) => kind === 'spell-like')])
    each.concentration ??= skill;
}
