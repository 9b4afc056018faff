import { expect, test } from './support/app';
import { expectAccessible, playEvening } from './support/showing';
import { tableOf } from './support/table';

async function opened(page, gesture) {
  // The players' window is watched from its first line: what it is sent, and whether it opens the database.
  await page.context().addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      window.openedDatabase = true;
      return open.apply(this, args);
    };
    window.heard = [];
    new BroadcastChannel('players').onmessage = ({ data }) => window.heard.push(data);
  });
  const [screen] = await Promise.all([page.context().waitForEvent('page'), gesture()]);
  return screen;
}

const turnOn = (screen) => screen.getByRole('region', { name: 'Initiative' }).locator('[aria-current=true]');

test('the players’ screen follows the table, and is told nothing hidden', async ({ app }) => {
  const table = await playEvening(app.page);
  const screen = await opened(app.page, () => table.click('Players’ screen'));
  const theirs = tableOf(screen);
  await theirs.expectPiles('Ilse', '7 / 1 / 3');
  await expect(turnOn(screen)).toContainText('Ilse');
  await expectAccessible(screen, 'the players’ screen');

  await table.say('Ilse casts shield');
  await theirs.expectPiles('Ilse', '6 / 2 / 3');
  await table.say('undo');
  await theirs.expectPiles('Ilse', '7 / 1 / 3');
  await table.say('next\nnext\nnext\nBone priest casts doom on Odo saves 1');
  await expect(table.log).toContainText('casts doom on Odo');
  await expect(turnOn(screen)).toContainText('Odo');
  await table.say('next');
  await expect(turnOn(screen)).toContainText('Ilse');

  const held = await screen.evaluate(() => ({
    all: document.documentElement.outerHTML + JSON.stringify(window.heard),
    reach: [window.openedDatabase, window.opener],
    scripts: performance.getEntriesByType('resource').map(({ name }) => name),
  }));
  expect(held.all).toContain('Storm caller');
  expect(held.all).not.toMatch(/bone priest|doom|shaken|tide/i);
  expect(held.reach).toEqual([undefined, null]);
  expect(held.scripts.filter((name) => /\/api\/|\/App-.*\.js/.test(name))).toEqual([]);
  await expect(screen.locator('input, textarea, select, a, main button')).toHaveCount(0);

  await table.say('reveal Bone priest');
  await expect(screen.getByRole('region', { name: 'Initiative' })).toContainText('Bone priest');
  await expect(theirs.card('Odo')).toContainText('Under doom');
});

test('it outlives a reload of either window, empties with the campaign, and costs nothing once closed', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin('The Salt Road');
  const screen = await opened(app.page, () => table.say('players'));
  await expect(screen.getByRole('main')).toContainText('appear here once the GM has added them');
  await app.page.reload();
  await table.say('add Ilse wizard 7 int 18');
  await tableOf(screen).expectPiles('Ilse', '11 / 0 / 0');
  await screen.reload();
  await tableOf(screen).expectPiles('Ilse', '11 / 0 / 0');

  await table.say('campaigns');
  await expect(screen.getByRole('main')).toContainText('Waiting for the GM');
  await table.click(/The Salt Road/);
  await expect(tableOf(screen).card('Ilse')).toBeVisible();

  await screen.goto('about:blank');
  await expect.poll(() => app.page.evaluate(() => window.heard.at(-1).kind)).toBe('anyone');
  await table.say('Ilse casts shield\nIlse casts mage armor');
  await table.expectPiles('Ilse', '9 / 2 / 0');
  expect(await app.page.evaluate(() => JSON.stringify(window.heard))).not.toContain('Shield');
});

test('eight casters and a long order fit a television and a small window, with nothing cut off', async ({
  app,
}) => {
  const table = tableOf(app.page);
  await table.begin();
  const names = [
    'Ilse',
    'Odo',
    'Tam',
    'Pim',
    'Wren',
    'Brann',
    '月の魔術師',
    'Wolfeschlegelsteinhausenbergerdorff',
  ];
  for (const [index, name] of names.entries())
    await table.say(
      `add ${name} wizard 13 int 18 ${index % 2 ? 'slots' : 'points'}\n${name} casts mage armor`,
    );
  await table.say(
    `fight ${[...names, ...'abcdefghij'].map((name, index) => `"${name}" ${30 - index}`).join(', ')}`,
  );
  const screen = await opened(app.page, () => table.say('players'));
  await expect(screen.getByRole('article')).toHaveCount(8);
  for (const [width, height] of [
    [1920, 1080],
    [1024, 640],
  ]) {
    await screen.setViewportSize({ width, height });
    for (const each of [
      ...(await screen.getByRole('article').all()),
      ...(await screen.getByRole('listitem').all()),
    ])
      await expect(each).toBeInViewport({ ratio: 0.97 });
  }
});

test('a hidden surge reaches the screen only when the GM reveals it', async ({ app }) => {
  const table = tableOf(app.page);
  await table.begin();
  await table.say(
    'rule wild magic on\ntable Odd d2: 1-2 It rains frogs\nattach Odd to surges\nadd Ilse wizard 7',
  );
  const screen = await opened(app.page, () => table.say('players'));
  await table.say('Ilse surges 1 hidden\nwait 1h');
  await expect(screen.getByRole('banner')).toContainText('09:00');
  expect(await screen.evaluate(() => JSON.stringify(window.heard))).not.toContain('frogs');
  await table.say('reveal surge');
  await expect(screen.getByRole('status')).toContainText(/Wild surge · Ilse\s*It rains frogs/);
  await expectAccessible(screen, 'a surge');
});
