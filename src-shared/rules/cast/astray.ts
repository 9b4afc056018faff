import { copyOfTarget, isSameTarget, type Target } from '../../campaign/target';
import { targetsNamed } from '../../commands/targets';
import type { Play } from '../play';
import type { Cast, Struck } from './phases';

/** The spell leaves its targets, apart from those `spared`, for other creatures or for nowhere. */
export function divert(cast: Cast, to: readonly Target[] | 'nowhere', spared: readonly Struck[] = []): void {
  const kept = cast.targets.filter((target) => target.helpless || spared.includes(target));
  const caught = (to === 'nowhere' ? [] : to)
    .filter((target) => !kept.some((each) => isSameTarget(each, target)))
    .map((target): Struck => ({ ...copyOfTarget(target), astray: true }));
  cast.targets = [...kept, ...caught];
  cast.shots = cast.shots.flatMap((shot, index) => {
    if (shot.target && kept.includes(shot.target)) return [shot];
    return to === 'nowhere' ? [] : [{ target: caught[index % Math.max(1, caught.length)] }];
  });
  cast.diverted = to === 'nowhere' && kept.length === 0 ? 'withheld' : 'elsewhere';
}

/** Only the GM knows who stands where a stray spell lands. Skipped, nobody does. */
export function whoIsCaught(play: Play, key: string, label: string, roller?: string): Target[] {
  const read = (reply: string) => targetsNamed(play.before, play.rules, reply);
  const reply = play.ask({
    key: `caught/${key}`,
    label,
    roller,
    example: 'orc, Odo',
    options: ['nobody'],
    free: true,
    accepts: (text) => text.length <= 2000 && typeof read(text) !== 'string',
  });
  const caught = reply === undefined || reply === 'nobody' ? [] : read(reply);
  return typeof caught === 'string' ? [] : caught;
}
