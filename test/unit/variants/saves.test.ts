import { describe, expect, test } from 'vitest';
import { piles, play } from '../../support/play';
import { all, asked, conditions, ILSE, last, oddsOf, under } from './scene';

const ANA = 'add Ana wizard 5 int 18';
const hits = (scene) => all(scene, 'SpellAttackRolled').map(({ success }) => success);

describe('spell attack rolls', () => {
  const attacking = (script) => under('spell attack rolls', `${ANA}\nset orc will -1\n${script}`);

  test('charm person is +5 against 10: 80% as printed, and the save’s own 75% with exact odds', async () => {
    const scene = await attacking('Ana casts charm person on orc attack 5');
    expect(last(scene, 'SpellAttackRolled')).toMatchObject({ bonus: 5, dc: 10, success: true });
    const line = 'Ana casts charm person on orc';
    expect(oddsOf(scene, line)).toEqual({ 'orc fails': 80 });
    expect(oddsOf(await scene.more('rule exact odds on'), line)).toEqual({ 'orc fails': 75 });
    const ordinary = await scene.more(`rule spell attack rolls off\n${line} saves 16`);
    expect([oddsOf(ordinary, line), last(ordinary, 'SaveRolled').success]).toEqual([
      { 'orc fails': 75 },
      true,
    ]);
  });

  test('Spell Focus counts, and a natural 1 misses', async () => {
    const focused = await attacking(
      'set Ana spell focus enchantment\nAna casts charm person on orc attack 4',
    );
    expect(last(focused, 'SpellAttackRolled')).toMatchObject({ bonus: 6, dc: 10, success: true });
    const mighty = await attacking('set Ana level 20 int 30\nAna casts dominate monster on troll attack 1');
    expect(last(mighty, 'SpellAttackRolled')).toMatchObject({ bonus: 19, dc: 11, success: false });
  });

  test('the faster variant is one roll against every defence', async () => {
    const scene = await attacking(
      'rule one spell attack roll on\nset elf ref 5\nset imp ref 6\nset cat ref 7\nAna casts fireball on elf, imp, cat attack 10',
    );
    expect([hits(scene), scene.entry.answers.length]).toEqual([[true, true, false], 2]);
  });

  test('a miss is a made save, evasion included', async () => {
    const scene = await attacking('set cat evasion\nAna casts fireball on orc, cat attacks 2, 2 damage 20');
    expect(last(scene, 'AmountDealt').shares).toEqual([
      { target: 'orc', amount: 10 },
      { target: 'cat', amount: 0 },
    ]);
  });

  test('a harmless spell needs no roll, and a ray with a save needs two', async () => {
    const scene = await attacking('');
    expect(asked(scene, 'Ana casts haste on orc')).toEqual([]);
    expect(asked(scene, 'Ana casts ray of enfeeblement on orc')).toEqual(['attack', 'attack', 'effect']);
  });

  test('players save against an NPC, unless the ruling is off', async () => {
    const scene = await attacking('add Hag wizard 5 int 16 npc');
    expect(asked(scene, 'Hag casts charm person on Ana')).toEqual(['save']);
    expect(asked(await scene.more('rule saves against npcs off'), 'Hag casts charm person on Ana')).toEqual([
      'attack',
    ]);
  });

  test('a defence that is typed with the roll is remembered as a save bonus', async () => {
    const scene = await attacking(
      'Ana casts charm person on ogre attack 9 vs 14\nrule spell attack rolls off\nAna casts charm person on ogre',
    );
    expect(last(scene, 'SaveRolled').bonus).toBe(3);
  });
});

