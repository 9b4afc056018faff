import { ok } from 'node:assert';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { IMPORT_FILES, SPELLS_CSV } from '../import-files';
import { run } from './command-line';
import { cast, suggest } from './playing';

const openDialog = (shell) => shell.enter('import', { selector: 'dialog textarea' });

async function written({ campaign, die }, { name, bytes }, count) {
  const path = join(dirname(campaign.journal), name);
  await writeFile(path, bytes(die, count));
  return path;
}

/** From choosing the file to a preview that can be imported. */
function preview(shell, path) {
  const choose = () => shell.table.dialog.locator('[type=file]').setInputFiles(path);
  return shell.time('change', choose, { selector: 'dialog .primary:enabled' });
}

/** Every kind of file, short and long, on screen and from the command line. Nothing is imported. */
export async function importers(scene) {
  const { shell, record } = scene;
  for (const file of IMPORT_FILES)
    for (const count of file.counts) {
      const path = await written(scene, file, count);
      await openDialog(shell);
      record(`preview ${file.name} of ${count}`, { ms: await preview(shell, path) });
      await shell.table.click('Cancel');
      const { ms, stdout } = await run('inspect', path, '--json');
      const { spells, casters, tables } = JSON.parse(stdout);
      const found = spells.length + casters.length + tables.flatMap(({ rows }) => rows).length;
      ok(found >= count, `Only ${found} of ${count} were read from ${file.name}.`);
      record(`inspect ${file.name} of ${count}`, { ms });
    }
}

/** A long list of spells, to its preview and from there to the log; then play, to show that it is no slower. */
export async function importSpells(scene) {
  const { shell, record } = scene;
  const path = await written(scene, SPELLS_CSV, SPELLS_CSV.counts.at(-1));
  record('import-dialog', { ms: await openDialog(shell) });
  record('import-preview', { ms: await preview(shell, path) });
  const logged = {
    selector: 'body:not(:has(dialog)) [aria-labelledby=log-title]',
    text: 'spells are imported',
  };
  record('import-save', { ms: await shell.click(shell.table.button('Import', shell.table.dialog), logged) });

  const afterwards = { ...scene, record: (name, figures) => record(`${name}, imported`, figures) };
  await suggest(scene);
  await cast(afterwards);
}
