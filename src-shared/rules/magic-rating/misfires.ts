import { activeCreatures, type Campaign, type Subject } from '../../campaign/state';
import {
  copyOfTarget,
  distinctTargets,
  isSameTarget,
  nameOfTarget,
  type Target,
} from '../../campaign/target';
import { roundLength } from '../../campaign/time';
import type { Dice } from '../../dice/dice';
import { LIMITS } from '../../limits';
import { refTo } from '../action-kind';
import type { Play } from '../play';
import { describing } from '../question';
import { Narrated } from '../roll-tables/events';
import { rollOn, type Finish } from '../roll-tables/rolling';
import { printed, type RowEffect, type Scene } from '../roll-tables/row-effect';
import { afflict, conjure, deal, pickByDie, rollRowDice, rowKey } from '../roll-tables/row-work';
import { tableFor } from '../roll-tables/tables';
import type { TableUse } from '../system';
import { levelOf } from './chance';
import { reverseOf } from './spells';
import { CURSED, takeEffect, type Working } from './working';

const TWO_D6 = { count: 2, sides: 6 };

/** Nothing when the dice are skipped. */
function rounds(play: Play, scene: Scene, dice: Dice): number | undefined {
  const rolled = rollRowDice(play, scene, 'Rounds', dice);
  return rolled ? rolled * roundLength(play.before) : undefined;
}

const SCORCHED: RowEffect = {
  id: 'scorched',
  name: 'Caster takes 2d6',
  after: (play, scene) => deal(play, scene, 'damage', [scene.who], TWO_D6),
};

const TUMBLING: RowEffect = {
  id: 'tumbling',
  name: 'Caster tumbles helplessly for 2d6 rounds',
  after: (play, scene) => afflict(play, scene, scene.who, { name: 'tumbling' }, rounds(play, scene, TWO_D6)),
};

const HAZE: RowEffect = {
  id: 'haze',
  name: 'A timer of 1d6 rounds for a haze',
  after: (play, scene) =>
    conjure(play, scene, 'haze', rounds(play, scene, { count: 1, sides: 6 }) ?? roundLength(play.before)),
};

const SMOKE: RowEffect = {
  id: 'smoke',
  name: 'A round of smoke, and the caster is blackened',
  after(play, scene) {
    conjure(play, scene, 'smoke', roundLength(play.before));
    afflict(play, scene, scene.who, { name: 'blackened', about: 'Face and clothes.' });
  },
};

const CURSE: RowEffect = {
  id: 'curse',
  name: 'Caster is cursed: −2 Intelligence, saves and attacks',
  after(play, scene) {
    const about = '−2 to Intelligence, saves and attack rolls, until remove curse or dispel magic.';
    afflict(play, scene, scene.who, { name: CURSED, about, change: { ability: 'int', amount: -2 } });
  },
};

const FAILURE: RowEffect = { id: 'failure', name: 'Nothing more happens' };

/** Everyone in the fight, or else at the table, and whoever the spell was meant for. */
function bystanders(state: Campaign, meant: readonly Target[]): Target[] {
  const all = [...(state.fight?.order ?? activeCreatures(state)), ...meant].map(copyOfTarget);
  return distinctTargets(all).slice(0, LIMITS.targets);
}

const lacksRated = ({ rated }: Scene) => (rated ? undefined : 'no spell is there to go wrong');

const NEW_TARGET: RowEffect = {
  id: 'new target',
  name: 'Magic Rating spell takes a random new target',
  lacks: (scene) =>
    lacksRated(scene) ??
    (scene.rated?.workings.every(({ spell }) => spell.range === 'self')
      ? 'the spell can have no other target'
      : undefined),
  after(play, scene) {
    const { rated, targets } = scene;
    const others = bystanders(play.before, [scene.who]).filter(
      (each) => !targets.some((target) => isSameTarget(target, each)),
    );
    const names = others.map((each) => nameOfTarget(play.before, each));
    const victim = others[pickByDie(play, scene, 'New target', names, 'target') ?? -1];
    if (!rated || !victim) return;
    play.witness(rowKey(scene, 'victim'), 'The new target', victim.name);
    play.emit(Narrated, { text: `it goes to ${nameOfTarget(play.before, victim)}` });
    for (const working of rated.workings.filter(({ spell }) => spell.range !== 'self'))
      takeEffect(play, rated.subject, { ...working, targets: [victim], sustained: undefined });
  },
};

