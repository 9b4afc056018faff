import { readFileSync } from 'node:fs';
import { expect, test } from './support/app';
import { tableOf } from './support/table';

const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), 'utf8');
const SURGES =
  'Tidal surges\nd20\n1-10 The water rises 1d4 feet\n11-19 Bells ring under the sea\n20 The tide stops';

test('one evening, from the pasted stat blocks to the posted log', async ({ app }) => {
  let table = tableOf(app.page);
  const asked = (text) => expect(table.preview.getByRole('status')).toContainText(text);
  const ilse = (piles) => table.expectPiles('Ilse', piles);
  const turns = (count) => table.say(Array(count).fill('next').join('\n'));
  await table.begin('The Drowned Altar');
  await table.say(`rule wild magic on\nrule spell fumbles on\nrule caster fatigue on
    add Ilse wizard 7 int 18 points\nadd Odo cleric 7 wis 16 points\nadd Tam ranger 7\nadd Pim fighter 7\nadd Marlee sorcerer 7 cha 18`);

  await test.step('three stat blocks and a surge table are pasted, and the altar is a wild zone', async () => {
    await table.paste(
      [fixture('tide-priest.txt').replace('41 gp', 'staff of frost'), fixture('marsh-oracle.txt')].join('\n'),
    );
    await expect(table.dialog).toContainText('3 stat blocks');
    await expect(table.dialog.getByRole('list', { name: 'Unread lines' })).toContainText('staff of frost');
    await app.page.keyboard.press('Control+Enter');
    await expect(table.card('Tide Priest')).toBeVisible();
    await table.paste(SURGES);
    await expect(table.dialog).toContainText('Tidal surges');
    await app.page.keyboard.press('Control+Enter');
    await expect(table.log).toContainText('Tidal surges');
    await table.say('zone the altar');
  });

  await test.step('a hidden NPC was buffed ten minutes ago', async () => {
    await table.say('hide Tide Priest\nTide Priest casts water breathing 10 min ago');
    await expect(table.card('Tide Priest')).toContainText('Water breathing 13 h 50 min');
    const [players] = await Promise.all([
      app.page.context().waitForEvent('page'),
      table.click('Players’ screen'),
    ]);
    await expect(players.locator('body')).toContainText('Ilse');
    expect(await players.content()).not.toMatch(/Tide Priest|breathing/i);
    await players.close();
  });

  await test.step('mage armor, two hours of travel, and a spell that is not in the catalogue', async () => {
    await table.say('Ilse casts mage armor\nOdo casts bless');
    await ilse('10 / 1 / 0');
    await expect(table.card('Ilse')).toContainText('Mage armor · 1 point 7 h');
    await table.say('wait 2h');
    await expect(table.log).toContainText('Odo’s bless ends');
    await table.say('Odo casts salt ward level 2 for 10 min');
    await expect(table.card('Odo')).toContainText('Salt ward · 2 points 10 min');
  });

  await test.step('rounds 1 and 2: haste, and a fireball that surges', async () => {
    await table.say('fight Ilse 17, Odo 6\nhaste on Odo, Tam, Pim, Marlee');
    await ilse('7 / 4 / 0');
    await turns(2);
    await table.say('Ilse enters the altar\nfireb');
    await asked('Surge');
    await table.bar.fill('100');
    await expect(table.preview).toContainText('The spell costs nothing');
    await table.bar.press('Enter');
    await table.say('24');
    await expect(table.log).toContainText('24 fire damage');
    await ilse('7 / 4 / 0');
  });

  await test.step('a half-entered cast is parked, resumed and countered', async () => {
    await table.say('Marlee casts hold person on orc');
    await asked('Orc’s Will save');
    await table.bar.press('Escape');
    await table.say('Tam casts longstrider\nresume');
    await asked('Orc’s Will save');
    await table.say('Odo counters with dispel magic\n20');
    await asked('Surge');
    await table.say('79');
    await expect(table.log).toContainText('Marlee loses hold person');
  });

  await test.step('rounds 3 and 4, with Next turn pressed once too often', async () => {
    await turns(2);
    await table.say('Ilse leaves the altar\nscorching ray on orc\n14\n2\n12');
    await ilse('5 / 4 / 2');
    await table.say('orc is shaken for 1 round');
    await table.click('Next turn');
    await table.click('Next turn');
    await expect(table.log).toContainText('no longer shaken');
    await app.page.keyboard.press('Control+z');
    await expect(table.button('End shaken on orc')).toBeVisible();
    await turns(1);
    await table.say('fireball\n19');
    await ilse('2 / 4 / 5');
  });

  await test.step('round 5: that 100 was a 10', async () => {
    await turns(2);
    await table.click('Correct the roll of 100');
    await app.page.keyboard.type('10');
    await expect(table.dialog).toContainText('4 / 4 / 3');
    await expect(table.dialog.getByRole('group', { name: /scorching ray/ })).toContainText('Ilse is dazed');
    await expect(table.dialog).toContainText('Fireball costs 3 points; Ilse has 2');
    await expect(table.dialog).not.toContainText('19 fire damage');
    await expect(table.button('Keep as played').last()).toBeInViewport({ ratio: 1 });
    await table.click('Apply correction');
    await ilse('0 / 4 / 8');
    await expect(table.card('Ilse')).toContainText('Overdrawn 1');
    await expect(table.log).toContainText('19 fire damage');
    await table.say('undo');
    await ilse('2 / 4 / 5');
    await table.say('redo');
    await ilse('0 / 4 / 8');
  });

  await test.step('haste ends just before count 17 in round 8, and the app is killed', async () => {
    await turns(5);
    await expect(table.card('Ilse')).toContainText('Haste');
    await turns(1);
    await ilse('0 / 1 / 11');
    await expect(table.status).toHaveText('Saved');
    await app.restart();
    table = tableOf(app.page);
    await ilse('0 / 1 / 11');
    await table.say('undo');
    await ilse('0 / 4 / 8');
    await table.say('redo');
  });

  await test.step('a recovery, and a draining spell', async () => {
    await table.say('end fight');
    await table.click('Recover', table.card('Ilse'));
    await ilse('9 / 1 / 0');
    await expect(table.card('Ilse')).toContainText(/fatigued.*CL 6.*pool 10.*up to 3/s);
    await table.say('Ilse casts fly draining');
    await ilse('4 / 4 / 0');
    await expect(table.card('Ilse')).toContainText(/exhausted.*CL 4.*pool 8.*up to 2/s);
  });

  await test.step('a fumble delays a spell into the rest, and Ilse reaches level 8', async () => {
    await table.say('Marlee casts fireball on orc\n20\n20\n7\n3\nrest');
    await asked('Marlee’s fireball goes off: does that break the rest?');
    await table.click('Yes');
    await asked('Who is caught?');
    await table.click('Nobody');
    await expect(table.log).toContainText('rests for 3 h of 8 h');
    await table.say('rest\nIlse levels up');
    await expect(table.card('Ilse')).toContainText(/CL 8.*pool 12.*up to 4/s);
    await expect(table.log).toContainText('Ilse casts fly');
    await expect(table.log.getByRole('listitem').filter({ hasText: 'Ilse casts fly' })).toContainText('CL 6');
  });

  await test.step('the session ends', async () => {
    const shown = table.dialog.getByRole('region', { name: 'Preview' });
    await table.say('session');
    await table.click('Carry-over sheet…');
    await expect(shown).toContainText('Carried over from session 1');
    await table.field('Part').selectOption('log');
    await table.click('Markdown');
    expect((await table.download(/^Save as/)).text).toMatch(
      /^---\ncampaign: "The Drowned Altar"[^]*Tide Priest[^]*\*\*Ilse\*\* casts haste/,
    );
    await app.page.keyboard.press('Escape');
    await table.click('The players’ log for Discord…');
    await expect(shown).toContainText('casts haste');
    await expect(shown).not.toContainText('Tide Priest');
  });
});
