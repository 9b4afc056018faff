import { describe, expect, test } from 'vitest';
import { sheetOf } from '@shared/campaign/sheet';
import { play } from '../../support/play';
import { all, asked, conditions, last, oddsOf } from '../variants/scene';

const mira = (script = '') =>
  play(`campaign becmi\nadd Mira magic-user 9 int 15 rating\nadd Zed magic-user 19 int 18\n${script}`);
const chance = async (script) => (await mira(script)).cast.chance;
const running = ({ state }) => state.effects.map(({ name }) => name);

test.each([
  [12, 1, 38],
  [12, 7, 50],
  [12, 15, 66],
  [12, 32, 100],
  [12, 36, 108],
  [15, 1, 50],
  [15, 9, 66],
  [15, 26, 100],
  [15, 36, 120],
  [18, 1, 65],
  [18, 19, 101],
  [18, 36, 135],
  [8, 1, 23],
  [13, 1, 44],
  [16, 1, 56],
  [3, 1, 2],
  [5, 1, 11],
])('Intelligence %i at level %i is a rating of %i', async (int, level, rating) => {
  expect((await play(`add Ana magic-user ${level} int ${int} rating`)).ana.rating).toBe(rating);
});

test('levels stop at 36, and at 10 for an elf; and a rating goes with no d20 class', async () => {
  await expect(play('add Ana magic-user 37 int 15')).rejects.toThrow('stop at 36');
  await expect(play('add Ana elf 10 int 15\nAna levels up')).rejects.toThrow('stop at 10');
  await expect(mira('add Mira wizard 3')).rejects.toThrow('no other class');
});

test.each([
  [34, 'fails'],
  [31, 'works'],
  [32, 'fails'],
])('two magic missiles are 66 − 35 = 31%%, so a %i %s', async (roll, outcome) => {
  expect((await mira(`Mira casts magic missile 2 missiles roll ${roll}`)).cast).toMatchObject({
    chance: 31,
    outcome,
  });
});

test('99 works at 130%, 00 still misfires, and 01 is no success by itself', async () => {
  const scene = await mira(
    'set Zed level 36\nZed casts cantrip roll 99\nZed casts cantrip roll 00 misfire 7\nMira casts gate roll 1',
  );
  expect(scene.casts).toMatchObject([
    { chance: 130, outcome: 'works' },
    { outcome: 'misfires' },
    { chance: -34, outcome: 'fails' },
  ]);
  expect([oddsOf(scene, 'Zed casts shield'), oddsOf(scene, 'Mira casts shield')]).toEqual([
    { works: 99 },
    { works: 46 },
  ]);
});

test('a round is 10 seconds and 6 turns are an hour', async () => {
  const scene = await mira('wait 6 turns');
  expect([scene.clock, (await scene.more('fight Mira 5, Zed 3\nnext\nnext\nwait 2 rounds')).clock]).toEqual([
    3600, 3630,
  ]);
  expect((await play('wait 10 rounds')).clock).toBe(60);
});

describe('study', () => {
  test('the penalty starts on the eighth day, and grows by 5 a day', async () => {
    const after = (days) => chance(`wait ${days}\nMira casts sleep`);
    expect([
      await after('7 days'),
      await after('7 days 23 h'),
      await after('8 days'),
      await after('10 days'),
    ]).toEqual([41, 41, 36, 26]);
  });

  test('studying takes an hour and clears the spells that were studied, reversed forms with them', async () => {
    const scene = await mira(
      'wait 10 days\nMira studies sleep, haste\nMira casts sleep roll 99\nMira casts slow roll 99\nMira casts web roll 99\nMira studies\nMira casts web roll 99',
    );
    expect([scene.casts.map((cast) => cast.chance), scene.clock]).toEqual([
      [41, 21, 21, 36],
      10 * 86_400 + 7200,
    ]);
  });

  test('reading gives +5 in place of the penalty, and does not count as study', async () => {
    expect(await chance('Mira casts sleep reading')).toBe(46);
    expect(await chance('wait 10 days\nMira casts sleep reading')).toBe(46);
    expect(await chance('wait 10 days\nMira casts sleep reading roll 99\nMira casts sleep')).toBe(26);
    expect(await chance('rule reading replaces staleness off\nwait 10 days\nMira casts sleep reading')).toBe(
      31,
    );
  });

  test('a spellbook limits what she casts, a new page is fresh, and her card shows what is stale', async () => {
    const scene = await mira('spellbook Mira sleep, light\nwait 9 days\nspellbook Mira add web');
    await expect(scene.more('Mira casts fireball')).rejects.toThrow('spellbook does not have fireball');
    expect(sheetOf(scene.state, Object.values(scene.state.creatures)[0]).tallies).toMatchObject([
      { name: 'Stale: light and sleep', text: '−10' },
    ]);
  });
});

