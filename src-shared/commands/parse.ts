import { currentCombatant, type Campaign } from '../campaign/state';
import { LIMITS } from '../limits';
import { problemWithIntent } from '../log/check';
import type { Given } from '../rules/draft';
import { creatureNamed } from '../rules/table/casters';
import { RULEBOOK } from '../rules/systems';
import { folded } from '../words/english';
import { parseCast } from './cast';
import { PLACES, type Command, type Order } from './command';
import { Context, type Completion } from './context';
import { takeAllGiven } from './given';
import { logCommands } from './log';
import { matching, mistyped, nearestName } from './match';
import { attempt, CommandError, Words } from './words';

export const COMMANDS: readonly Command[] = [
  ...RULEBOOK.systems.flatMap((system) => system.commands),
  ...logCommands,
];

const LEADING = COMMANDS.filter((command) => !command.afterName);
const FOLLOWING = COMMANDS.filter((command) => command.afterName);
const LEADING_VERBS = [...new Set(LEADING.flatMap((command) => command.verbs.slice(0, 1)))];
const FOLLOWING_VERBS = FOLLOWING.flatMap((command) => command.verbs);

/** A line with nothing on it has neither an order nor an error. */
export interface Reading {
  order?: Order;
  error?: string;
  /** The line ended in "anyway", which overrules its warnings. */
  anyway: boolean;
  completion?: Completion;
  /** How each mistyped name was read. */
  slips?: string[];
}

export const withoutComment = (line: string): string => line.replace(/^\s*#.*|\s#(\s.*)?$/s, '');

/** Of the commands whose verb stands at `index`, the one with the longest verb, and then the one that asks for the line. */
function commandAt(words: Words, index: number, commands: readonly Command[]): Command | undefined {
  const fitting = commands.flatMap((command) => {
    const length = words.phraseAt(index, command.verbs)?.split(' ').length;
    if (!length || command.when?.(words.slice(index + length)) === false) return [];
    return [{ command, rank: 2 * length + (command.when ? 1 : 0) }];
  });
  return fitting.sort((a, b) => b.rank - a.rank)[0]?.command;
}

/** The command, and the names before its verb. A caster's whole name wins over a keyword that it begins with. */
function identify(words: Words, state: Campaign): { command?: Command; who: number } {
  const leading = commandAt(words, 0, LEADING);
  let who = words.indexOf(FOLLOWING_VERBS, 1);
  while (who > 0 && words.phraseAt(who - 1, [','])) who = words.indexOf(FOLLOWING_VERBS, who + 1);
  if (who < 0 || (leading && !creatureNamed(state, words.slice(0, who).until([',']).text))) {
    return { command: leading, who: 0 };
  }
  return { command: commandAt(words, who, FOLLOWING), who };
}

/** With no verb, a line is a page's name, or a caster and her spell. */
function parseBare(words: Words, context: Context): Order {
  const place =
    words.verbatim === '?' ? 'help' : PLACES.find((each) => each === words.verbatim.toLowerCase());
  if (place) return { kind: 'show', place };

  const first = words.slice(0, 1);
  const casters = matching(first.text, context.casters).map(({ name }) => name);
  const acting = context.state.creatures[currentCombatant(context.state)?.id ?? ''];
  const named =
    words.length > 1 ? casters.length > 0 : casters.some((name) => folded(name) === folded(first.text));
  if (acting && !named && !LEADING_VERBS.some((verb) => verb.startsWith(words.verbatim.toLowerCase()))) {
    words.take('casts', 'cast');
    return parseCast(words, context, acting);
  }
  if (words.length === 1 && words.isOpen && casters.every((name) => name !== first.text)) {
    const verbs = LEADING_VERBS.filter((verb) => verb.startsWith(first.text.toLowerCase()));
    context.completion = { start: words.start, options: [...new Set([...casters, ...verbs])].slice(0, 7) };
    if (casters.length + verbs.length > 0) throw new CommandError('Go on, or press Tab to complete.');
  }
  if (
    casters.length === 0 &&
    !(context.forgiving && words.length > 1 && mistyped(first.text, context.casters).length > 0)
  ) {
    const nearest = nearestName(first.text, [...LEADING_VERBS, ...context.casters.map(({ name }) => name)]);
    const hint = nearest ? `Did you mean ${nearest}?` : 'Type ? for the commands.';
    throw new CommandError(`“${first.text.slice(0, 80)}” is neither a command nor a caster. ${hint}`);
  }
  const caster = context.leadingCaster(words);
  const begun = words.verbatim.toLowerCase();
  const verbs = [...new Set(FOLLOWING.flatMap((command) => command.verbs.slice(0, 1)))].filter((verb) =>
    verb.startsWith(begun),
  );
  const { start } = words;
  try {
    return parseCast(words, context, caster);
  } finally {
    const spells = context.completion?.start === start ? context.completion.options : [];
    if (verbs.length > 0 && begun)
      context.completion = { start, options: [...new Set([...verbs, ...spells])].slice(0, 7) };
  }
}

function parseWords(words: Words, context: Context): Order {
  const { command, who } = identify(words, context.state);
  if (!command) return parseBare(words, context);
  const names = words.next(who);
  words.take(...command.verbs);
  const order = command.parse(words, context, names);
  words.finish();
  return order;
}

/** The one parser, for the command bar and for scripts. It never throws at anything that can be typed. */
export function readLine(state: Campaign, typed: string, forgiving = false): Reading {
  if (typed.length > LIMITS.lineLength) {
    return {
      error: `A line can be at most ${LIMITS.lineLength.toLocaleString('en')} characters.`,
      anyway: false,
    };
  }
  const verbatim = identify(Words.of(typed), state).command?.verbatim;
  const uncommented = verbatim ? typed : withoutComment(typed);
  const line = verbatim ? typed : uncommented.replace(/\sanyway\s*$/i, '');
  const anyway = line !== uncommented;
  if (line.trim() === '') return { anyway };

  const context = new Context(state, RULEBOOK, forgiving);
  const reading = (result: { order: Order } | { error: string }): Reading => ({
    ...result,
    anyway,
    slips: context.slips,
    completion: line === typed ? context.completion : undefined,
  });
  const order = attempt(() => parseWords(Words.of(line), context));
  if (typeof order === 'string') return reading({ error: order });
  const error = order.kind === 'action' && problemWithIntent(order.intent);
  return reading(error ? { error } : { order });
}

/** Reads dice alone, such as "saves 12, 15 damage 20". Returns the reason when it cannot. */
export function readGiven(text: string): Given | string {
  return attempt(() => {
    const words = Words.of(text);
    const given = takeAllGiven(words);
    if (words.length > 0) words.fail('dice such as “damage 20”, or “to” and a new command');
    return given;
  });
}
