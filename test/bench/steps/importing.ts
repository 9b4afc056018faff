import { cast, suggest } from './playing';

const SPELLS = 3000;
const [KINDS, SCHOOLS] = [
  ['ward', 'bolt', 'mist', 'call', 'song'],
  ['abjuration', 'evocation', 'illusion'],
];
const DURATIONS = ['instantaneous', '1 round/level (D)', '10 min./level or until discharged', 'see text'];

/** Each row is about as long as one of a public list, description included. */
function spellList(die) {
  const pick = (items) => items[die(items.length) - 1];
  const word = () => Array.from({ length: 3 }, () => pick([...'bdglmnrstv']) + pick([...'aeiou'])).join('');
  const rows = Array.from({ length: SPELLS }, (_, index) => [
    `${word()} ${pick(KINDS)} ${index + 10}`,
    `sorcerer/wizard ${die(9)}, cleric ${die(9)}, witch ${die(9)}`,
    ...[pick(SCHOOLS), '1 standard action', 'V, S, M', 'close (25 ft. + 5 ft./2 levels)', 'one creature'],
    ...[pick(DURATIONS), 'Will negates', 'yes', Array.from({ length: 140 }, word).join(' ')],
  ]);
  const header = 'name,level,school,casting time,components,range,targets,duration,save,sr,description';
  return [header, ...rows.map((cells) => `"${cells.join('","')}"`)].join('\n');
}

/** From choosing the file to its preview, from Import to the log; then play, to show that it is no slower. */
export async function importSpells(scene) {
  const { shell, die, record } = scene;
  record('import-dialog', { ms: await shell.enter('import', { selector: 'dialog textarea' }) });
  const file = { name: 'spells.csv', mimeType: 'text/csv', buffer: Buffer.from(spellList(die)) };
  const choose = () => shell.table.dialog.locator('[type=file]').setInputFiles(file);
  record('import-preview', {
    ms: await shell.time('change', choose, { selector: 'dialog .primary:enabled' }),
  });
  const logged = {
    selector: 'body:not(:has(dialog)) [aria-labelledby=log-title]',
    text: 'spells are imported',
  };
  record('import-save', { ms: await shell.click(shell.table.button('Import', shell.table.dialog), logged) });

  const afterwards = { ...scene, record: (name, figures) => record(`${name}, imported`, figures) };
  await suggest(scene);
  await cast(afterwards);
}