describe('sustaining and strain', () => {
  const SHIELD = 'Mira casts shield sustained roll 1';

  test('a sustained spell runs on at its penalty to all others, and a failure does not end it', async () => {
    const scene = await mira(`${SHIELD}\nwait 1 day\nMira casts sleep roll 30`);
    expect([scene.cast, running(scene)]).toMatchObject([{ chance: 21, outcome: 'fails' }, ['shield']]);
    expect((await scene.more('Mira ends shield\nMira casts sleep')).cast.chance).toBe(41);
  });

  test('upgrades count, and several add up', async () => {
    expect(
      await chance(
        'Zed casts telekinesis 600 cn sustained roll 1\nZed casts shield sustained roll 1\nZed casts sleep',
      ),
    ).toBe(101 - 54 - 20 - 25);
  });

  test('casters who fall together let go in the order of the roster', async () => {
    const scene = await mira(`Zed casts shield sustained roll 1\n${SHIELD}\nZed, Mira are unconscious`);
    expect(scene.said).toMatch(/Mira, unconscious, lets go.*Zed, unconscious, lets go/);
  });

  test('sleep and unconsciousness end it, and an instant spell cannot be sustained', async () => {
    for (const line of ['rest', 'Mira is unconscious', 'Zed casts sleep on Mira roll 1'])
      expect(running(await mira(`${SHIELD}\n${line}`))).not.toContain('shield');
    await expect(mira('Mira casts fireball sustained')).rejects.toThrow('no duration to sustain');
  });

  test('several spells are one roll, all or nothing, each with its own staleness', async () => {
    const scene = await mira('Zed casts shield and web roll 51');
    expect([scene.cast.chance, running(scene)]).toEqual([51, ['shield', 'web']]);
    expect(running(await mira('Zed casts shield plus web roll 52'))).toEqual([]);
    expect(await chance('wait 8 days\nZed casts shield and web')).toBe(41);
  });

  test('earlier actions of the round weigh on her, failed or not, until the next round', async () => {
    const scene = await mira(
      'fight Zed 5, Mira 3\nZed casts shield parried by Mira 10 parry 99 roll 99\nnext\nMira casts sleep roll 99\nnext\nnext\nMira casts sleep',
    );
    expect(scene.casts.map((cast) => cast.chance)).toEqual([81, 21, 41]);
  });

  test('a spell cast and sustained this round counts once, and a cast strains a later parry', async () => {
    const scene = await mira(
      `fight Mira 5, Zed 3\n${SHIELD}\nMira casts sleep roll 99\nZed casts web parried by Mira 5`,
    );
    expect([scene.casts[1].chance, last(scene, 'ParryRolled').chance]).toEqual([21, 66 - 15 - 20 - 25]);
  });
});