describe('critical hits', () => {
  const critical = (script) => under('spell critical hits', `${ANA}\nset orc ref 3 fort 3\n${script}`);

  test('a natural 1 and a second failure roll the dice again, for that target alone', async () => {
    const scene = await critical(
      'Ana casts burning hands on orc, imp saves 1, 2 confirm 11 damage 12 extra 9',
    );
    expect(all(scene, 'AmountDealt')).toMatchObject([
      { total: 12 },
      { dice: '5d4', shares: [{ target: 'orc', amount: 21 }] },
    ]);
    expect(all(scene, 'ThreatRolled')).toMatchObject([{ dc: 15, bonus: 3, confirmed: true }]);
  });

  test('a 2 does not threaten, and after a made second save the first is still failed', async () => {
    const scene = await critical('Ana casts burning hands on orc saves 1 confirm 12 damage 12');
    expect(all(scene, 'AmountDealt')).toMatchObject([{ total: 12 }]);
    expect(last(scene, 'AmountDealt').shares).toBeUndefined();
    expect(asked(scene, 'Ana casts burning hands on orc saves 2')).toEqual(['save', 'damage']);
  });

  test('by another ruling the total is doubled', async () => {
    const scene = await critical(
      'rule critical hits roll twice off\nAna casts burning hands on orc saves 1 confirm 2 damage 12',
    );
    expect(last(scene, 'AmountDealt').shares).toEqual([{ target: 'orc', amount: 24 }]);
  });

  test('with no numbers the duration doubles, and an extended spell’s triples', async () => {
    const hours = async (spell) =>
      (await critical(`Ana casts ${spell} on orc saves 1 confirm 3`)).state.effects[0].endsAt / 3600;
    expect([await hours('charm person'), await hours('extended charm person')]).toEqual([10, 15]);
  });

  test('only the critical target’s share lasts longer, and holds the points to its end', async () => {
    const scene = await critical('Ana casts slow on orc, imp saves 1, 2 confirm 3\nwait 5 rounds');
    expect([conditions(scene, 'orc'), conditions(scene, 'imp'), scene.ana.used]).toEqual([
      { slowed: 30 },
      {},
      3,
    ]);
  });

  test('the GM can name another doubling, and an instant spell with no numbers has none', async () => {
    const named = await critical(
      'Ana casts charm person on orc saves 1 confirm 3 doubling he brings a friend',
    );
    expect([named.said.includes('For orc, he brings a friend'), named.state.effects[0].endsAt]).toEqual([
      true,
      5 * 3600,
    ]);
    expect((await critical('Ana casts flare on orc saves 1 confirm 3')).said).toContain(
      'There is nothing to double',
    );
  });

  test('a ray threatens only on its attack roll', async () => {
    const scene = await critical('Ana casts ray of enfeeblement on orc attack 20 confirm 15 saves 2');
    expect(last(scene, 'AmountDealt').dice).toBe('2d6');
    expect(asked(scene, 'Ana casts ray of enfeeblement on orc attack 15 saves 1')).not.toContain('confirm');
  });

  test('metamagic comes first, then the critical hit, then a surge’s halving', async () => {
    const scene = await critical(
      'set Ana level 7\nAna casts empowered burning hands on orc forced surge surge 11 saves 1 confirm 2 damage 11 extra 10',
    );
    expect(last(scene, 'AmountDealt').shares).toEqual([{ target: 'orc', amount: Math.floor((16 + 15) / 2) }]);
  });

  test('with spell attack rolls a 20 threatens, and one roll for all is confirmed for each', async () => {
    const scene = await critical(
      'rule spell attack rolls on\nAna casts burning hands on orc attack 20 confirm 8',
    );
    expect([hits(scene), last(scene, 'ThreatRolled').confirmed]).toEqual([[true], false]);
    const shared = await scene.more(
      'rule one spell attack roll on\nAna casts burning hands on orc, imp attack 20 confirm 8, 8',
    );
    expect(all(shared, 'ThreatRolled').map(({ confirmed }) => confirmed)).toEqual([false, true]);
  });
});

