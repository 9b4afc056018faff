import { CLASSES } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { figureOf } from '../../campaign/figure';
import { idsOf, type Book, type Subject } from '../../campaign/state';
import { Id, Name, type Term } from '../../log/entry';
import { z } from '../../schema';
import { formatCastingTime } from '../../spells/notation';
import { atLevel, type Range, type Spell } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { modifierTerms } from '../table/adjustments';
import { abilityTerm } from './abilities';
import type { CastIntent } from './intent';
import type { Cast } from './phases';
import { allowsSave } from './saves';

const RECENT_SPELLS = 8;

export function levelOnList(spell: Spell, book: Pick<Book, 'class'>): number | undefined {
  return spell.levels[CLASSES[book.class].lists.find((list) => list in spell.levels) ?? 'any'];
}

/** Off her list, a spell has its wizard, cleric or druid level, and failing those its lowest. */
export function levelFor(spell: Spell, book: Pick<Book, 'class'>): number {
  const { wizard, cleric, druid } = spell.levels;
  const [lowest = 0] = Object.values(spell.levels).sort((a, b) => a - b);
  return levelOnList(spell, book) ?? wizard ?? cleric ?? druid ?? lowest;
}

/** What every save DC from this book has, before the spell's level. */
export const saveDcTerms = ({ caster, book }: Subject): Term[] => [
  { label: 'Base', amount: 10 },
  abilityTerm(caster, book.key),
  ...modifierTerms(book, 'save-dc'),
];

const casting = { caster: Id, book: Id, spell: Name };

function noteCasting(state: Subject['state'], event: { caster: string; spell: string }): void {
  const caster = state.creatures[event.caster];
  if (!caster) return;
  delete caster.rest;
  const others = caster.recentSpells.filter((name) => name !== event.spell);
  caster.recentSpells = [event.spell, ...others].slice(0, RECENT_SPELLS);
}

export const SpellCast = defineEvent(
  'SpellCast',
  { ...casting, level: z.int(), casterLevel: z.int(), saveDc: z.int() },
  { evolve: noteCasting, tell: ({ casterLevel }) => [`CL ${casterLevel}`] },
);

export const SpellLost = defineEvent('SpellLost', casting, { evolve: noteCasting });

function reach(range: Range | undefined, casterLevel: number, enlarged: boolean): string | undefined {
  const feet = (amount: number): string => `${amount * (enlarged ? 2 : 1)} ft`;
  switch (range?.kind) {
    case 'close':
      return feet(25 + 5 * Math.floor(casterLevel / 2));
    case 'medium':
      return feet(100 + 10 * casterLevel);
    case 'long':
      return feet(400 + 40 * casterLevel);
    case 'feet':
      return `${atLevel(range.amount, casterLevel)} ft`;
    case 'miles':
      return `${atLevel(range.amount, casterLevel)} mi`;
    case 'touch':
      return 'touch';
    default:
      return undefined;
  }
}

function castingTime({ spell, metamagic = [], heighten }: CastIntent, book: Book): string | undefined {
  if (metamagic.includes('quicken')) return undefined;
  const slowed = CLASSES[book.class].magic === 'innate' && (metamagic.length > 0 || heighten !== undefined);
  if (!spell.castingTime) return slowed ? 'a full-round action' : undefined;
  return formatCastingTime(spell.castingTime) + (slowed ? ' and a full-round action' : '');
}

export function fixNumbers(play: Play, cast: Cast): void {
  const { intent, subject } = cast;
  const { spell } = intent;
  const level = figureOf(cast.levelTerms).value;
  cast.casterLevel = play.explain('Caster level', figureOf(cast.casterLevelTerms, 1));
  const saveDc = figureOf([...saveDcTerms(subject), ...cast.levelTerms, ...cast.saveDcTerms]);
  cast.saveDc = allowsSave(spell) ? play.explain('Save DC', saveDc) : saveDc.value;
  play.emit(SpellCast, {
    ...idsOf(subject),
    spell: spell.name,
    level,
    casterLevel: cast.casterLevel,
    saveDc: cast.saveDc,
  });

  const time = castingTime(intent, subject.book);
  const facts = [
    `CL ${cast.casterLevel}`,
    allowsSave(spell) &&
      `${spell.save.type === 'varies' ? 'Save' : capitalised(spell.save.type)} DC ${cast.saveDc}`,
    reach(spell.range, cast.casterLevel, intent.metamagic?.includes('enlarge') ?? false),
    time && `casting: ${time}`,
  ];
  play.facts.push(...facts.filter((fact) => typeof fact === 'string'));
}
