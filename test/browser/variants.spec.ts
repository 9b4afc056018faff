import { VARIANTS } from '../support/variants';
import { expect, test } from './support/app';
import { tableOf } from './support/table';

test('one cast with everything switched on takes typed dice, and its surge can be corrected', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say(`${VARIANTS.map((rule) => `rule ${rule} on`).join('\n')}
    add Ilse wizard 7 int 18 spellcraft 12 wild magic student
    add Tam dex 14 ref 3
    zone the altar
    Ilse enters the altar`);
  const line = 'Ilse casts lightning bolt on Tam, orc defensively overclocked boosted empowered wildly';
  await table.bar.fill(line);
  await expect(table.preview).toContainText(
    'concentration 55% · overclock 50% · boost 25% · Tam fails 70% · orc fails 85%',
  );
  await expect(table.preview).toContainText('will surge');
  await table.bar.press('Enter');

  for (const [asked, typed] of [
    ['concentration', '15'],
    ['Spellcraft', '11'],
    ['boost', '16'],
    ['Wild surge', '5 5 4 1'],
    ['Will save', '19'],
    ['Greater surge', '69'],
  ]) {
    await expect(table.preview.getByRole('status')).toContainText(asked);
    await table.say(typed);
  }
  await table.bar.fill('100');
  await expect(table.preview).toContainText('Surge 100: The spell costs nothing');
  await table.bar.press('Enter');
  for (const [asked, typed] of [
    ['against Tam', '20'],
    ['against orc', '1'],
    ['confirm the fumble', '1'],
    ['Fumble', '10'],
    ['confirm the critical hit', '15'],
    ['What is doubled', ''],
    ['Damage 9d6', '30'],
    ['second roll', '32'],
    ['wound of Tam', ''],
    ['Dexterity check', '19'],
  ]) {
    await expect(table.preview.getByRole('status')).toContainText(asked);
    await table.say(typed);
  }
  await expect(table.log).toContainText('Tam takes 93');
  await expect(table.log).toContainText('Tam suffers a serious lightning wound');
  await expect(table.card('Ilse')).toContainText('−1 Con');
  await expect(table.card('Ilse')).toContainText('Wild magic points 0 of 1');
  await table.expectPiles('Ilse', '11 / 0 / 0');

  await table.click('Correct the roll of 100');
  await app.page.keyboard.type('10');
  await table.click('Apply correction');
  await table.expectPiles('Ilse', '8 / 0 / 3');
  await expect(table.card('Ilse')).toContainText('dazed');
  await expect(table.log).toContainText('Tam takes 93');
  await table.say('undo');
  await table.expectPiles('Ilse', '11 / 0 / 0');
});

test('a pending surge survives a restart, and one that the app rolls waits to be read, hidden and saved', async ({
  app,
}) => {
  let table = tableOf(app.page);
  await table.begin();
  await table.say(
    'rule wild magic on\nadd Ilse wizard 7 int 18\ntable Calm d2: 1-2 Bells ring\nzone well table Calm\nIlse enters well\nfight Ilse 9, orc 3\nIlse casts shield',
  );
  await expect(table.preview.getByRole('status')).toContainText('Surge');
  await app.restart();
  table = tableOf(app.page);
  await expect(table.preview.getByRole('status')).toContainText('Surge');
  await table.click('Roll');
  await expect(table.preview).toContainText('Bells ring');
  await table.expectPiles('Ilse', '11 / 0 / 0');
  await table.click('Hide surge');
  await table.expectPiles('Ilse', '10 / 1 / 0');
  await table.click('Reveal: Bells ring');
  await expect(table.log).toContainText('A surge comes to light');
});

test('by mouse, a GM writes a table, sees its gap, and gives it to a zone that a caster enters', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say('add Ilse wizard 7 int 18');
  await table.click('Rules');
  await table.click('Wild magic');
  await app.page.getByRole('switch', { name: 'Wild magic' }).click();
  await table.click('Tables');
  await table.click('New table…');
  await table.field('Name').fill('Salt');
  await table.field('Dice').fill('d6');
  await table.field('Range of row 1').fill('1-4');
  await table.field('Text of row 1').fill('Salt stings the eyes');
  await table.field('Effect of row 1').focus();
  await table.field('Effect of row 1').selectOption({ label: 'Caster is blinded for a round' });
  await expect(table.dialog.getByRole('status')).toHaveText('No row covers 5–6.');
  await table.click('Save');
  await table.click('Table');
  await table.click('Wild zone…');
  await table.field('Place').fill('the marsh');
  await table.field('Table').selectOption('Salt');
  await table.click('Save');
  await table.click(/^The marsh Nobody/);
  await table.click('Ilse enters');
  await expect(table.card('Ilse')).toContainText('wild zone');
  await table.say('Ilse casts light\n2');
  await expect(table.card('Ilse')).toContainText('blinded');
});

test('a BECMI duel has a sustained spell, a reinforced parry and a misfire, and one of its rolls is corrected', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await app.page.getByLabel('Rules').selectOption('becmi');
  await table.begin();
  await table.say('add Mira magic-user 19 int 18\nadd Zed magic-user 9 int 15\nfight Mira 5, Zed 3');

  await table.click('Cast…', table.card('Mira'));
  await app.page.keyboard.type('shieldzz');
  await expect(table.dialog).toContainText('No spell matches “shieldzz”.');
  await expect(table.button('Cast', table.dialog)).toBeDisabled();
  await table.field('Spell').fill('shield');
  await expect(table.dialog.getByRole('option', { name: /^Shield/ })).toContainText('81%');
  await table.dialog.getByLabel(/Sustain it/).check();
  await table.click('Cast', table.dialog);
  await table.say('40\nnext\nnext');
  await expect(table.card('Mira')).toContainText('sustained, −20');

  await table.bar.fill('magic missile x2 on Zed');
  await expect(table.preview).toContainText('101 −35 −20 = 46%');
  await table.bar.press('Enter');
  await table.click('Zed parries');
  for (const [asked, typed] of [
    ['How strong is Zed’s parry? The chance is 56% less the strength', '30'],
    ['at or under 26', '22'],
    ['Reinforce', '10'],
    ['at or under 26', '17'],
    ['casting roll d100 at or under 26', '27'],
  ]) {
    await expect(table.preview.getByRole('status')).toContainText(asked);
    await table.say(typed);
  }
  await expect(table.log).toContainText('Parried by 1, it is snuffed out');

  await table.say('next\nsleep on Mira\n00\n12');
  await expect(table.card('Zed')).toContainText('cursed');
  await expect(table.card('Zed')).toContainText('Rating 60%');

  await table.click('Correct the roll of 12');
  await app.page.keyboard.type('7');
  await table.click('Apply correction');
  await expect(table.card('Zed')).toContainText('Rating 66%');
  await expect(table.card('Zed')).not.toContainText('cursed');
});
