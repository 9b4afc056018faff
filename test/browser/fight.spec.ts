import { expect, test } from './support/app';
import { tableOf } from './support/table';

test('three rounds with a prepared, a spontaneous and a point caster, and a corrected concentration roll', async ({
  app,
}) => {
  let table = tableOf(app.page);
  const turn = () => table.page.getByRole('region', { name: 'Initiative' }).locator('[aria-current=true]');
  const expectSlots = (name, level, left) =>
    expect(table.card(name)).toContainText(new RegExp(`${level}\\s*${left}(?!\\d)`));
  await table.begin();
  await table.say(
    'add Ilse wizard 7 int 18 points\nadd Marlee sorcerer 6 cha 16 slots\nadd Odo cleric 5 wis 16 slots',
  );

  await table.click('More for Odo');
  await table.click('Prepared spells…');
  await app.page.keyboard.type('bless\nhold per\ndispel mag\n');
  await table.click('One bless more');
  await expect(table.dialog).toContainText('Level 1 · 2 of 5');
  await table.click('Prepare');

  await table.click('Begin a fight…');
  await table.field('Ilse’s count').fill('17');
  await table.field('Marlee’s count').fill('12');
  await table.field('Someone else').fill('Orcs');
  await table.field('Orcs count').fill('9');
  await table.click('Begin');
  await expect(table.preview).toContainText('Odo’s initiative');
  await app.page.keyboard.type('6\n');
  await expect(turn()).toContainText('Ilse');

  await app.page.keyboard.type('haste for 2 rounds\nn\n');
  await expect(turn()).toContainText('Marlee');
  await app.page.keyboard.type('fireb on orc x2\n');
  await expect(table.preview).toContainText('Orc 1’s Reflex save');
  await app.page.keyboard.press('.');
  await expectSlots('Marlee', '3rd', 3);
  await table.click('Next turn');
  await table.click('Next turn');
  await expect(turn()).toContainText('Odo');
  await app.page.keyboard.type('hold person on ogre defensively\n4\nn\n');
  await expect(table.log).toContainText('Odo loses hold person');

  await expect(app.page.getByRole('region', { name: 'Initiative' })).toContainText('Round 2');
  await app.page.keyboard.type('scorching on ogre\n');
  await expect(table.preview).toContainText('Touch attack 1 on ogre');
  await table.say('Odo counters with dispel magic');
  await expect(table.preview).toContainText('Odo’s counterspell d20 +5 against DC 18');
  await app.restart();
  table = tableOf(app.page);
  await expect(turn()).toContainText('Ilse');
  await table.say('13');
  await expect(table.log).toContainText('Odo counters it with dispel magic');
  await table.expectPiles('Ilse', '6 / 3 / 2');
  await expectSlots('Odo', '3rd', 0);

  await table.say('n\nMarlee delays\nn\nMarlee acts\nn');
  await expect(turn()).toContainText('Odo');
  await table.click('Prepared ▾');
  await table.click('Bless');
  await expectSlots('Odo', '1st', 1);
  await app.page.keyboard.press('Alt+n');
  await expect(app.page.getByRole('region', { name: 'Initiative' })).toContainText('Round 3');
  await table.expectPiles('Ilse', '6 / 0 / 5');

  await table.click('Correct the roll of 4');
  await table.field('Odo’s concentration').fill('15');
  await table.field('Ogre’s Will save').fill('3');
  await table.click('Apply correction');
  await expect(table.card('Odo')).toContainText('Hold person 3 rounds');
  await expect(turn()).toContainText('Ilse');

  await table.say('n\nn\nn\nfight ends\nrest');
  await table.click('Same as yesterday');
  await expectSlots('Odo', '1st', 2);
  await expectSlots('Marlee', '3rd', 4);
  await table.click('History');
  await expect(app.page.locator('path.fight')).toHaveAttribute('d', /^M[^M]+$/);
});

test('by mouse: a monster with an ability, copies in a group, a condition, and a spell of her own', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.click('Add caster…');
  await table.field('Name').fill('Imp');
  await table.dialog.getByLabel(/No spellcasting class/).check();
  await table.field('Group').fill('Fiends');
  await table.field('The app rolls the dice').check();
  await table.click('Add', table.dialog);

  await table.click('Spells');
  await app.page.getByLabel('Search the spells').fill('fireball');
  await table.click('More for fireball');
  await table.click('Copy as a new spell…');
  await table.field('Name').fill('frostball');
  await table.field('Damage or healing').fill('plenty');
  await expect(table.dialog).toContainText('“plenty” was not understood');
  await table.field('Damage or healing').fill('2d8 cold');
  await table.click('Save');

  await table.click('Table');
  await table.click('Roster');
  await table.click('More for Imp');
  await table.click('Give an item or ability…');
  await table.field('Kind').selectOption('Spell-like ability');
  await table.field('Spell').fill('frostb');
  await table.field('Uses a day').fill('2');
  await table.click('Give');
  await table.click(/^Frostball/, table.card('Imp'));
  await table.click('Use frostball');
  await table.click('Cast', table.dialog);
  await expect(table.log).toContainText(/\d+ cold damage \(2d8\)/);
  await expect(table.card('Imp')).toContainText('1 of 2 a day');

  await table.click('More for Imp');
  await table.click('Copy');
  await table.click('More for Imp 2');
  await table.click('Condition or penalty…');
  await table.field('Condition').fill('stunned');
  await table.click('Apply');
  await table.say('Imp 2 uses frostball');
  await expect(table.preview).toContainText('Imp 2 is stunned.');
  await table.click('Drop');

  await table.click('Roster');
  await app.page.getByRole('switch', { name: 'Fiends at the table' }).click();
  await app.page.keyboard.press('Escape');
  await expect(app.page.getByRole('article')).toHaveCount(0);
  await table.click(/^Undo/);
  await expect(app.page.getByRole('article')).toHaveCount(2);
});