describe('fumbles', () => {
  const fumbling = (script) =>
    under(
      'spell fumbles',
      `${ILSE}\nadd Odo cleric 6 wis 16\nadd Hag wizard 3 npc\nset orc ref 3 will 3\n${script}`,
    );
  const fumbled = (row, spell = 'fireball') =>
    fumbling(`Ilse casts ${spell} on orc, imp saves 20, 2 confirm 20 fumble ${row}`);

  test('a natural 20 and a second made save fumble the spell', async () => {
    const scene = await fumbling('');
    expect(asked(scene, 'Ilse casts burning hands on orc saves 20 confirm 12')).toContain('fumble');
    expect(asked(scene, 'Ilse casts burning hands on orc saves 20 confirm 11')).not.toContain('fumble');
  });

  test('only the first natural 20 is rolled again', async () => {
    const scene = await fumbling(
      'set cat ref 10\nIlse casts burning hands on imp, orc, cat saves 9, 20, 20 confirm 5',
    );
    expect(all(scene, 'ThreatRolled')).toMatchObject([{ target: 'orc', confirmed: false }]);
  });

  test('a natural 1 fumbles a spell attack roll if it would miss again, but is only a miss for a ray', async () => {
    const scene = await fumbling('rule spell attack rolls on');
    expect(asked(scene, 'Ilse casts burning hands on orc attack 1 confirm 8')).toContain('fumble');
    expect(asked(scene, 'Ilse casts scorching ray on orc attacks 1, 1')).toEqual(['attack', 'attack']);
  });

  test('1: backlash of 1d6 for each level, and the other saves stand', async () => {
    const scene = await fumbled('1 row 1 2 3 6', 'fear');
    expect([last(scene, 'AmountDealt'), scene.state.effects[0].targets]).toMatchObject([
      { dice: '4d6', total: 12, to: 'Ilse' },
      expect.arrayContaining([{ name: 'imp' }]),
    ]);
  });

  test('2: it strikes the caster or an ally, whose fresh save can be no fumble', async () => {
    const scene = await fumbling('Ilse casts slow on orc, imp saves 20, 2, 2 confirm 20 fumble 2 row 2');
    expect([last(scene, 'RowDiceRolled').dice, conditions(scene, 'Odo'), conditions(scene, 'imp')]).toEqual([
      '1d2',
      { slowed: 42 },
      {},
    ]);
    expect(
      all(await scene.more('Ilse casts slow on orc saves 20, 20 confirm 20 fumble 2 row 1'), 'ThreatRolled'),
    ).toHaveLength(1);
  });

  test('3 and 4: it lands elsewhere or does the opposite, so that no target is hurt', async () => {
    for (const row of [3, 4]) {
      const scene = await fumbled(row);
      expect([all(scene, 'AmountDealt'), piles(scene.ilse), last(scene, 'RowRolled').narrated]).toEqual([
        [],
        '8 / 0 / 3',
        true,
      ]);
    }
  });

  test('by another ruling, only the fumbling target’s share goes astray', async () => {
    const scene = await fumbling(
      'rule a fumble takes the whole spell off\nIlse casts slow on orc, imp saves 20, 2 confirm 20 fumble 4',
    );
    expect(conditions(scene, 'imp')).toEqual({ slowed: 42 });
  });

  test('5: the mark lasts as the spell would, or 2d10 minutes', async () => {
    expect(conditions(await fumbled(5, 'slow'), 'Ilse')).toEqual({ 'oddly marked': 42 });
    expect(conditions(await fumbled('5 row 12'), 'Ilse')).toEqual({ 'oddly marked': 720 });
  });

  test('6, 8, 9 and 10: odds and ends, no casting, a daze, and Constitution damage that does not bleed', async () => {
    expect(last(await fumbled(6), 'RowRolled').narrated).toBe(true);
    expect(conditions(await fumbled(8), 'Ilse')).toEqual({ 'unable to cast': 6 });
    expect(conditions(await fumbled(9), 'Ilse')).toEqual({ dazed: 6 });
    expect(Object.keys(conditions(await (await fumbled(10)).more('wait 3 rounds'), 'Ilse'))).toEqual([
      '−1 Con',
    ]);
  });

  test('7: it holds its points for 1d12 hours, stops a rest, and goes off at its own caster level', async () => {
    const scene = await fumbled('7 row 3');
    expect([piles(scene.ilse), all(scene, 'AmountDealt')]).toEqual(['8 / 3 / 0', []]);
    const woken = await scene.more('Ilse levels up\nrest catching Odo saves 2');
    expect([woken.clock, piles(woken.ilse), last(woken, 'AmountDealt').dice]).toEqual([
      3 * 3600,
      '9 / 0 / 3',
      '7d6',
    ]);
  });

  test('7: what it starts during an unbroken rest also ends there, and a cancelled one never goes off', async () => {
    const slept = await (await fumbled('7 row 3', 'slow')).more('rest broken no catching Odo saves 2');
    expect([slept.clock, slept.state.effects, slept.said.includes('slow ends')]).toEqual([
      8 * 3600,
      [],
      true,
    ]);
    const cancelled = await (await fumbled('7 row 3')).more('remind cancel fireball\nwait 4h');
    expect([cancelled.clock, piles(cancelled.ilse)]).toEqual([4 * 3600, '8 / 0 / 3']);
  });

  test('on the surge table the d20 is read directly', async () => {
    const scene = await fumbling(
      'rule wild fumbles on\nIlse casts fireball on orc saves 20 confirm 20 fumble 20',
    );
    expect(last(scene, 'RowRolled').text).toContain('zone of truth');
  });

  test('a card from a fumble deck is typed in', async () => {
    const { said } = await fumbling(
      'rule fumble deck on\nIlse casts fireball on orc saves 20 confirm 20 card Nosebleed, badly',
    );
    expect(said).toContain('The fumble card: Nosebleed, badly');
  });

  test('with the rule off, a natural 20 is only a save', async () => {
    expect(asked(await play(ILSE), 'Ilse casts slow on orc saves 20')).toEqual(['save']);
  });
});
