/** The rows that change the spell itself. */
import type { MetamagicFeat } from '../../campaign/book';
import { isSameTarget } from '../../campaign/target';
import { hasLength, isPlaced } from '../../spells/nature';
import { amountOf } from '../cast/amounts';
import { durationOf } from '../cast/intent';
import { hasFeat } from '../cast/metamagic';
import type { Cast } from '../cast/phases';
import { lacksSpell, type RowEffect, type Scene } from '../roll-tables/row-effect';

/** A row that needs a spell in the casting, and something more of it. */
export const needing =
  (lack: (cast: Cast) => string | false) =>
  (scene: Scene): string | undefined =>
    lacksSpell(scene) ?? ((scene.cast && lack(scene.cast)) || undefined);

export function lacksDice(cast: Cast): string | false {
  const duration = durationOf(cast.intent);
  return !amountOf(cast)?.dice && !(duration.kind === 'timed' && duration.dice) && 'the spell rolls no dice';
}

export const lacksDuration = (cast: Cast): string | false =>
  !hasLength(durationOf(cast.intent)) && 'the spell has no duration to change';

export const lacksDamage = (cast: Cast): string | false =>
  amountOf(cast)?.kind !== 'damage' && 'the spell deals no damage';

/** The spell gains a feat for nothing. A feat applies only once. */
export const shaping = (feat: MetamagicFeat, lack: (cast: Cast) => string | false): RowEffect => ({
  id: feat.adjective,
  name: `Spell is ${feat.adjective}`,
  lacks: needing((cast) =>
    hasFeat(cast, feat.adjective) ? `the spell is ${feat.adjective} already` : lack(cast),
  ),
  during(play, cast) {
    cast.metamagic.push(feat);
    if (play.isSecret)
      cast.unseen = { ...cast.unseen, feats: [...(cast.unseen?.feats ?? []), feat.adjective] };
  },
});

export const EXTENDED = shaping({ adjective: 'extended', levels: 0, duration: 2 }, lacksDuration);
export const MAXIMIZED = shaping({ adjective: 'maximized', levels: 0, maximizes: true }, lacksDice);

export const HALVED: RowEffect = {
  id: 'halved',
  name: 'Spell deals half damage',
  lacks: needing(lacksDamage),
  during: (_, cast) => void (cast.halved = true),
};

export const CASTER_TOO: RowEffect = {
  id: 'caster too',
  name: 'Spell also affects its caster, with no save',
  lacks: needing((cast) => {
    const { aim, save, attack, imposes } = cast.intent.spell;
    const placed = isPlaced(cast.intent.spell) || /^objects?\b/.test(aim?.text ?? '');
    return placed && !amountOf(cast) && !save && !attack && !imposes && 'the spell affects no creature';
  }),
  during(_, cast, { who }) {
    cast.targets = [
      ...cast.targets.filter((target) => !isSameTarget(target, who)),
      { ...who, helpless: true },
    ];
  },
};

/** A lost spell was paid for too, so it can be given back. */
export const REFUNDED: RowEffect = {
  id: 'refunded',
  name: 'Spell costs no slot, points or charge',
  lacks: ({ cast }) => (cast ? undefined : 'no spell is being cast'),
  during(_, cast) {
    cast.refund?.();
    cast.refund = undefined;
  },
};
