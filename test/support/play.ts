import { ScriptRunner } from '@shared/commands/script';
import { seededDice } from '@shared/dice/seeded';
import { reportOf } from '@shared/export/report';
import { asCorrected } from '@shared/log/history';
import { lineText } from '@shared/log/line';

export function seededWorld(seed = 1) {
  let count = 0;
  return { dice: seededDice(seed), newId: () => `e${++count}`, now: () => '2027-01-01T19:00:00.000Z' };
}

/** What a test looks at: each caster under her name in lower case, the casts, and the log. */
export async function look(runner) {
  const { reader, head } = runner;
  const history = asCorrected(reader, head.timeline);
  const entries = (await reader.versions(head.timeline, 0, history.length)).map(({ entry }) => entry);
  const { casters, casts, clock } = reportOf(head.state, entries);
  const lines = await history.lines(0, history.length);
  return {
    ...Object.fromEntries(casters.map((caster) => [caster.name.toLowerCase(), caster])),
    casts,
    cast: casts.at(-1),
    clock,
    entries,
    entry: entries.at(-1),
    lines,
    log: lines.map(lineText),
    said: lines.map(lineText).at(-1),
    state: head.state,
    history,
    runner,
    /** Plays on. */
    more: async (script) => (await runner.runScript(script), look(runner)),
  } as any;
}

export async function play(script, seed = 1) {
  const runner = await ScriptRunner.open(seededWorld(seed));
  await runner.runScript(script);
  return look(runner);
}

export const piles = ({ available, used, spent }) => `${available} / ${used} / ${spent}`;
