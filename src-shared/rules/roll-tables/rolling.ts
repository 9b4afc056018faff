import type { RollTable, Row } from '../../campaign/roll-table';
import { nameOfTarget } from '../../campaign/target';
import type { Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { capitalised, signed } from '../../words/english';
import type { Play } from '../play';
import { choosing } from '../question';
import { reachOfDice } from './coverage';
import { Narrated, RowRolled, type RowFields } from './events';
import type { Scene } from './row-effect';
import { rollRowDice } from './row-work';
import { tableNamed } from './tables';

export interface TableRoll {
  table: RollTable;
  scene: Scene;
  /** What the log calls the roll: "surge", "fumble". */
  title: string;
  /** Other dice than the table's own, read directly. */
  dice?: Dice;
  modifier?: number;
  skipping?: string;
  /** A result above this is rolled again. */
  most?: number;
  record?(row: RowFields): void;
  /** What is offered in place of a row that the spell rules out. Without it, such a row comes to nothing. */
  instead?: { name: string; roll(): Finish | undefined };
}

/** What a row has left to do once the spell is over. */
export type Finish = () => void;

const MOST_LINKS = 5;
const MOST_DICE_IN_TEXT = 6;
const DICE_IN_TEXT =
  /(?<![\p{L}\d])(\d{0,3})d(\d{1,4}|%)(?: ?([+−-]) ?(\d{1,4})(?![\dd]))?(?:\)? ?[×x*] ?([1-9]\d{0,2},\d{3}|[1-9]\d{0,5})(?![\d]|d\d|,\d{3})|(?![\p{L}\d]))/giu;

/** Each roll that is written in a row. One "per level" is rolled once, for the GM to multiply. */
export function diceIn(text: string): { label: string; dice: Dice; bonus: number; times?: number }[] {
  return [...text.matchAll(DICE_IN_TEXT)]
    .map(([, count, sides, sign, amount = 0, times]) => ({
      ...(times && { times: Number(times.replace(',', '')) }),
      dice: { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) },
      bonus: (sign === '+' ? Number(amount) : -Number(amount)) || 0,
    }))
    .filter(
      ({ dice: { count, sides } }) =>
        count >= 1 && count <= LIMITS.dice && sides >= 2 && sides <= LIMITS.sides,
    )
    .slice(0, MOST_DICE_IN_TEXT)
    .map((each, index, all) => {
      const formula = `${each.dice.count}d${each.dice.sides}${each.bonus ? signed(each.bonus) : ''}`;
      return { ...each, label: all.length > 1 ? `${formula} (roll ${index + 1})` : formula };
    });
}

function land(
  play: Play,
  { table, scene, title, dice = table.dice, modifier = 0, skipping, most = Infinity }: TableRoll,
) {
  const { low, high } = reachOfDice(table.dice);
  for (let attempt = 1; ; attempt++) {
    const key = attempt > 1 ? `${scene.key}/${attempt}` : scene.key;
    const label = `${capitalised(title)}${attempt > 1 ? `, again until ${most} or less` : ''}`;
    const rolled = play.total({
      key,
      label,
      dice,
      bonus: modifier,
      roller: scene.who.id,
      onTable: true,
      skipping,
    });
    if (!rolled) return undefined;
    const result = Math.min(high, Math.max(low, rolled.total));
    if (result <= most || rolled.roll === undefined) return { key, roll: rolled.roll, modifier, result };
  }
}

function followLink(
  play: Play,
  { scene, record }: TableRoll,
  { table: name }: Row,
  depth: number,
): Finish | undefined {
  if (!name) return undefined;
  const table = depth < MOST_LINKS && tableNamed(play.before, play.rules, name);
  if (table)
    return rollOn(
      play,
      { table, title: table.name, record, scene: { ...scene, key: `${scene.key}/linked` } },
      depth + 1,
    );
  const reason =
    depth < MOST_LINKS ? 'the campaign has no such table' : `links are followed ${MOST_LINKS} deep`;
  return void play.emit(Narrated, { text: `“${name}” is not rolled on: ${reason}` });
}

/** Rolls, logs the row and lets it change the spell. Returns nothing when the roll is skipped. */
export function rollOn(play: Play, roll: TableRoll, depth = 0): Finish | undefined {
  const { table, scene, title, instead, record = (fields) => play.emit(RowRolled, fields) } = roll;
  const landed = land(play, roll);
  if (!landed) return undefined;
  const row = table.rows.find(({ low, high }) => low <= landed.result && landed.result <= high);
  const effect = play.rules.rowEffects.find(({ id }) => id === row?.effect);
  const printed = row?.text.trim() || effect?.name || row?.table || 'The table has no row for this';
  const text = printed.replace(/\bthe caster\b(?! level)/gi, () => nameOfTarget(play.before, scene.who));

  let unfit = effect?.lacks?.(scene);
  if (unfit && instead) {
    const label = `“${text}” does not fit, since ${unfit}.`;
    const question = choosing(`unfit/${scene.key}`, label, [instead.name, 'keep the row']);
    if (play.ask({ ...question, roller: scene.who.id }) === 'keep the row') unfit = undefined;
  }
  const forced = !unfit && effect?.lacks?.(scene);
  const narrated = (!unfit && !row?.table && (!effect || effect.narrated || Boolean(forced))) || undefined;
  play.witness(
    `${scene.key}/row`,
    `The row of the ${title}`,
    `“${printed.slice(0, 200)}”${unfit ? ', which does not apply' : ''}`,
  );
  play.notices.push(
    `${capitalised(title)} ${landed.result}: ${text}${unfit ? ` (does not apply: ${unfit})` : ''}`,
  );
  record({ ...landed, caster: scene.who.id, title, text, narrated, unfit });
  if (unfit || !row) return (unfit && instead?.roll()) || (() => {});

  if (!effect)
    for (const { label, dice, bonus, times } of diceIn(row.text))
      rollRowDice(play, scene, label, dice, bonus, label, times);
  if (scene.cast && !forced) effect?.during?.(play, scene.cast, scene);
  const linked = followLink(play, roll, row, depth);
  return () => {
    if (!forced || !effect?.during) effect?.after?.(play, scene);
    linked?.();
  };
}
