import { defineEvent } from '../../campaign/event-kind';
import type { Zone } from '../../campaign/state';
import { Id, Name } from '../../log/entry';
import { z } from '../../schema';
import { signed } from '../../words/english';
import type { Play } from '../play';
import { rowFields, tellRow } from '../roll-tables/events';
import { rollOn, type Finish, type TableRoll } from '../roll-tables/rolling';
import type { Scene } from '../roll-tables/row-effect';
import { tableFor } from '../roll-tables/tables';
import { isOn } from '../system';
import { HIDDEN_SURGES } from './settings';
import { SURGES, UNIVERSAL_SURGES } from './tables';

const MOST_HIDDEN = 8;

export const SurgeRolled = defineEvent(
  'SurgeRolled',
  { ...rowFields, surge: Id, spell: Name.optional(), secret: z.literal(true).optional() },
  {
    evolve(state, { surge: id, caster, spell, text, secret }) {
      if (!secret) return;
      const others = state.hiddenSurges.filter((each) => each.id !== id);
      state.hiddenSurges = [
        ...others,
        { id, ...(caster && { caster }), ...(spell && { spell }), text },
      ].slice(-MOST_HIDDEN);
    },
    tag: () => 'surge',
    tell: (event) => [event.secret ? 'hidden ' : '', ...tellRow(event)].filter(Boolean),
  },
);

export const SurgeWaived = defineEvent(
  'SurgeWaived',
  { caster: Id.optional() },
  { tell: () => ['the surge is waived'] },
);

/** What is offered when the spell rules a row out: a fresh die, with no modifier. */
export const universalTable = (
  play: Play,
  scene: Scene,
  record?: TableRoll['record'],
): TableRoll['instead'] => ({
  name: 'universal table',
  roll() {
    const key = `universal/${scene.key}`;
    const table = tableFor(play, UNIVERSAL_SURGES, key, scene.who.id);
    return rollOn(play, { table, record, title: 'universal surge', scene: { ...scene, key } });
  },
});

export interface Surge {
  scene: Scene;
  /** What sets it off, for the preview. */
  cause: string;
  title?: string;
  zone?: Zone;
  /** In place of the zone's, the caster's or the campaign's. */
  table?: string;
  modifier?: number;
  hidden?: boolean;
  waived?: boolean;
}

/** A surge allows no save, and never sets off another. */
export function surge(
  play: Play,
  { scene, cause, title = 'surge', zone, waived, ...more }: Surge,
): { table: string; finish: Finish } | undefined {
  const caster = play.before.creatures[scene.who.id ?? ''];
  const secret = Boolean(more.hidden || zone?.hidden) || isOn(play.before, HIDDEN_SURGES, caster);
  const modifier = (more.modifier ?? 0) + (zone?.modifier ?? 0);
  const waive = () => void play.emit(SurgeWaived, { caster: caster?.id });
  return play.secretly(secret, () => {
    if (waived) return waive();
    const table = tableFor(play, SURGES, scene.key, caster?.id, more.table ?? zone?.table);
    if (scene.cast?.rolled.some((each) => each.table === table.name)) return undefined;
    const spell = secret ? scene.cast?.intent.spell.name : undefined;
    const record: TableRoll['record'] = (row) =>
      play.emit(SurgeRolled, { ...row, ...(spell && { spell }), surge: play.idAbout('surge', scene.key) });
    const finish = rollOn(play, {
      table,
      scene,
      title,
      modifier,
      record,
      skipping: 'waive',
      instead: universalTable(play, scene, record),
    });
    if (finish) return { table: table.name, finish: () => play.secretly(secret, finish) };
    play.notices.push(
      `will surge${secret ? ' unseen' : ''}: ${cause}${modifier ? `, at ${signed(modifier)}` : ''}`,
    );
    return waive();
  });
}
