import type { CorrectionOrder, Place } from '@shared/commands/command';
import { positionNamed } from '@shared/correction/change';
import type { Intent } from '@shared/log/entry';
import type { ActionKind } from '@shared/rules/action-kind';
import { messageOf } from '@shared/words/errors';
import { createContext } from 'svelte';
import type { Desk, Request } from '../projections/desk';
import type { Ledger } from '../projections/ledger';
import type { Library, OpenCampaign } from '../projections/library';
import { PlayersFeed } from '../projections/players-feed';
import { listingOf } from '../projections/shelf';
import { chooseTheme } from '../ui/theme';
import type { Choice } from './export/choice';
import { saveToFile } from './files/saving';

export const PAGES = ['table', 'history', 'spells', 'rules', 'pictures'] as const;

export type Overlay =
  /** With what was pasted or dropped on the table. */
  | { kind: 'import'; text?: string; files?: File[] }
  | { kind: 'help' | 'roster' | 'files' }
  | { kind: 'export'; initial?: Partial<Choice> }
  /** `initial` is as much of an intent as is known. `pending` when it is that of the half-entered action. */
  | { kind: 'form'; title: string; initial: Intent; pending?: true }
  /** `die` is the roll that was clicked, and `order` the command that was typed. */
  | { kind: 'entry'; position: number; die?: string; order?: CorrectionOrder };

/** What is showing in an open campaign, and how any view reaches the rest. */
export class Screen {
  page = $state<(typeof PAGES)[number]>('table');
  overlay = $state.raw<Overlay>();
  readonly ledger: Ledger;
  readonly desk: Desk;
  readonly players: PlayersFeed;
  /** The entry at which History is to open. */
  moment?: number;
  /** The part of the Rules page that is open. */
  rulesSection = $state<string>();

  constructor(
    readonly library: Library,
    { ledger, desk }: OpenCampaign,
  ) {
    this.ledger = ledger;
    this.desk = desk;
    this.players = new PlayersFeed(ledger.head$);
  }

  show(place: Place): void {
    const page = PAGES.find((each) => each === place);
    if (page) this.page = page;
    else if (place === 'tables') [this.page, this.rulesSection] = ['rules', 'Tables'];
    else if (place === 'campaigns') this.library.close();
    else if (place === 'players')
      this.players.open().catch((error: unknown) => this.library.notify(messageOf(error)));
    else this.overlay = { kind: place as 'import' | 'export' | 'help' | 'roster' | 'files' };
  }

  showMoment(position: number): void {
    this.moment = position;
    this.page = 'history';
  }

  /** Opens the form for an action. */
  ask<Data>(title: string, kind: ActionKind<Data>, known: Partial<Data> = {}): void {
    this.overlay = { kind: 'form', title, initial: { ...known, type: kind.type } };
  }

  act<Data>(kind: ActionKind<Data>, data: Data): void {
    void this.desk.begin(kind.intent(data));
  }

  openEntry(position: number, die?: string): void {
    this.overlay = { kind: 'entry', position, die };
  }

  saveToFile(): void {
    void this.library.attempt(() => saveToFile(this.library, listingOf(this.ledger)));
  }

  close = (): void => {
    this.overlay = undefined;
  };

  answer(request: Request): void {
    if (request.kind === 'show') this.show(request.place);
    else if (request.kind === 'theme') chooseTheme(request.theme);
    else if (request.kind === 'correct') {
      this.overlay = {
        kind: 'entry',
        position: positionNamed(request, this.ledger.head.timeline),
        order: request,
      };
    } else void this.library.attempt(() => this.library.create(request.intent));
  }
}

export const [useScreen, provideScreen] = createContext<Screen>();
