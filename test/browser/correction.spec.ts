import { expect, test } from './support/app';
import { tableOf } from './support/table';

const ILSE = 'add Ilse wizard 7 int 18 points';

async function tableAfter(app, script) {
  const table = tableOf(app.page);
  await table.begin();
  await table.say(script);
  return table;
}

test('voiding a recovery three casts back takes away its negative level and leaves a cast short', async ({
  app,
}) => {
  const table = await tableAfter(
    app,
    `${ILSE}
    Ilse casts fireball damage 20
    Ilse casts fireball damage 22
    Ilse recovers
    Ilse casts blur
    Ilse casts magic missile damage 7
    Ilse casts fireball damage 18`,
  );
  await table.expectPiles('Ilse', '4 / 2 / 4');
  await expect(table.card('Ilse')).toContainText('Neg. CL 1');

  await table.click(/Ilse recovers/, table.log);
  await table.click('Void this entry');
  const missile = table.dialog.getByRole('group', { name: /magic missile/ });
  const fireball = table.dialog.getByRole('group', { name: /^Entry 8/ });
  await expect(missile).toContainText('would be 4, not 3. Damage now needs 4d4, and 3d4 was rolled.');
  await expect(fireball).toContainText('Fireball costs 3 points; Ilse has 2.');
  await expect(fireball).toContainText('4 / 2 / 4, CL 6 → 0 / 2 / 10, 1 overdrawn, CL 7');

  await table.click('Accept', missile);
  await expect(table.button('Apply correction')).toBeDisabled();
  await table.click('Keep all as played');
  await expect(table.button('Apply correction')).toBeEnabled();
  await table.click('Void it', fireball);
  await table.field('Reason').fill('there was no time');
  await table.click('Apply correction');

  await table.expectPiles('Ilse', '2 / 2 / 7');
  await expect(table.card('Ilse')).not.toContainText('Neg. CL');
  await expect(table.log.getByText('recovers for five minutes')).toHaveCSS(
    'text-decoration-line',
    'line-through',
  );
  await expect(table.log).toContainText('Reason: there was no time');
  await expect(table.log).toContainText('10 force damage');

  await app.restart();
  const again = tableOf(app.page);
  await again.click(/^Undo: correction/);
  await again.expectPiles('Ilse', '4 / 2 / 4');
  await again.click(/^Redo: correction/);
  await again.expectPiles('Ilse', '2 / 2 / 7');
});

test('a failed concentration roll corrected to a success asks for the saves', async ({ app }) => {
  const table = await tableAfter(
    app,
    `${ILSE}\nIlse casts fireball on orc, goblin defensively\n3\nIlse casts shield`,
  );
  await expect(table.log).toContainText('Ilse loses fireball');

  await table.click('Correct the roll of 3');
  await expect(table.field('Ilse’s concentration')).toBeFocused();
  await app.page.keyboard.type('18\n');
  await expect(table.field('Orc’s Reflex save')).toBeFocused();
  await expect(table.button('Apply correction')).toBeDisabled();
  await app.page.keyboard.type('19\n4\n25\n');
  await expect(table.button('Apply correction')).toBeEnabled();
  await app.page.keyboard.press('Enter');

  await expect(table.log).toContainText('Ilse casts fireball on orc and goblin corrected');
  await expect(table.log).toContainText('25 fire damage (7d6); orc takes 12');
  await expect(table.log).toContainText(
    'Was: Ilse loses fireball · concentration fails: 3 +11 against DC 21',
  );

  await table.click('Correct the roll of 25');
  await table.field('Damage').fill('99');
  await expect(table.dialog).toContainText('7d6 shows 7 to 42, not 99.');
  await expect(table.button('Apply correction')).toBeDisabled();
  await table.field('Damage').fill('30');
  await expect(table.dialog).toContainText('orc takes 15');
  await table.click('Apply correction');
  await table.click(/Ilse casts fireball/, table.log);
  await expect(table.dialog).toContainText('Earlier corrections (2)');
});

test('what was declared can be changed, and a forgotten entry inserted', async ({ app }) => {
  const table = await tableAfter(
    app,
    `${ILSE}\nadd Odo sorcerer 7 cha 18\nIlse casts fireball on orc saves 3 damage 24`,
  );
  await table.click(/Ilse casts fireball/, table.log);
  await table.click('Change what was declared…');
  await table.field('Caster').selectOption('Odo');
  await table.field('Spell').fill('lightning bolt');
  await table.click('Preview');
  await table.click('Apply correction');
  await expect(table.log).toContainText('24 electricity damage');
  await table.expectPiles('Ilse', '11 / 0 / 0');

  await table.say('insert before 4 Odo casts shield because forgotten');
  await expect(table.dialog).toContainText('Odo 10 / 0 / 3 → 9 / 1 / 3');
  await app.page.keyboard.press('Enter');
  await expect(table.log).toContainText(/Odo casts shield\s+added later.*Odo casts lightning bolt/s);
});

test('History steps, plays, searches, shows both versions and starts a what-if', async ({ app }) => {
  const table = await tableAfter(
    app,
    `${ILSE}\nIlse casts fireball damage 20\nrest\nsession The nave\nnote The altar hums.\nIlse casts haste\nvoid 3`,
  );
  await table.click('Apply correction');
  await table.click('History');
  const then = app.page.getByRole('region', { name: 'The table then' });
  const { keyboard } = app.page;
  await expect(then).toContainText('The past, read-only');
  await expect(table.button('Cast…')).toHaveCount(0);
  await expect(app.page.getByText('S2', { exact: true })).toBeVisible();

  for (const key of ['PageUp', 'PageUp', 'ArrowLeft']) await keyboard.press(key);
  await expect(then).toContainText('After entry 3 of 7');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await table.click('As first played');
  await table.expectPiles('Ilse', '8 / 0 / 3');
  await table.click('Play');
  await expect(then).toContainText('After entry 7 of 7');

  const entries = app.page.getByRole('list', { name: 'Entries' }).getByRole('listitem');
  await app.page.getByLabel('Search the log').fill('ALTAR');
  await expect(entries).toHaveText([/The altar hums/]);
  await table.click('Clear');
  await app.page.getByLabel('Kind').selectOption('Casts');
  await expect(entries).toHaveText([/haste/, /fireball/]);
  await app.page.getByLabel('Session', { exact: true }).selectOption('1');
  await expect(entries).toHaveText([/fireball/]);
  await table.click(/Ilse casts fireball/);

  await table.click('New campaign from here…');
  await table.click('Start it');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Test (what if)');
  await table.expectPiles('Ilse', '8 / 0 / 3');
  await table.say('campaigns');
  await table.click(/^Test Pathfinder/);
  await table.expectPiles('Ilse', '8 / 3 / 0');
});

test('a correction of an entry that is not there comes back to the bar for mending', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin();
  for (const entry of [9999, 0]) {
    await table.say(`void ${entry}`);
    await expect(table.alert).toContainText(`There is no entry ${entry}.`);
    await expect(table.bar).toHaveValue(`void ${entry}`);
    await expect(table.dialog).toBeHidden();
  }
});
