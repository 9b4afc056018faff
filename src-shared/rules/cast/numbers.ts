import type { Book } from '../../campaign/book';
import { isSpontaneous } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { figureOf } from '../../campaign/figure';
import { idsOf, type Subject } from '../../campaign/state';
import { SECONDS_IN } from '../../campaign/time';
import { Id, Name, type Term } from '../../log/entry';
import { z } from '../../schema';
import { formatCastingTime } from '../../spells/notation';
import { atLevel, type Range } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { modifierTerms } from '../table/adjustments';
import { abilityTerms } from './abilities';
import type { CastIntent } from './intent';
import { hasFeat, multipleOf } from './metamagic';
import type { Cast } from './phases';
import { allowsSave } from './saves';

const RECENT_SPELLS = 8;

/** What every save DC from this book has, before the spell's level. */
export const saveDcTerms = ({ state, caster, book }: Subject): Term[] => [
  { label: 'Base', amount: 10 },
  ...abilityTerms(state, caster, book.key),
  ...modifierTerms(book, 'save-dc'),
];

const casting = { caster: Id, book: Id, spell: Name };

export function noteCasting(state: Subject['state'], event: { caster: string; spell: string }): void {
  const caster = state.creatures[event.caster];
  if (!caster) return;
  delete caster.rest;
  const others = caster.recentSpells.filter((name) => name !== event.spell);
  caster.recentSpells = [event.spell, ...others].slice(0, RECENT_SPELLS);
}

export const SpellCast = defineEvent(
  'SpellCast',
  { ...casting, level: z.int(), casterLevel: z.int(), saveDc: z.int(), takes: z.string().optional() },
  {
    evolve: noteCasting,
    tell: ({ casterLevel, takes }) => [`CL ${casterLevel}${takes ? `, taking ${takes}` : ''}`],
  },
);

export const SpellLost = defineEvent('SpellLost', casting, { evolve: noteCasting });

function reach(range: Range | undefined, casterLevel: number, multiple: number): string | undefined {
  const feet = (amount: number): string => `${Math.floor(amount * multiple)} ft`;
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

/** No text for a standard action. A spontaneous caster's metamagic adds a full-round action, which ends within her turn. */
function castingTime(intent: CastIntent, book: Book): { text?: string; seconds: number } {
  if (hasFeat(intent, 'quickened')) return { text: 'a swift action', seconds: 0 };
  const { castingTime: time } = intent.spell;
  const quick = book.source?.kind === 'potion' || book.source?.kind === 'supernatural';
  const slowed = isSpontaneous(book) && (Boolean(intent.metamagic?.length) || intent.heighten !== undefined);
  if (!time || quick) return { text: slowed ? 'a full-round action' : undefined, seconds: 0 };
  if (time.kind !== 'timed')
    return { text: time.kind === 'special' ? undefined : formatCastingTime(time), seconds: 0 };
  return {
    text: formatCastingTime(time) + (slowed ? ' and a full-round action' : ''),
    seconds: time.amount * SECONDS_IN[time.unit],
  };
}

export function fixNumbers(play: Play, cast: Cast): void {
  const { intent, subject } = cast;
  const { spell } = intent;
  const level = figureOf(cast.levelTerms).value;
  cast.casterLevel = play.explain('Caster level', figureOf(cast.casterLevelTerms, 1));
  const saveDc = figureOf([...cast.saveDcBase(cast.levelTerms), ...cast.saveDcTerms]);
  cast.saveDc = allowsSave(spell) ? play.explain('Save DC', saveDc) : saveDc.value;
  const time = castingTime(intent, subject.book);
  if (play.before.fight && !intent.ago) cast.castingSeconds = time.seconds;
  play.emit(SpellCast, {
    takes: time.text,
    ...idsOf(subject),
    spell: spell.name,
    level,
    casterLevel: cast.casterLevel,
    saveDc: cast.saveDc,
  });

  const facts = [
    `CL ${cast.casterLevel}`,
    allowsSave(spell) &&
      `${spell.save.type === 'varies' ? 'Save' : capitalised(spell.save.type)} DC ${cast.saveDc}`,
    reach(spell.range, cast.casterLevel, multipleOf(intent, 'range')),
    time.text && `takes ${time.text}`,
  ];
  play.facts.push(...facts.filter((fact) => typeof fact === 'string'));
}
