import { figureOf } from '../../campaign/figure';
import type { Subject } from '../../campaign/state';
import { action } from '../../commands/command';
import type { Term } from '../../log/entry';
import { SAVES } from '../../spells/spell';
import { ordinal } from '../../words/english';
import { featTerm, SPELL_FOCUS } from '../cast/feats';
import { onlyFor, type Cast } from '../cast/phases';
import { usesOwnFeats } from '../cast/saves';
import type { Play } from '../play';
import { isOn, option, variant, type Feat, type System } from '../system';
import { modifierTerms } from '../table/adjustments';
import { minimumCasterLevel, minimumsOf, MinimumsSet, readMinimums, setMinimums } from './minimums';
import { basePriceOf, ItemPriced } from './prices';

export const LIMITED_MAGIC = variant(
  'limited magic',
  'Every spell, from an item too, is cast at the lowest caster level and ability score that could cast it.',
  'Spells use the caster’s own level and score.',
);

const LIMITED_FEATS = option(
  'limited magic feats',
  'Under limited magic, Spell Focus adds 2 each time it is taken, and the three saving throw feats add only 1.',
  'Those feats work as usual.',
);

const SAVE_FEATS = ['Great Fortitude', 'Lightning Reflexes', 'Iron Will'].map((name): Feat => ({
  id: name.toLowerCase(),
  name,
  about: 'Its +2 belongs in the noted save. Limited magic can cut it to +1.',
  most: 1,
}));

export const isLimited = ({ state, caster, book }: Subject): boolean =>
  isOn(state, LIMITED_MAGIC, caster) && book.source?.kind !== 'supernatural';

function check(play: Play, { subject: { state, book }, level }: Cast): void {
  if (!minimumsOf(state, book)[level])
    play.warn(
      'limited',
      `The limited magic table gives ${book.source ? 'an item' : `a ${book.class}`} no ${ordinal(level)}-level spells.`,
    );
}

/** An overclocked spell has her own numbers, but never less than the table's. */
function limit(play: Play, cast: Cast): void {
  const { state, caster, book } = cast.subject;
  const level = figureOf(cast.levelTerms).value;
  const own = figureOf(cast.casterLevelBase).value;
  const printed = minimumCasterLevel(state, book, level);
  const least = book.engine === 'points' ? Math.min(own, printed) : printed;
  const limitedDc = (terms: readonly Term[]): Term[] => [
    { label: 'Base', amount: 10 },
    ...terms,
    { label: `Limited magic: a score of ${10 + level}`, amount: Math.floor(level / 2) },
    ...modifierTerms(book, 'save-dc'),
  ];
  if (isOn(state, LIMITED_FEATS, caster) && usesOwnFeats(book))
    cast.saveDcTerms.push({
      ...featTerm(caster, SPELL_FOCUS, 1, cast.intent.spell.school),
      label: 'Spell Focus, doubled',
    });

  if (cast.overclocked === 'held') {
    cast.casterLevelBase.push({ label: 'Never below limited magic’s', amount: Math.max(0, least - own) });
    if (figureOf(cast.saveDcBase(cast.levelTerms)).value < figureOf(limitedDc(cast.levelTerms)).value)
      cast.saveDcBase = limitedDc;
    return;
  }
  cast.casterLevelBase = [
    { label: `Limited magic, at spell level ${level}`, amount: printed },
    { label: `${caster.name}’s own is only ${own}`, amount: least - printed },
  ];
  // What raised the spell's level has had its effect through the table.
  cast.casterLevelTerms = cast.casterLevelTerms.filter((term) => !cast.levelTerms.includes(term));
  cast.saveDcBase = limitedDc;
  play.facts.push('limited');
}

export const limitedMagic: System = {
  name: 'Limited magic',
  credit: 'Pathfinder Unchained, by Paizo',
  settings: [LIMITED_MAGIC, LIMITED_FEATS],
  feats: SAVE_FEATS,
  events: [MinimumsSet, ItemPriced],
  actions: [setMinimums],
  commands: [
    {
      verbs: ['minimums'],
      group: 'Campaign',
      about:
        'Give a class its own minimum caster levels, from spell level 0 up, for limited magic and overclocking.',
      examples: ['minimums paladin -/1/4/7/10', 'minimums paladin off'],
      parse(words) {
        const name = words.next(words.length - 1).text.toLowerCase();
        const levels = words.take('off')
          ? undefined
          : (words.longest(readMinimums) ?? words.fail('a class and levels such as “-/1/4/7/10”, or “off”'));
        return action(setMinimums.intent({ class: name, levels }));
      },
    },
  ],
  cast: onlyFor(isLimited, { check, limit }),
  saveTerms(state, creature, save) {
    const feat = SAVE_FEATS[SAVES.indexOf(save)];
    if (!feat || !isOn(state, LIMITED_MAGIC, creature) || !isOn(state, LIMITED_FEATS, creature)) return [];
    return [{ ...featTerm(creature, feat, -1), label: `${feat.name} under limited magic` }];
  },
  given(play, caster, source) {
    const price = isOn(play.before, LIMITED_MAGIC, caster) ? basePriceOf(play.state, source) : undefined;
    if (price !== undefined) play.emit(ItemPriced, { price });
  },
};
