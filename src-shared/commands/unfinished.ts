import { produce } from '../campaign/event-kind';
import { evolve } from '../campaign/reducer';
import type { Campaign } from '../campaign/state';
import type { Draft } from '../log/entry';
import { previewOf } from '../rules/preview';
import { resolve } from '../rules/resolve';
import { actionKind } from '../rules/systems';
import { textOf } from '../words/phrase';

const isMagic = ({ intent }: Draft): boolean => ['cast', 'surge'].includes(actionKind(intent.type).topic);

function movesOn(state: Campaign, draft: Draft): boolean {
  const played = resolve(state, draft);
  if (played.status === 'impossible') return false;
  const after = produce(state, (next) => played.entry.events.forEach((event) => evolve(next, event)));
  return after.clock !== state.clock || (state.fight !== undefined && after.fight?.turn !== state.fight.turn);
}

const TO_FINISH = {
  needs: 'Give its rolls, or “.” to skip them',
  warns: 'Type “anyway” to overrule',
  done: 'Press Enter to save it',
};

/** A cast is logged when it is finished, so one that `next` left behind would land on a later turn or hour. */
export function leftBehind(
  state: Campaign,
  next: Draft,
  waiting: readonly Draft[],
): { id: string; advice: string } | undefined {
  const casts = waiting.filter(isMagic);
  if (casts.length === 0 || isMagic(next) || !movesOn(state, next)) return undefined;
  for (const draft of casts.toReversed()) {
    const preview = previewOf(state, draft);
    if (typeof preview === 'string') continue;
    const what = textOf(preview.line.headline).slice(0, 60);
    return {
      id: draft.id,
      advice: `Play cannot move on while “${what}” is unfinished. ${TO_FINISH[preview.played.status]}, or type “drop”.`,
    };
  }
  return undefined;
}
