import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { refreshIndex } from '@shared/log/page-index';
import { addNote } from '@shared/rules/table/campaign';
import { imported } from '../../support/import';
import { look, play } from '../../support/play';
import { exported, session } from './scene';

const TWO_SESSIONS = `campaign 3.5 The Salt Road
  add Ilse wizard 7 int 18
  Ilse casts fireball damage 20
  session Down the well
  Ilse casts mage armor
  note The altar hums.
  Ilse casts fireball on orc saves 18+2 damage 24
  Ilse casts haste
  void last because she was busy
  correct 7 damage 30`;

test('a session reads as an account, with its corrections and closing state', async () => {
  expect(await exported(await play(TWO_SESSIONS), session(2))).toBe(`---
campaign: "The Salt Road"
rules: "D&D 3.5"
session: 2
title: "Down the well"
audience: "GM"
tags: ["session-log"]
---

# Session 2: Down the well

*Day 1, 08:00 · 2 spells*

## Day 1

- 08:00 · **Ilse** casts mage armor. *(CL 7, lasts 7 h, 1 point used)*

> The altar hums.

- **Ilse** casts fireball on orc. Orc saves. 30 fire damage; orc takes 15. *(CL 7, 3 points spent)* *Corrected. It read: 24 fire damage (7d6); orc takes 12.*
- ~~Ilse casts haste.~~ *Voided: she was busy. It read: CL 7. Lasts 7 rounds. 3 points used.*

## At the end

*Day 1, 08:00*

- **Ilse**
  - Wizard 7, CL 7, pool 11, up to 4 at once. Available 4, Used 1, Spent 6.
  - Mage armor runs for another 7 h, holding 1 point.
`);
});

test('the dice are shown on request', async () => {
  const table = await play(`add Odo cleric 7 wis 16
    Odo casts cure moderate wounds on Odo healing 11
    Odo casts hold person on orc defensively concentration 15 saves 3+1`);
  const [plain, full] = [await exported(table), await exported(table, { dice: true })];
  expect(plain).toContain('18 healed. ');
  expect(plain).toContain('Concentration holds. Orc fails. ');
  expect(full).toContain('18 healed (11 on 2d8, +7).');
  expect(full).toContain('Orc fails: 3 +1 against DC 15.');
});

test('what befalls one caster is one sentence', async () => {
  const table = await play(
    'rule caster fatigue on\nadd Ilse wizard 7 int 18\nIlse casts fireball\nIlse recovers',
  );
  expect(await exported(table)).toContain(
    'Ilse takes 1 negative level, is fatigued and regains 3 spent points.',
  );
});

const TWO_FIGHTS = `add Ilse wizard 7 int 18
  fight Ilse 17, Orcs 9
  Ilse casts haste on Ilse
  ${'next\n'.repeat(6)}
  Ilse casts shield
  end fight
  Ilse casts mage armor
  wait 2h
  fight Ghoul 20, Ilse 3
  next
  Ilse casts magic missile on ghoul
  rest`;

test('fights and rounds have headings, and quiet rounds are accounted for', async () => {
  const markdown = await exported(await play(TWO_FIGHTS));
  expect(markdown.match(/^#+ .*|^\*Round.*/gm)).toEqual([
    '# Session 1',
    '## Day 1',
    '### The fight at 08:00',
    '#### Round 1',
    '*Rounds 2 to 3 pass.*',
    '#### Round 4',
    '### After the fight',
    '### The fight at 10:00',
    '#### Round 1',
    '### After the fight',
    '## At the end',
  ]);
  expect(markdown).toContain('Initiative: Ilse on 17 and Orcs on 9.');
  expect(markdown).not.toContain('turn passes');
});

test('a fight is told alone, and closes as things stood when it ended', async () => {
  const table = await play(TWO_FIGHTS);
  const fight = (number) => exported(table, { scope: { kind: 'fight', session: 1, fight: number } });
  expect((await fight(1)).match(/casts [a-z ]+/g)).toEqual(['casts haste on ', 'casts shield']);
  expect(await fight(1)).toContain('Haste on Ilse runs for another 4 rounds, holding 3 points.');
  expect((await fight(2)).match(/casts [a-z ]+/g)).toEqual(['casts magic missile on ghoul']);
  await expect(fight(3)).rejects.toThrow('There is no fight 3; session 1 has 2 fights.');
});

test('a fight that outlasts its session is followed to its end', async () => {
  const table = await play(
    'add Ilse wizard 7\nfight Ilse 17, Orcs 9\nsession\nIlse casts shield\nend fight\nIlse casts fly',
  );
  const fight = await exported(table, { scope: { kind: 'fight', session: 1, fight: 1 } });
  expect(fight.match(/casts \w+/g)).toEqual(['casts shield']);
  expect(await exported(table, session(2))).toContain('### The fight goes on');
});

