import type { Campaign } from '../../campaign/state';
import { metamagicOf } from '../../rules/cast/metamagic';
import { IMPORT_LIMITS, Refusal, refuseOver, unreadLine, type Findings, type Line } from '../findings';
import { Lexicon } from '../lexicon';
import { evened, keyOf } from '../text';
import { blocksOf, INITIATIVE, type Block } from './blocks';
import { classesIn, readCastings } from './castings';
import { Mentions } from './mentions';
import { abilitiesIn, featsIn, SAVES_LINE, statsIn } from './numbers';
import { Passage } from './passage';
import { Reading } from './reading';
import { LABEL_AT_START, sectionsOf } from './sections';
import { readAbilities, readItems } from './sources';

/** Hero Lab's notice ends with no line break, so the next file's name can be stuck to it. */
const NOTICE =
  /^Hero Lab and the Hero Lab logo.*|^Pathfinder.{0,3} and associated marks.{0,120}?under license\.?/;
const FORUM_MARKUP = /\[\/?(?:b|i|u|hr|sup|size|color|url|font|spoiler)(?:=[^\]]{0,200})?\]|'{2,5}/gi;

/** A web page's headings can come out with no space around them. */
const STUCK_HEADING =
  /(?<=[^\s(-])(Defense|Offense|Tactics|Statistics|Ecology|Special Abilities|Source)(?=[A-Z]| [A-Z])/g;

const OTHER_GAMES: [RegExp, string][] = [
  [
    /\bArmor Class:? \d[^]{0,400}\bHit Points\b[^]{0,1500}\bChallenge:? [\d/]+ ?\(|\bpassive Perception\b/i,
    'fifth edition',
  ],
  [/\bCreature -?\d[^]{0,600}\bStr [+-]\d/i, 'Pathfinder’s second edition'],
];

export function isStatBlock(given: string): boolean {
  const text = evened(given.slice(0, 200_000));
  const listed =
    /(?:Spells\s+(?:Prepared|Known)|Spell-Like\s+Abilities)[^]{0,200}?(?:\d(?:st|nd|rd|th)|\b0|level \d|cantrips|orisons|at will|\/day|constant)\s*(?:\([^()]{0,40}\)\s*)?[-:]/i;
  return (SAVES_LINE.test(text) && INITIATIVE.test(text)) || listed.test(text);
}

export function refuseOtherGames(text: string): void {
  const [, game] = OTHER_GAMES.find(([sign]) => sign.test(text.slice(0, 20_000))) ?? [];
  if (game)
    throw new Refusal(`It is a stat block for ${game}. Those for D&D 3.5 and Pathfinder 1e can be imported.`);
}

function listsSpells({ text }: Line, mentions: Mentions): boolean {
  if (
    LABEL_AT_START.test(text) ||
    /^(?:\w+ ){0,2}(?:Spells (?:Prepared|Known)\b|Prepared Spells|Spell-Like Abilities[:( ]+\S)/i.test(text)
  )
    return true;
  if (/^(?:Special|Senses|Immune|Defensive|SQ|Aura)\b/i.test(text)) return false;
  const listed = text.length < 400 && !/\.$/.test(text) ? mentions.inList(text.replace(/^[^,]*:/, '')) : [];
  return listed.filter(({ known }) => known).length >= Math.max(2, listed.length / 2);
}

function readBlock(found: Findings, { name, lines }: Block, mentions: Mentions, campaign: Campaign): void {
  const passage = new Passage(
    lines.map(({ number, text }) => ({
      number,
      text: text.replace(/[\t ]+/g, ' ').replace(STUCK_HEADING, '\n$1\n'),
    })),
  );
  refuseOver(passage.text.length, IMPORT_LIMITS.blockLength, 'characters in one stat block');
  const abilities = abilitiesIn(passage);
  const block = {
    name,
    abilities,
    feats: featsIn(passage),
    stats: statsIn(passage, abilities),
    castings: [],
    sources: [],
    spells: [],
  };
  const reading = new Reading(block, passage, mentions, found);
  const sections = sectionsOf(passage, mentions.lexicon, found.unread);
  for (const section of sections) {
    if (section.kind === 'abilities') readAbilities(reading, section);
    if (section.kind === 'spellbook')
      reading.note('the spellbook is left out, since only what is prepared is tracked.');
  }
  readCastings(
    reading,
    sections.filter(({ kind }) => kind === 'spells'),
    classesIn(reading),
  );
  readItems(reading, campaign.edition);

  const isCreature = block.castings.length + block.sources.length + Object.keys(block.stats).length > 0;
  if (isCreature) found.creatures.push(block);
  passOver(found, isCreature ? passage.unused : lines, mentions, reading.block.sources);
}

/** Why a line that was passed over matters, if it does. `sources` are the abilities and items that were read. */
function doubtAbout(
  line: Line,
  mentions: Mentions,
  sources: readonly { name: string }[],
): string | undefined {
  const isRead = (): boolean => sources.some(({ name }) => keyOf(line.text).includes(keyOf(name)));
  if (/^[^.:]{2,60}\(Sp\)/.test(line.text) && !isRead())
    return 'It is a spell-like ability told in prose. Add it from the card.';
  if (/\bwand of [^.(]{1,60}\([^)]{0,20}charges/i.test(line.text) && !isRead())
    return 'It names a wand outside the creature’s gear. Add it from the card.';
  return listsSpells(line, mentions)
    ? 'It seems to list spells, but under no heading and level that could be read.'
    : undefined;
}

function passOver(
  found: Findings,
  lines: readonly Line[],
  mentions: Mentions,
  sources: readonly { name: string }[] = [],
): void {
  for (const line of lines) {
    const doubt = doubtAbout(line, mentions, sources);
    if (doubt) found.unread.push(unreadLine(line, doubt));
    else if (/\p{L}/u.test(line.text)) found.unused.push(line.text);
  }
}

/** Pathfinder and 3.5 stat blocks, one or several. One without a name is called `fallback`. */
export function readStatBlocks(
  found: Findings,
  given: readonly Line[],
  fallback: string,
  campaign: Campaign,
): void {
  const lines = given
    .map(({ number, text }) => ({
      number,
      text: evened(text).replace(FORUM_MARKUP, '').replaceAll(' :', ':').trim().replace(NOTICE, ''),
    }))
    .filter(({ text }) => text);
  const mentions = new Mentions(Lexicon.of(campaign), metamagicOf(campaign));
  const { before, blocks } = blocksOf(lines);
  passOver(found, before, mentions);
  for (const block of blocks)
    readBlock(found, { ...block, name: block.name || fallback }, mentions, campaign);
}
