import { emptyCampaign, type Campaign } from '../campaign/state';
import { notation } from '../dice/dice';
import { listedName } from '../rules/lists/list';
import { flawsOf } from '../rules/roll-tables/coverage';
import { usesText } from '../rules/sources/actions';
import { isDaily } from '../rules/sources/source';
import { StatsNoted } from '../rules/table/noted';
import type { Spell } from '../spells/spell';
import { allOf, capitalised, ordinal, plural, signed } from '../words/english';
import { textOf } from '../words/phrase';
import type { ImportedCreature } from './events';
import type { Findings, Unread } from './findings';
import { creatureOf } from './plan/creatures';

export const unreadText = ({ where, text, reason }: Unread): string => `${where}: “${text}”. ${reason}`;

/** What `inspect --json` prints. */
export function reportOf({ tables, spells, creatures, unread, notes }: Findings) {
  return {
    tables: tables.map(({ name, dice, rows }) => ({ name, dice: notation(dice), rows })),
    spells,
    casters: creatures.map(({ name, abilities, stats, feats, castings, sources }) => {
      const named = sources.map(({ spells: [first], ...source }) => ({ ...source, spell: first?.spell }));
      return {
        name,
        classes: castings.map(({ spec, perDay, concentration }) => ({
          ...spec,
          casterLevel: spec.casterLevel,
          perDay,
          concentration,
        })),
        abilities,
        stats,
        feats,
        spells: castings.flatMap(({ spec, list }) =>
          list.map(({ spell, slot, count, metamagic = [], heighten, special, cast }) => {
            const shaped = [
              ...(heighten === undefined ? [] : ['heightened']),
              ...metamagic.map(({ adjective }) => adjective),
            ];
            return {
              name: spell,
              level: slot,
              count,
              class: spec.class,
              metamagic: shaped.length > 0 ? shaped : undefined,
              special,
              cast: cast || undefined,
            };
          }),
        ),
        spellLike: named.filter(({ kind }) => isDaily(kind)),
        items: named.filter(({ kind }) => !isDaily(kind)),
      };
    }),
    unread: unread.map(unreadText),
    notes,
  };
}

export const askingCount = (spells: readonly Spell[]): number =>
  spells.filter(({ duration }) => duration.kind === 'unknown').length;

/** Such as "3 stat blocks". */
export function foundText({ creatures, tables, spells }: Findings): string {
  const counts = Object.entries({ 'stat block': creatures, 'roll table': tables, spell: spells });
  return (
    allOf(counts.flatMap(([noun, { length }]) => (length > 0 ? plural(length, noun) : []))) ||
    'Choose the column that has the spells’ names.'
  );
}

function bookFacts({ spec, list, concentration }: ImportedCreature['books'][number]): [string, string][] {
  const about = [
    `level ${spec.level}`,
    spec.casterLevel && `CL ${spec.casterLevel}`,
    concentration !== undefined && `concentration ${signed(concentration)}`,
    spec.slots && `slots ${spec.slots.join('/')}`,
    spec.school,
    spec.domains && `${allOf(spec.domains)} domain${spec.domains.length > 1 ? 's' : ''}`,
  ];
  const line = ({ cast, ...listed }: (typeof list)[number]): string =>
    `${listedName(listed)}${listed.count > 1 ? ` ×${listed.count}` : ''}${listed.special ? '*' : ''}${cast ? ` (${cast} cast)` : ''}`;
  const levels = [...new Set(list.map(({ slot }) => slot))].reverse();
  return [
    [capitalised(spec.class), about.filter(Boolean).join(', ')],
    ...levels.map((level): [string, string] => [
      ordinal(level),
      list
        .filter(({ slot }) => slot === level)
        .map(line)
        .join(', '),
    ]),
  ];
}

/** A creature as the preview shows it, a label and a text to a line. */
export function factsOf({ abilities = {}, stats, books, sources }: ImportedCreature): [string, string][] {
  const listed = (daily: boolean): string =>
    sources
      .filter(({ kind }) => isDaily(kind) === daily)
      .map((source) => `${source.name} (CL ${source.casterLevel}, ${usesText(source)})`)
      .join(', ');
  const facts: [string, string][] = [
    ...books.flatMap(bookFacts),
    ['Spell-like', listed(true)],
    ['Items', listed(false)],
    [
      'Abilities',
      Object.entries(abilities)
        .map(([ability, score]) => `${capitalised(ability)} ${score}`)
        .join(', '),
    ],
    ['Numbers', textOf(StatsNoted.tell?.({ target: { name: '' }, stats }, emptyCampaign()) ?? [])],
  ];
  return facts.filter(([, text]) => text);
}

/** What `inspect` prints. */
export function reportLines(
  state: Campaign,
  { tables, spells, creatures, unread, notes }: Findings,
): string[] {
  return [
    ...creatures.flatMap((block) => [
      block.name,
      ...factsOf(creatureOf(state, block, [])).map(([label, text]) => `  ${label}: ${text}`),
    ]),
    ...tables.flatMap((table) => [
      `${table.name}: ${notation(table.dice)}, ${plural(table.rows.length, 'row')}`,
      ...flawsOf(table).map((flaw) => `  ${flaw}`),
    ]),
    ...(spells.length > 0
      ? [`${plural(spells.length, 'spell')}, of which ${askingCount(spells)} will ask for a duration`]
      : []),
    ...notes.map((note) => `Note: ${note}`),
    ...unread.map((each) => `Not read: ${unreadText(each)}`),
  ];
}
