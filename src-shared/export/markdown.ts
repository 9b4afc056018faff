import { EDITION_NAMES } from '../campaign/edition';
import { hasCard, sheetOf, type Sheet } from '../campaign/sheet';
import { timeOf } from '../campaign/state';
import { dayOf, formatHour, formatLeft, formatTime } from '../campaign/time';
import { isQuiet, type Line } from '../log/line';
import { sessionName } from '../rules/table/campaign';
import { capitalised, plural } from '../words/english';
import { asSentence, type Phrase } from '../words/phrase';
import type { SessionLog } from './session-log';

/** Keeps the GM's text as text, in CommonMark and in Obsidian, which also reads `==`, `%%`, `$`, `^` and `#`. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~=%$^&]/g, '\\$&').replace(/\s*[\r\n]\s*/g, ' ');

/** Also keeps it from opening a list or a rule at the start of a line. */
const paragraph = (text: string): string =>
  escaped(text.trim())
    .replace(/^(\d+)([.)])/, '$1\\$2')
    .replace(/^[-+]/, '\\$&');

const marked = (phrase: Phrase): string =>
  phrase
    .map((part) =>
      typeof part === 'string' ? escaped(part) : 'name' in part ? `**${escaped(part.name)}**` : part.shows,
    )
    .join('');

const closed = (sentence: string): string => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`);

function remarks({ overruled, correction, kept, voided }: Line): string[] {
  const told = overruled.map((reason) => `Overruled: ${reason}`);
  const verb = voided ? 'Voided' : correction?.how === 'inserted' ? 'Added later' : 'Corrected';
  if (correction?.how === 'followed' && !voided) {
    if (kept) told.push('Kept as played after a correction.');
  } else if (correction || voided) {
    told.push(closed(correction?.reason ? `${verb}: ${correction.reason}` : verb));
    if (correction?.was && !voided) told.push(closed(`It read: ${correction.was}`));
  }
  return told.map((remark) => `*${escaped(remark)}*`);
}

function entry(line: Line): string {
  const struck = (text: string): string => (line.voided ? `~~${text}~~` : text);
  if (line.topic === 'note') {
    const written = line.headline
      .join('')
      .split(/[\r\n]+/)
      .filter((each) => each.trim());
    return `\n${[...written.map((each) => struck(paragraph(each))), ...remarks(line)].map((each) => `> ${each}`).join('\n>\n')}\n`;
  }
  const sentences = [line.headline, ...line.details].map((phrase) => closed(marked(asSentence(phrase))));
  return ['-', formatHour(line.time), struck(sentences.join(' ')), ...remarks(line)].join(' ');
}

function headings(line: Line, previous: Line | undefined): string[] {
  const newDay = !previous || dayOf(previous.time) !== dayOf(line.time);
  const afterFight = previous?.round !== undefined && line.round === undefined && line.topic !== 'fight';
  return [
    ...(newDay ? [`## Day ${dayOf(line.time)}`] : []),
    ...(line.round !== undefined && line.round !== previous?.round ? [`### Round ${line.round}`] : []),
    ...(afterFight || (previous && endsFight(previous) && line.round === undefined && !newDay)
      ? ['### After the fight']
      : []),
  ];
}

const endsFight = ({ topic, round, voided }: Line): boolean =>
  topic === 'fight' && round === undefined && !voided;

function account(lines: readonly Line[]): string {
  const told = lines.filter((line) => !isQuiet(line));
  return told
    .flatMap((line, index) => [
      ...headings(line, told[index - 1]).map((heading) => `\n${heading}\n`),
      entry(line),
    ])
    .join('\n');
}

function closing({ name, badges, books, sources, effects }: Sheet): string {
  const state = badges.length > 0 ? ` (${badges.map(({ text }) => escaped(text)).join(', ')})` : '';
  const bookLines = books.map(({ title, casterLevel, fullCasterLevel, limits, piles }) => {
    const level = `CL ${casterLevel.value}${casterLevel.value === fullCasterLevel ? '' : ` of ${fullCasterLevel}`}`;
    const bounds = limits.map(({ text, figure }) => text.replace('#', String(figure.value)));
    const counts = piles
      .map(({ label, figure }) => `${label}${/\d/.test(label) ? ':' : ''} ${figure.value}`)
      .join(', ');
    return `  - ${[paragraph(title), level, ...bounds].join(', ')}.${counts && ` ${counts}.`}`;
  });
  const sourceLines = sources.map((source) => `  - ${paragraph(capitalised(source.name))}: ${source.left}.`);
  const effectLines = effects.map(({ name: spell, points, left }) => {
    const lasts = left === undefined ? 'until it is ended' : `for another ${formatLeft(left)}`;
    return `  - ${paragraph(capitalised(spell))} runs ${lasts}${points > 0 ? `, holding ${plural(points, 'point')}` : ''}.`;
  });
  return [`- **${escaped(name)}**${state}`, ...bookLines, ...sourceLines, ...effectLines].join('\n');
}

function frontMatter(logs: readonly SessionLog[]): string {
  const [first, last] = [logs[0], logs.at(-1)];
  if (!first || !last) return '';
  const fields = {
    campaign: last.state.name,
    rules: EDITION_NAMES[last.state.edition],
    ...(first === last && {
      session: last.state.session.number,
      title: last.state.session.title || undefined,
    }),
  };
  // A JSON string is a YAML string too.
  const rows = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}: ${JSON.stringify(value)}`],
  );
  return ['---', ...rows, '---'].join('\n');
}

function session({ lines, state }: SessionLog): string {
  const sheets = Object.values(state.creatures)
    .filter(hasCard)
    .map((caster) => closing(sheetOf(state, caster)));
  const end = `## At the end\n\n${formatTime(timeOf(state))}.\n\n${sheets.join('\n')}`;
  return [`# ${escaped(sessionName(state.session))}`, account(lines), end].join('\n\n');
}

export function markdownOf(logs: readonly SessionLog[]): string {
  return `${[frontMatter(logs), ...logs.map(session)]
    .join('\n\n')
    .replace(/\n{3,}/g, '\n\n')
    .trimEnd()}\n`;
}