test('a range goes by the numbers in the log, and one that is not there is refused', async () => {
  const table = await play(TWO_SESSIONS);
  const range = (first, last) => exported(table, { scope: { kind: 'range', first, last } });
  expect((await range(5, 6)).match(/^[->] .*(casts|hums).*/gm)).toHaveLength(2);
  await expect(range(5, 99)).rejects.toThrow('There is no entry 99; the log runs from 1 to 8.');
  await expect(range(6, 5)).rejects.toThrow('Entry 6 comes after entry 5.');
});

test('an earlier session closes with the state it had then, and the whole campaign has both', async () => {
  const table = await play(TWO_SESSIONS);
  expect(await exported(table, session(1))).toContain('Available 8, Used 0, Spent 3.');
  expect((await exported(table)).match(/^# .*/gm)).toEqual(['# Session 1', '# Session 2: Down the well']);
  await expect(exported(table, session(3))).rejects.toThrow(
    'There is no session 3; the campaign has 2 sessions.',
  );
});

test('the carry-over sheet has every pool, negative level, condition, running spell and pending effect', async () => {
  const table = await play(`add Ilse wizard 7 int 18
    add Tam cleric 1 wis 12 slots
    add Hag wizard 3 int 14
    Tam prepares bless x2
    Hag casts mage armor
    shelve Hag
    Ilse casts mage armor
    Ilse casts fireball
    Ilse recovers
    Tam casts bless
    Ilse has -2 str for 1 day
    orc is blinded
    Ilse suffers a mild fire wound anyway
    remind in 2h the tide turns`);
  const sheet = await exported(table, { sheet: true });
  for (const line of [
    '# Carried over from session 1',
    'Wizard 7, CL 6 of 7, pool 10, up to 3 at once. Available 9, Used 1, Spent 0, Neg. CL 1.',
    'Mage armor runs for another 6 h 55 min, holding 1 point.',
    'Time left: 1 day.',
    'Mild fire wound.',
    'Still prepared: 1st: bless.',
    'Hag’s mage armor runs for another 2 h 55 min',
    'Orc: blinded, until it is ended.',
    'In 2 h: the tide turns.',
  ])
    expect(sheet).toContain(line);
  expect(sheet).not.toContain('casts');
});

test.each([
  '<b>x</b>',
  'a|b*c*',
  '[a](b)',
  '![[x]]',
  '`x`',
  '_a_',
  '~~a~~',
  '&amp;',
  'a\\',
  '# a',
  '- a',
  '1. a',
  '---',
  '> a',
])('the name and note %s stay text', async (text) => {
  const { runner } = await play(`add "${text}" wizard 3\n"${text}" casts "${text} ward" level 1 for 1h`);
  await runner.act(addNote.intent({ text: `first\n${text}` }));
  const markdown = markdownIt({ html: true });
  const html = markdown.render((await exported(await look(runner))).replace(/^---.*?---/s, ''));
  const shown = markdown.utils.escapeHtml(text);
  expect(html).toContain(`<strong>${shown}</strong> casts ${shown} ward.`);
  expect(html).toContain(`<p>${shown}</p>\n</blockquote>`);
  expect(html.toLowerCase()).toContain(`<li>${shown} ward runs`);
});

test('packed pages read as the records do, and a correction retires them', async () => {
  const table = await play(`add Ilse wizard 7\n${'Ilse casts fireball damage 20\nrest\n'.repeat(250)}`);
  const range = { scope: { kind: 'range', first: 150, last: 450 } };
  const unpacked = await exported(table, range);
  await refreshIndex(table.history, async () => true);
  expect([...table.runner.store.caches.keys()]).toContain('entries/present/1');
  expect(await exported(table, range)).toBe(unpacked);
  expect(await exported(await table.more('correct 301 damage 33'), range)).toContain('33 fire damage');
});

test('a session that spans checkpoints is found whole', async () => {
  const table = await play(
    ['', 'session', 'session', 'session']
      .map((line, index) => `${line}\n${`note s${index + 1}\n`.repeat(199)}`)
      .join(''),
  );
  for (const number of [1, 2, 3, 4])
    expect((await exported(table, session(number))).match(/^> .*/gm)).toEqual(
      Array(199).fill(`> s${number}`),
    );
});

test('a caster of two classes has what is still prepared under each', async () => {
  const block = `Vesna CR 3\nHuman cleric 1/wizard 1\nInit +0\nFort +2, Ref +0, Will +4
Cleric Spells Prepared (CL 1st)\n1st—bless\nWizard Spells Prepared (CL 1st)\n1st—shield`;
  expect(await exported(await imported(block), { sheet: true })).toMatch(
    /Still prepared as cleric: 1st: bless\.[^]*Still prepared as wizard: 1st: shield\./,
  );
});