/** Harm heals, sleep hastens and invisibility makes one glow. A spell with a reverse is that. The GM thinks of the rest. */
function reversed(state: Campaign, working: Working): Working | undefined {
  const { spell } = working;
  const as = (more: Partial<Working['spell']>): Working => ({
    ...working,
    lasts: undefined,
    spell: { ...spell, save: undefined, ...more },
  });
  if (spell.deals) return { ...as({ lasts: 'instant' }), mends: true };
  if (spell.imposes === 'asleep') return as({ name: 'reversed sleep', imposes: 'hasted' });
  if (spell.imposes === 'invisible')
    return as({
      name: 'reversed invisibility',
      imposes: 'glowing, +4 to be hit',
      lasts: '1 day',
      range: 'touch',
    });
  const reverse = reverseOf(state, spell);
  return reverse && { ...working, spell: reverse };
}

const REVERSED: RowEffect = {
  id: 'reversed',
  name: 'Magic Rating spell has the reverse effect',
  lacks: lacksRated,
  after(play, scene) {
    for (const working of scene.rated?.workings ?? []) {
      const turned = reversed(play.before, { ...working, sustained: undefined });
      const label = `What does ${working.spell.name} do instead?`;
      const text = turned
        ? `${working.spell.name} ${turned.mends ? 'heals' : turned.spell.name.startsWith('reversed ') ? `leaves its targets ${turned.spell.imposes}` : `becomes ${turned.spell.name}`}`
        : play.ask(describing(rowKey(scene, `instead${working.mark}`), label, 'the door swings shut'));
      play.emit(Narrated, { text: text ?? `what ${working.spell.name} does instead is for the GM to tell` });
      if (turned && scene.rated) takeEffect(play, scene.rated.subject, turned);
    }
  },
};

// prettier-ignore
export const MISFIRE = printed('Spell misfires', TWO_D6, [
  [2, 2,   'The caster is hurt for 2d6', SCORCHED],
  [3, 3,   'Currents of magic toss the caster about, helpless, for 2d6 rounds', TUMBLING],
  [4, 4,   'A haze of magic hides all within 10 ft of the caster for 1d6 rounds', HAZE],
  [5, 5,   'The spell picks a new target by chance', NEW_TARGET],
  [6, 8,   'Nothing comes of the spell', FAILURE],
  [9, 10,  'Smoke bursts out to 10 ft for a round, and leaves the caster blackened', SMOKE],
  [11, 11, 'The spell works backwards', REVERSED],
  [12, 12, 'A curse takes 2 from the Intelligence, saves and attacks of the caster', CURSE],
]);

export const MISFIRES: TableUse = { id: 'misfire', name: 'misfires', usual: MISFIRE.table.name };

/** A row that is impossible is a plain failure. Without `workings`, it was a parry that misfired. */
export function misfire(
  play: Play,
  subject: Subject,
  key: string,
  workings?: readonly Working[],
): Finish | undefined {
  const scene: Scene = {
    ...{ key, who: refTo(subject.caster), level: 1, area: false, casterLevel: () => levelOf(subject).value },
    targets: workings?.flatMap(({ targets }) => targets) ?? [],
    rated: workings && { subject, workings },
  };
  const title = workings ? 'misfire' : `${subject.caster.name}’s misfire`;
  return rollOn(play, { table: tableFor(play, MISFIRES, key, subject.caster.id), title, scene });
}
