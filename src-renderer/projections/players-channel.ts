/** All that passes between the GM's window and the players'. The players' window loads this, and nothing of the store. */
import type { PlayersView } from '@shared/players/view';
import { Observable } from 'rxjs';

export const PLAYERS_HASH = '#players';

export type Message =
  | { kind: 'watching' | 'leaving' }
  | { kind: 'anyone' | 'come-forward' }
  /** With no view, no campaign is open. */
  | { kind: 'view'; view?: PlayersView };

export class PlayersChannel {
  readonly #channel = new BroadcastChannel('players');

  constructor(hear: (message: Message) => void) {
    this.#channel.onmessage = ({ data }: MessageEvent<Message>) => hear(data);
  }

  say(message: Message): void {
    this.#channel.postMessage(message);
  }

  close(): void {
    this.#channel.close();
  }
}

/** What the GM's window shows the players, from now on. */
export const shown$ = new Observable<PlayersView | undefined>((subscriber) => {
  const channel = new PlayersChannel((message) => {
    if (message.kind === 'view') subscriber.next(message.view);
    else if (message.kind === 'anyone') channel.say({ kind: 'watching' });
    else if (message.kind === 'come-forward') window.focus();
  });
  const leave = (): void => channel.say({ kind: 'leaving' });
  addEventListener('pagehide', leave);
  channel.say({ kind: 'watching' });
  return () => {
    removeEventListener('pagehide', leave);
    channel.close();
  };
});