describe('parries', () => {
  const duel = (dice, setting = '') => mira(`set Zed level 36\n${setting}\nMira casts ${dice}`);

  test('a parry is cast at 10 plus its strength, and lowers the chance only if it lands', async () => {
    const landed = await duel('sleep parried by Zed 20 parry 99');
    expect([last(landed, 'ParryRolled').chance, landed.cast.chance]).toEqual([105, 21]);
    expect((await duel('sleep parried by Zed 60 parry 66')).cast.chance).toBe(41);
  });

  test.each([
    [20, 20, 'works'],
    [20, 21, 'half'],
    [20, 22, 'fizzles'],
    [20, 99, 'fizzles'],
    [80, 35, 'fizzles'],
    [80, 36, 'misfires'],
    [99, 99, 'misfires'],
    [100, 40, 'misfires'],
    [100, 41, 'seized'],
  ])('against a parry of %i, sleep at 41%% with a roll of %i %s', async (strength, roll, outcome) => {
    expect((await duel(`sleep parried by Zed ${strength} parry 1 roll ${roll}`)).cast.outcome).toBe(outcome);
  });

  test('parried exactly, damage is halved with a save for a quarter, and any other spell is saved against at +4', async () => {
    const fire = await duel('magic missile on orc parried by Zed 10 parry 1 roll 31 saves 20 damage 6');
    expect(last(fire, 'AmountDealt')).toMatchObject({ total: 7, halved: true, shares: [{ amount: 1 }] });
    const sleep = await duel('sleep on orc parried by Zed 10 parry 1 roll 31 saves 12');
    expect([last(sleep, 'RatedSaveRolled'), running(sleep)]).toMatchObject([{ bonus: 4, success: true }, []]);
  });

  test('parries that land add up, and reinforcing cancels its own strength with the spell as an earlier action', async () => {
    const scene = await duel(
      'sleep parried by Zed 20, Yan 10 parry 1, 1 reinforced 12 reinforce 19',
      'add Yan elf 5 int 14',
    );
    expect([last(scene, 'ParryRolled').chance, scene.cast.chance]).toEqual([66 - 25 - 22, 41 - 18]);
    expect((await duel('sleep parried by Zed 20 parry 1 reinforced 12 reinforce 20')).cast.chance).toBe(21);
  });

  test('00 is an ordinary 100 once a parry has landed, and the parrier’s own 00 misfires', async () => {
    expect((await duel('sleep parried by Zed 20 parry 1 roll 00')).cast.outcome).toBe('fizzles');
    const scene = await duel('sleep parried by Zed 20 parry 00 misfire 12, 7 roll 00');
    expect([scene.cast.outcome, conditions(scene, 'Zed')]).toEqual(['misfires', { cursed: 'open' }]);
  });

  test('the victor chooses a misfire, new targets or fuel', async () => {
    const seized = (choice) => duel(`sleep on Zed parried by Zed 100 parry 1 roll 90 victor ${choice}`);
    expect(conditions(await seized('misfire misfire 12'), 'Mira')).toHaveProperty('cursed');
    expect(conditions(await seized('new targets catching Mira'), 'Mira')).toHaveProperty('asleep');
    expect(
      (await (await seized('fuel')).more('Zed casts web roll 1\nZed casts web')).casts
        .slice(1)
        .map((cast) => cast.chance),
    ).toEqual([105 + 25, 105]);
  });

  test('fuel lasts into the next round and no longer', async () => {
    const after = (rounds) =>
      chance(
        `set Zed level 36\nfight Mira 5, Zed 3\nMira casts sleep parried by Zed 100 parry 1 roll 90 victor fuel\n${'next\nnext\n'.repeat(rounds)}Zed casts web`,
      );
    expect([await after(1), await after(2)]).toEqual([130, 105]);
  });

  test('the GM can pick the outcome, and a parry can be added to the last cast', async () => {
    expect((await duel('sleep parried by Zed 20 parry 1 roll seized')).cast.outcome).toBe('seized');
    const scene = await duel('sleep on orc roll 30\nZed parries 20 parry 1');
    expect([scene.cast, running(scene)]).toMatchObject([{ chance: 21, outcome: 'fizzles' }, []]);
  });

  test('by the other rulings, a parry needs no roll, and goes by its strength less the spell’s penalty', async () => {
    const outcome = async (strength) =>
      (
        await duel(
          `sleep parried by Zed ${strength}`,
          'rule parries are rolled off\nrule parries go by the roll off',
        )
      ).cast.outcome;
    expect([
      await outcome(25),
      await outcome(26),
      await outcome(100),
      await outcome(125),
      await outcome('10 roll 31'),
      await outcome('10 roll 32'),
    ]).toEqual(['half', 'fizzles', 'misfires', 'seized', 'works', 'fails']);
  });

  test('only a Magic Rating parries, and only its spells are parried', async () => {
    const scene = await mira('add Ilse wizard 7 int 18');
    await expect(scene.more('Mira casts sleep parried by Ilse 10')).rejects.toThrow(
      'no Magic Rating to parry with',
    );
    await expect(scene.more('Ilse casts sleep countered by Mira')).rejects.toThrow(
      'parries rather than counters',
    );
  });
});

