import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptRunner } from '@shared/commands/script';
import { seededDice } from '@shared/dice/seeded';
import { playersViewOf } from '@shared/players/view';
import { look, seededWorld } from '../support/play';
import { everyFormat, exported } from '../unit/export/scene';
import { forRandomTables } from './random-play';

const viewOf = ({ head }) => playersViewOf(head.state, head.lines);

const SECRETS = /zorvath|quillon|lurkers|whisper/i;

/** Each puts a hidden name or the GM's own words where the players might come upon them. */
const SLIPS = [
  'note whisper',
  'narrate Zorvath watches.',
  'title The night of Quillon',
  'remind in 2 rounds whisper of Zorvath',
  'Ilse casts fireball on orc, Zorvath, Lurkers',
  'Ilse casts magic missile on Zorvath, orc',
  'Ilse casts haste on Odo, Quillon',
  'Ilse casts fireball countered by Zorvath with dispel magic',
  'Zorvath casts slow on Ilse, Odo countered by Odo with dispel magic',
  'Zorvath casts hold person on Odo',
  'Zorvath casts summon monster I',
  'Odo casts dispel magic on Zorvath',
  'fight Ilse, Zorvath, Lurkers, Odo',
  'Ilse, Zorvath recover',
  'Odo, Quillon are shaken for 2 rounds',
  'Ilse is marked by Zorvath',
  'adjust Ilse pool +1 because whisper',
  'void last because whisper of Zorvath',
  'copy Zorvath',
  'Ilse, Zorvath enter whisper',
  'Zorvath surges level 3 on Odo',
  'Ilse surges level 3 on Zorvath, Odo',
  'Quillon surges hidden',
  'reveal surge',
  ...['next', 'next', 'next', 'Odo acts'],
];

test('in random play, nothing hidden reaches the players, and no numbering has a gap', () =>
  forRandomTables(8, async (table) => {
    await table.runner.runScript(
      'add Zorvath wizard 9 int 18 hidden\nadd Quillon cleric 7 wis 16 slots hidden group Lurkers\nrule wild magic on\nzone whisper hidden\nwait 1h',
    );
    for (let step = 0; step < 120; step++) {
      const slip = table.pick(SLIPS);
      const line = table.die(2) === 1 ? table.lineFor(table.head.state) : slip;
      // These would make the hidden known, or leave the name of their group to anyone.
      if (/^(reveal (?!surge)|zone whisper|group Quillon)/.test(line)) continue;
      await table.attempt(/^(note|narrate|title)/.test(line) ? line : `${line} anyway`);
      expect(JSON.stringify(viewOf(table))).not.toMatch(SECRETS);
    }
    const played = await look(table.runner);
    expect(await exported(played)).toMatch(SECRETS);
    expect(await everyFormat(played)).not.toMatch(SECRETS);

    const rows = parse(await exported(played, { format: 'csv', players: true }), {
      bom: true,
      columns: true,
    });
    const numbers = [...new Set(rows.map(({ entry }) => Number(entry)))];
    expect(numbers).toEqual(numbers.map((_, index) => index + 1));

    for (const fight of (await exported(played, { players: true })).split(/^### The fight at/m).slice(1)) {
      const told = [...fight.split(/^#{1,3} /m)[0].matchAll(/^(?:#### |\*)Rounds? (\d+)(?: to (\d+))?/gm)];
      expect(told.map(([, first]) => Number(first))).toEqual(
        told.map((_, index) => (index === 0 ? 1 : Number(told[index - 1][2] ?? told[index - 1][1]) + 1)),
      );
    }
  }));

/** What the players take part in. The hidden one joins in where there is a `+`. */
const OPEN = [
  'Ilse casts fireball on orc+, goblin',
  'Ilse casts haste on Odo+',
  'Ilse casts mage armor',
  'Odo casts bless',
  'Odo casts cure light wounds on Ilse',
  'Hag casts slow on Odo+',
  'Odo+, orc are shaken for 3 rounds',
  'Ilse+ recover',
  'narrate Rain.',
  ...['wait 2 rounds', 'wait 1h', 'rest', 'session'],
];

/** None of it takes any time. */
const UNSEEN = [
  'Zorvath casts mage armor',
  'Zorvath casts slow on Ilse, Odo',
  'Zorvath casts fireball on Ilse, Hag',
  'Zorvath is dazed for 1 round',
  'Zorvath levels up',
  'copy Zorvath',
  'give Zorvath wand of web',
  'note whisper',
  'remind in 900 days whisper',
];

test('the players cannot tell an evening with a hidden caster from the same evening without her', () =>
  fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(fc.integer())), async (seed) => {
      const die = seededDice(seed);
      const pick = (items) => items[die(items.length) - 1];
      // The dice depend on the line, and not on how many are rolled for it.
      let luck = 1;
      const world = () => ({ ...seededWorld(), dice: (sides) => Math.ceil((sides * luck) / 20) });
      const [without, withHer] = [await ScriptRunner.open(world()), await ScriptRunner.open(world())];
      const both = async (line) => {
        await without.runLine(line.replace('+', ''));
        await withHer.runLine(line.replace('+', ', Zorvath'));
        expect(viewOf(withHer)).toEqual(viewOf(without));
      };
      const isHerTurn = () => withHer.head.state.fight.turn === her;

      for (const line of [
        'add Ilse wizard 7 int 18',
        'add Odo cleric 7 wis 16',
        'add Hag wizard 7 int 16 dice app',
      ])
        await both(line);
      await withHer.runLine('add Zorvath wizard 9 int 18 hidden');
      const her = Object.keys(withHer.head.state.creatures).at(-1);

      for (let step = 0; step < 70; step++) {
        luck = die(19);
        const line = pick(OPEN);
        if (die(3) === 1) await withHer.runLine(`${pick(UNSEEN)} anyway`);
        if (!without.head.state.fight && die(6) === 1) {
          await without.runLine('fight Ilse 37, Hag 31, Odo 25');
          await withHer.runLine(`fight Ilse 37, Hag 31, Odo 25, Zorvath ${pick([40, 34, 22])}`);
        } else if (without.head.state.fight && die(3) > 1) {
          await without.runLine('next');
          await withHer.runLine('next');
        } else await both(/^(narrate|session)/.test(line) ? line : `${line} anyway`);
        if (withHer.head.state.fight && isHerTurn()) await withHer.runLine('next');
      }
      expect(await everyFormat(await look(withHer))).toBe(await everyFormat(await look(without)));
    }),
    { seed: 2027, numRuns: Number(process.env.PROPERTY_RUNS ?? 10) },
  ));
