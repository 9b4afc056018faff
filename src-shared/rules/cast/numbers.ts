import { isSpontaneous } from '../../campaign/classes';
import { defineEvent } from '../../campaign/event-kind';
import { figureOf, type Figure } from '../../campaign/figure';
import { idsOf, type Subject } from '../../campaign/state';
import { secondsIn } from '../../campaign/time';
import { Id, Name, type Term } from '../../log/entry';
import { z } from '../../schema';
import { allowsSave } from '../../spells/nature';
import { formatCastingTime } from '../../spells/notation';
import { atLevel } from '../../spells/spell';
import { capitalised } from '../../words/english';
import type { Play } from '../play';
import { modifierTerms } from '../table/adjustments';
import { abilityTerms } from './abilities';
import { hasFeat, multipleOf } from './metamagic';
import type { Cast } from './phases';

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

const FEET_IN_MILE = 5280;

/** In feet, for a range that can be measured. */
export function reachOf(cast: Cast, casterLevel = cast.casterLevel): number | undefined {
  const { range } = cast.intent.spell;
  const enlarged = (feet: number): number => Math.floor(feet * multipleOf(cast, 'range'));
  switch (range?.kind) {
    case 'close':
      return enlarged(25 + 5 * Math.floor(casterLevel / 2));
    case 'medium':
      return enlarged(100 + 10 * casterLevel);
    case 'long':
      return enlarged(400 + 40 * casterLevel);
    case 'feet':
      return atLevel(range.amount, casterLevel);
    case 'miles':
      return atLevel(range.amount, casterLevel) * FEET_IN_MILE;
    default:
      return undefined;
  }
}

function reachText(cast: Cast): string | undefined {
  const [feet, kind] = [reachOf(cast), cast.intent.spell.range?.kind];
  if (feet === undefined) return kind === 'touch' ? kind : undefined;
  return kind === 'miles' ? `${feet / FEET_IN_MILE} mi` : `${feet} ft`;
}

/** No text for a standard action. A spontaneous caster's metamagic adds a full-round action, which ends within her turn. */
function castingTime(cast: Cast): { text?: string; seconds: number } {
  const {
    intent,
    subject: { book },
  } = cast;
  if (hasFeat(cast, 'quickened')) return { text: 'a swift action', seconds: 0 };
  const { castingTime: time } = intent.spell;
  const quick = book.source?.kind === 'potion' || book.source?.kind === 'supernatural';
  const slowed = isSpontaneous(book) && (Boolean(intent.metamagic?.length) || intent.heighten !== undefined);
  if (!time || quick) return { text: slowed ? 'a full-round action' : undefined, seconds: 0 };
  if (time.kind !== 'timed')
    return { text: time.kind === 'special' ? undefined : formatCastingTime(time), seconds: 0 };
  return {
    text: formatCastingTime(time) + (slowed ? ' and a full-round action' : ''),
    seconds: time.amount * secondsIn(time.unit, cast.subject.state),
  };
}

export const casterLevelOf = (cast: Cast, floor = 1): Figure =>
  figureOf([...cast.casterLevelBase, ...cast.casterLevelTerms], floor);

export function fixNumbers(play: Play, cast: Cast): void {
  const { intent, subject } = cast;
  const { spell } = intent;
  const level = figureOf(cast.levelTerms).value;
  cast.casterLevel = play.explain('Caster level', casterLevelOf(cast));
  const saveDc = figureOf([...cast.saveDcBase(cast.levelTerms), ...cast.saveDcTerms]);
  cast.saveDc = allowsSave(spell) ? play.explain('Save DC', saveDc) : saveDc.value;
  const time = castingTime(cast);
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
    reachText(cast),
    time.text && `takes ${time.text}`,
  ];
  play.facts.push(...facts.filter((fact) => typeof fact === 'string'));
}