describe('misfires', () => {
  const misfired = (roll, spell = 'sleep on orc') => mira(`Mira casts ${spell} roll 00 misfire ${roll}`);

  test('2, 3 and 4: 2d6 damage, 2d6 rounds of tumbling, 1d6 rounds of haze', async () => {
    expect(last(await misfired('2 row 9'), 'AmountDealt')).toMatchObject({
      dice: '2d6',
      total: 9,
      to: 'Mira',
    });
    const tumbling = await misfired('3 row 7');
    expect(conditions(tumbling, 'Mira')).toEqual({ tumbling: 70 });
    await expect(tumbling.more('Mira casts shield')).rejects.toThrow('tumbling');
    expect((await misfired('4 row 3')).state.reminders).toMatchObject([{ endsAt: 30 }]);
  });

  test('5: the spell goes to someone else, unless it can have no other target', async () => {
    const scene = await misfired('2 3 row 2');
    expect([Object.keys(conditions(scene, 'Zed')), conditions(scene, 'orc')]).toEqual([['asleep'], {}]);
    expect(running(await misfired(5, 'shield'))).toEqual([]);
  });

  test('6 to 8 do nothing, and 9 and 10 are a round of smoke and soot', async () => {
    for (const roll of [6, 7, 8])
      expect(await misfired(roll)).toMatchObject({ state: { effects: [], conditions: [], reminders: [] } });
    for (const roll of [9, 10])
      expect(await misfired(roll)).toMatchObject({
        state: { effects: [], conditions: [{ name: 'blackened' }], reminders: [{ endsAt: 10 }] },
      });
  });

  test('11: harm heals, sleep hastens, invisibility glows for a day, and a reversible spell is reversed', async () => {
    expect(last(await misfired(11, 'magic missile on orc'), 'AmountDealt').kind).toBe('healing');
    expect(conditions(await misfired(11), 'orc')).toHaveProperty('hasted');
    expect(conditions(await misfired(11, 'invisibility'), 'Mira')).toEqual({
      'glowing, +4 to be hit': 86_400,
    });
    expect(running(await misfired(11, 'light'))).toEqual(['darkness']);
    expect((await misfired(11, 'knock')).said).toContain('for the GM to tell');
  });

  test.each([
    [15, 66, 60],
    [13, 60, 51],
    [18, 81, 72],
  ])('12: the curse takes Intelligence %i from a rating of %i to %i', async (int, before, after) => {
    const scene = await mira(`set Mira int ${int}`);
    expect([
      scene.mira.rating,
      (await scene.more('Mira casts sleep roll 00 misfire 6 6')).mira.rating,
    ]).toEqual([before, after]);
  });

  test('curses stack and lower her saves, until remove curse or dispel magic lifts them', async () => {
    const twice = () => misfired('12\nMira casts sleep roll 00 misfire 12\nrest');
    const scene = await (await twice()).more('Zed casts charm person on Mira roll 1 saves 20');
    expect([scene.mira.rating, last(scene, 'RatedSaveRolled').bonus]).toEqual([51, -4]);
    for (const spell of ['remove curse', 'dispel magic'])
      expect((await (await twice()).more(`Zed casts ${spell} on Mira roll 1`)).mira.rating).toBe(66);
    expect((await (await twice()).more('Mira is no longer cursed')).mira.rating).toBe(60);
  });
});

test('a wild zone surges only if the GM gives the spell a level', async () => {
  const scene = await mira('rule wild magic on\nzone well\nMira enters well');
  expect(asked(scene, 'Mira casts shield roll 1')).toEqual(['casting', 'level']);
  expect(conditions(await scene.more('Mira casts shield roll 1 level 1 surge 3'), 'Mira')).toEqual({
    slowed: 50,
  });
  expect(all(await scene.more('Mira casts shield roll 1'), 'SurgeRolled')).toEqual([]);
});

test('voiding a sustained spell raises later chances, and what was played is kept', async () => {
  const scene = await mira('Mira casts shield sustained roll 1\nMira casts sleep on orc roll 30');
  await expect(scene.more('void 4')).rejects.toThrow('would be works, not fails');
  expect((await scene.more('void 4 anyway')).cast).toMatchObject({ chance: 41, outcome: 'fails' });
});

test.each([
  ['sleep on orc and magic missile on Zed', 16],
  ['fireball on orc 6d6', 16],
  ['6d6 fireball', 16],
  ['3 magic missiles', 21],
  ['magic missile on orc 2 missiles', 31],
  ['magic missile on orc x2', 41],
  ['sleep on orc and imp while reading', 46],
  ['sleep on orc from her spellbook roll 30%', 46],
])('“%s” is read as a GM means it', async (line, expected) => {
  expect(await chance(`Mira casts ${line}`)).toBe(expected);
});

test('the roll that follows a parry is the parrier’s', async () => {
  const scene = await mira('Mira casts sleep on Zed roll 30\nZed parries Mira for 20% roll 15');
  expect([last(scene, 'ParryRolled').roll, last(scene, 'RatedCastRolled')]).toMatchObject([
    15,
    { roll: 30, verdict: 'fizzles' },
  ]);
  expect(running(await mira('Mira sustains shield roll 1\nMira stops sustaining shield'))).toEqual([]);
});
