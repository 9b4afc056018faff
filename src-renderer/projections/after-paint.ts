import { animationFrames, delay, race, take, timer } from 'rxjs';

/** Just after the next frame. A window that is covered paints none, so the wait has a limit. */
export const afterPaint$ = race(animationFrames().pipe(take(1), delay(0)), timer(100));

/** A little later, when a key that was waiting has had its turn. What is out of sight is built then. */
export const afterBreath$ = afterPaint$.pipe(delay(10));
