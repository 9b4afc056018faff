import { readFileSync } from 'node:fs';
import { emptyCampaign } from '@shared/campaign/state';
import { importAll } from '@shared/import';
import { openFile, openText } from '@shared/import/files/open';
import { offerOf, planOf, usualChoices } from '@shared/import/plan';
import { readContent } from '@shared/import/read';
import { reportOf } from '@shared/import/report';
import { look, play } from './play';

export const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), 'utf8');

export const read = (text, name = '', hints = {}, campaign = emptyCampaign()) =>
  readContent(openText(name, text), campaign, hints);

/** What `inspect --json` would print. */
export const inspect = (text, name = '', hints = {}) =>
  JSON.parse(JSON.stringify(reportOf(read(text, name, hints))));

export const inspectBytes = async (bytes, name = '') =>
  JSON.parse(JSON.stringify(reportOf(readContent(await openFile(name, bytes), emptyCampaign()))));

/** Plays `script`, and then imports the texts together. */
export async function imported(texts, choices = {}, script = 'campaign pathfinder') {
  return importedInto((await play(script)).runner, texts, choices);
}

export async function importedInto(runner, texts, choices = {}) {
  const { state } = runner.head;
  const findings = [texts]
    .flat()
    .map((text) => (typeof text === 'string' ? read(text, '', {}, state) : text));
  const plan = planOf(state, offerOf(state, findings), { ...usualChoices(), ...choices });
  if (plan.problem) throw new Error(plan.problem);
  await runner.act(importAll.intent(plan.imported));
  return { ...(await look(runner)), notes: plan.notes };
}

/** Breaks every line at `width`, as a column of a PDF does. */
export const wrapped = (text, width) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
