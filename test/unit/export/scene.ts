import { exportOf } from '@shared/export/formats';
import { finished } from '@shared/log/work';

/** The export of a table that `play` returned: of the whole campaign as Markdown, unless told otherwise. */
export async function written(
  { history },
  { scope = { kind: 'campaign' }, format = 'md', dice, ...brief } = {},
) {
  return finished(exportOf(history, { scope, ...brief }, { format, dice }));
}

export const exported = async (table, options?) => (await written(table, options)).parts.join('');

export const session = (number) => ({ scope: { kind: 'session', session: number } });

/** What the players get, in every format at once. */
export async function everyFormat(table, options = {}) {
  const texts = ['md', 'html', 'discord', 'csv'].flatMap((format) =>
    [false, true].map((sheet) => exported(table, { format, sheet, players: true, dice: true, ...options })),
  );
  return (await Promise.all(texts)).join('\n').replace(/<style>.*?<\/style>/gs, '');
}
