import { dequal } from 'dequal';
import type { Campaign } from '../campaign/state';
import { isSameTarget, type Target } from '../campaign/target';
import { LIMITS } from '../limits';
import { refTo } from '../rules/action-kind';
import type { Rulebook } from '../rules/rulebook';
import { membersOf } from '../rules/table/roster';
import { folded } from '../words/english';
import { Context } from './context';
import { exactly } from './match';
import { creatureMeant } from './slips';
import { attempt, CommandError, Words } from './words';

/** "orc" is any orc, and not short for "Orc chief" or "Orc 2", as "Ilse" is for "Ilse Varn" or "Ilse the Gray". */
export const namesItsKind = (typed: string, name: string): boolean =>
  folded(name).startsWith(`${folded(typed)} `) &&
  !/^((the|of|von|van|de) )*\p{Lu}/u.test(name.slice(typed.length + 1));

/** An option that is not understood must not pass for part of a name. */
function refuseStrayWords(words: Words, context: Context): void {
  const counted = /^\d|\s[x×]? ?\d+$/i.test(words.text);
  const tracked = Array.from({ length: words.length }, (_, count) => count).find(
    (count) => count > 0 && exactly(words.slice(0, count).text, context.casters),
  );
  const stray = /\s(\d+d\d+|with|while|using)(\s|$)/i.test(words.text);
  if (stray || (tracked && !counted))
    throw new CommandError(
      `“${words.slice(tracked ?? 1).text.slice(0, 60)}” was not understood. If “${words.text.slice(0, 80)}” is a name, put it in quotes.`,
    );
}

const presentIn = (state: Campaign, group: string): Target[] =>
  membersOf(state, group)
    .filter(({ shelved }) => !shelved)
    .map(refTo);

/** Reads "orc x3, Odo, Cultists". A group stands for its members. Namesakes are numbered, so that each saves alone. */
export function readTargets(words: Words, context: Context, self?: Target): Target[] {
  const named = context.names(words).flatMap((each): Target[] => {
    if (each.isQuoted) return each.text ? [{ name: each.text }] : [];
    if (self && /^((her|him|it|them)self|self)$/i.test(each.text)) return [self];
    const members = presentIn(context.state, each.text.replace(/^the /i, ''));
    if (members.length > 0) return members;
    if (/^(everyone|everybody|all|(the )?party)$/i.test(each.text)) {
      throw new CommandError('Name the targets, or make a group of them: “group Ilse, Odo as Party”.');
    }
    const creature = context.find(
      each,
      context.casters.filter(({ name, value }) => !value.shelved && !namesItsKind(each.text, name)),
    );
    if (creature) return [refTo(creature)];
    refuseStrayWords(each, context);
    const meant = creatureMeant(each, context);
    const group = meant && !meant.id ? presentIn(context.state, meant.name) : [];
    if (meant) return group.length > 0 ? group : [meant];
    const counted = each.text.replace(/^(\d{1,9}) (.+?)s?$/, '$2 x$1');
    const [, name = each.text, times = '1'] = /^(.+) [x×] ?(\d{1,9})$/i.exec(counted) ?? [];
    return name ? Array.from({ length: Math.min(Number(times), LIMITS.targets + 1) }, () => ({ name })) : [];
  });
  if (named.length > LIMITS.targets)
    throw new CommandError(`There can be at most ${LIMITS.targets} targets.`);
  return named.flatMap((target) => {
    const alike = named.filter((other) => isSameTarget(other, target));
    const place = alike.indexOf(target);
    if (target.id) return place === 0 ? [target] : [];
    return [alike.length > 1 ? { name: `${target.name} ${place + 1}` } : target];
  });
}

/** The targets in a form's field, or the reason why it cannot be read. */
export const targetsNamed = (
  state: Campaign,
  rules: Rulebook,
  text: string,
  self?: Target,
): Target[] | string => attempt(() => readTargets(Words.of(text), new Context(state, rules), self));

/** A mere name is quoted where it would otherwise read as something else. */
export function writeTargets(state: Campaign, rules: Rulebook, targets: readonly Target[]): string {
  const plain = (target: Target) => target.id ?? dequal(targetsNamed(state, rules, target.name), [target]);
  return targets.map((target) => (plain(target) ? target.name : `"${target.name}"`)).join(', ');
}
