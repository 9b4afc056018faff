import markdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { markdownOf } from '@shared/export/markdown';
import { sessionLogs } from '@shared/export/session-log';
import { addNote } from '@shared/rules/table/campaign';
import { look, play } from '../../support/play';

const exported = async ({ history }, session) => markdownOf(await sessionLogs(history, session));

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
  expect(await exported(await play(TWO_SESSIONS), 2)).toBe(`---
campaign: "The Salt Road"
rules: "D&D 3.5"
session: 2
title: "Down the well"
---

# Session 2: Down the well

## Day 1

- 08:00 **Ilse** casts mage armor. CL 7. Lasts 7 h. 1 point used.

> The altar hums.

- 08:00 **Ilse** casts fireball on orc. CL 7. Orc saves: 18 +2 against DC 17. 30 fire damage (7d6); orc takes 15. 3 points spent. *Corrected.* *It read: 24 fire damage (7d6); orc takes 12.*
- 08:00 ~~**Ilse** casts haste. CL 7. Lasts 7 rounds. 3 points used.~~ *Voided: she was busy.*

## At the end

Day 1, 08:00.

- **Ilse**
  - Wizard 7, CL 7, pool 11, up to 4 at once. Available 4, Used 1, Spent 6.
  - Mage armor runs for another 7 h, holding 1 point.
`);
});

test('an earlier session closes with the state it had then, and the whole campaign has both', async () => {
  const table = await play(TWO_SESSIONS);
  expect(await exported(table, 1)).toContain('Available 8, Used 0, Spent 3.');
  expect((await exported(table)).match(/^# .*/gm)).toEqual(['# Session 1', '# Session 2: Down the well']);
  expect(await sessionLogs(table.history, 3)).toEqual([]);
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

test('a session that spans checkpoints is found whole', async () => {
  const { history } = await play(
    ['', 'session', 'session', 'session']
      .map((line, index) => `${line}\n${`note s${index + 1}\n`.repeat(199)}`)
      .join(''),
  );
  for (const number of [1, 2, 3, 4]) {
    const [{ lines }] = await sessionLogs(history, number);
    expect(lines.map(({ headline }) => headline[0])).toEqual(Array(199).fill(`s${number}`));
  }
});
