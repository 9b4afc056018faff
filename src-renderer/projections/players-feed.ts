import type { Head } from '@shared/log/head';
import { playersViewOf } from '@shared/players/view';
import { dequal } from 'dequal';
import {
  audit,
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  filter,
  firstValueFrom,
  map,
  race,
  switchMap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { afterPaint$ } from './after-paint';
import { PLAYERS_HASH, PlayersChannel } from './players-channel';

/** A window that has not answered by then was blocked. */
const OPENING_MS = 8000;

/** Sends the players' screen its view of one campaign. While no such screen is open, nothing is worked out. */
export class PlayersFeed {
  /** It is set anew for each screen that reports in, which then gets the view as it stands. */
  readonly watched$ = new BehaviorSubject(false);

  readonly #channel = new PlayersChannel(({ kind }) => {
    if (kind === 'watching' || kind === 'leaving') this.watched$.next(kind === 'watching');
    if (kind === 'leaving') this.#channel.say({ kind: 'anyone' });
  });
  readonly #sending: Subscription;

  constructor(head$: Observable<Head>) {
    const views$ = head$.pipe(
      audit(() => afterPaint$),
      map(({ state, lines }) => playersViewOf(state, lines)),
      // A hidden action does not so much as send a message.
      distinctUntilChanged(dequal),
    );
    this.#sending = this.watched$
      .pipe(switchMap((watched) => (watched ? views$ : EMPTY)))
      .subscribe((view) => this.#channel.say({ kind: 'view', view }));
    this.#channel.say({ kind: 'anyone' });
  }

  /** Opens the players' window, or brings it forward. */
  async open(): Promise<void> {
    if (this.watched$.value) {
      this.#channel.say({ kind: 'come-forward' });
      // A window that crashed never said that it was leaving.
      this.watched$.next(false);
      this.#channel.say({ kind: 'anyone' });
      if (await this.#answers(1000)) return;
    }
    // With no opener, it has no way back into this window's memory.
    window.open(new URL(PLAYERS_HASH, location.href), '_blank', 'noopener,popup,width=1280,height=720');
    if (!(await this.#answers(OPENING_MS)))
      throw new Error('The players’ screen did not open. Allow pop-ups for this page, and try again.');
  }

  close(): void {
    this.#sending.unsubscribe();
    this.#channel.say({ kind: 'view' });
    this.#channel.close();
  }

  #answers(ms: number): Promise<boolean> {
    return firstValueFrom(race(this.watched$.pipe(filter(Boolean)), timer(ms).pipe(map(() => false))));
  }
}
