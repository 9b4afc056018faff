import { RatedSpell } from '../../campaign/rated';
import type { Campaign, Creature, Subject } from '../../campaign/state';
import { formatSpan } from '../../campaign/time';
import { Name, Seconds } from '../../log/entry';
import { z } from '../../schema';
import { allOf, capitalised, folded, plural } from '../../words/english';
import { namesPhrase, textOf } from '../../words/phrase';
import { called, defineAction, Ref } from '../action-kind';
import type { Play } from '../play';
import { passTime } from '../table/clock';
import { conditionsOn, STOPS_CASTING } from '../table/conditions';
import { daysSinceStudied, stalePenalty } from './chance';
import { RatedSpellDefined, SpellbookWritten, SpellsStudied } from './events';
import { pageOf, ratedSpellNamed, ratedSpellsOf, readLasts } from './spells';

const Pages = z.array(Name).max(2000);

export const hasSpell = ({ study }: Creature, spell: RatedSpell): boolean =>
  !study?.spellbook.length || study.spellbook.includes(pageOf(spell));

/** The pages of her spellbook. */
export const pagesOf = (state: Campaign, caster: Creature): string[] =>
  ratedSpellsOf(state).flatMap((spell) => (!spell.reverses && hasSpell(caster, spell) ? spell.name : []));

/** The pages that she has left unstudied for over a week, the worst first. */
export function staleOf(
  state: Campaign,
  caster: Creature,
): { page: string; days: number; penalty: number }[] {
  const { study } = caster;
  if (!study || stalePenalty(daysSinceStudied(state, study, '')) === 0) return [];
  return pagesOf(state, caster)
    .map((page) => ({ page, days: daysSinceStudied(state, study, page) }))
    .map((each) => ({ ...each, penalty: stalePenalty(each.days) }))
    .filter(({ penalty }) => penalty > 0)
    .sort((a, b) => b.days - a.days);
}

/** `mark` keeps a parrier's warnings apart from the caster's. */
export function checkCaster(
  play: Play,
  { state, caster }: Omit<Subject, 'book'>,
  spells: readonly RatedSpell[],
  mark = '',
): void {
  for (const name of new Set(conditionsOn(state, caster).map((condition) => folded(condition.name))))
    if (name === 'silenced' || STOPS_CASTING.includes(name))
      play.warn(`condition/${name}${mark}`, `${caster.name} is ${name}.`);
  const missing = spells.filter((spell) => !hasSpell(caster, spell)).map(pageOf);
  if (missing.length > 0)
    play.warn(`spellbook${mark}`, `${caster.name}’s spellbook does not have ${allOf(missing)}.`);
}

const studentOf = (play: Play, ref: Ref): Creature | undefined =>
  play.caster(ref)?.study ? play.before.creatures[ref.id] : play.cannot(`${ref.name} has no Magic Rating.`);

/** Without `spells`, each studies all that she has. */
export const studySpells = defineAction(
  'study',
  { casters: z.array(Ref).min(1), spells: Pages.min(1).optional(), seconds: Seconds },
  {
    topic: 'rest',
    label: () => 'studying',
    headline: ({ casters, spells, seconds }, state) => [
      ...namesPhrase(casters.map((ref) => called(state, ref))),
      ` ${casters.length > 1 ? 'study' : 'studies'} ${spells ? textOf(namesPhrase(spells)) : 'the whole spellbook'}`,
      seconds ? ` for ${formatSpan(seconds, state)}` : '',
    ],
    resolve(play, { casters, spells, seconds }) {
      const students = casters.flatMap((ref) => studentOf(play, ref) ?? []);
      for (const caster of students) {
        const named = (spells ?? []).flatMap((name) => ratedSpellNamed(play.before, name) ?? []);
        checkCaster(play, { state: play.before, caster }, named, `/${caster.id}`);
      }
      passTime(play, seconds);
      for (const { id } of students) play.emit(SpellsStudied, { caster: id, spells });
    },
  },
);

/** A spell that is newly written in counts as studied. An empty spellbook has every spell. */
export const writeSpellbook = defineAction(
  'spellbook',
  { caster: Ref, spells: Pages },
  {
    topic: 'spells',
    label: ({ caster }) => `${caster.name}’s spellbook`,
    headline: ({ caster, spells }, state) => [
      { name: called(state, caster) },
      `’s spellbook has ${spells.length === 0 ? 'every spell' : spells.length > 8 ? plural(spells.length, 'spell') : allOf(spells)}`,
    ],
    resolve(play, { caster, spells }) {
      const had = studentOf(play, caster)?.study?.spellbook ?? [];
      play.emit(SpellbookWritten, { caster: caster.id, spells });
      const added = spells.filter((name) => had.length > 0 && !had.includes(name));
      if (added.length > 0) play.emit(SpellsStudied, { caster: caster.id, spells: added });
    },
  },
);

/** Adds a spell to this campaign, or changes one for it alone. `was` is the name it had; without a `spell`, that one is removed. */
export const defineRatedSpell = defineAction(
  'rated-spell',
  { spell: RatedSpell.optional(), was: Name.optional() },
  {
    topic: 'spells',
    label: ({ spell, was }) => `the spell ${spell?.name ?? was}`,
    spell: ({ spell, was = '' }) => spell?.name ?? was,
    headline: ({ spell, was = '' }) =>
      spell
        ? [
            'The spell ',
            { name: spell.name },
            ` is ${was ? 'edited' : 'added'}, at a penalty of ${spell.penalty}`,
          ]
        : ['The campaign’s own ', { name: was }, ' is removed'],
    resolve(play, { spell, was }) {
      const taken = spell && ratedSpellNamed(play.before, spell.name);
      if (taken && taken.name !== was) return play.cannot(`There is already a spell called ${taken.name}.`);
      if (spell && !readLasts(spell.lasts))
        return play.cannot('Give a duration such as “6 turns”, “2d4 rounds”, “instant” or “ask”.');
      if (!spell && !play.before.ratedSpells.some(({ name }) => name === was))
        return play.cannot(`${capitalised(was ?? 'That')} is not one of this campaign’s own.`);
      if (was && was !== spell?.name) play.emit(RatedSpellDefined, { name: was });
      if (spell) play.emit(RatedSpellDefined, { name: spell.name, spell });
    },
  },
);
