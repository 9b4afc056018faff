import { accountOf, type Account, type Brief } from '@shared/export/account';
import { fileNameOf, FORMATS, writing, type Manner, type Written } from '@shared/export/formats';
import type { History } from '@shared/log/history';
import { fightsIn } from '@shared/log/scope';
import type { Work } from '@shared/log/work';
import { dequal } from 'dequal';
import { progressOf } from './work';

export interface Exported extends Written, Manner {
  account: Account;
  fileName: string;
  type: string;
}

/** The share of an export's time that goes into reading the log. */
const READING = 0.8;

async function* between<Result>(start: number, end: number, work: Work<Result>): Work<Result> {
  for (;;) {
    const step = await work.next();
    if (step.done) return step.value;
    yield start + (end - start) * step.value;
  }
}

/** Exports from one history. It keeps the last account, so that another format reads nothing again. */
export class Exporter {
  #last?: { brief: Brief; account: Account };

  constructor(readonly history: History) {}

  export$(brief: Brief, manner: Manner) {
    return progressOf(() => this.#export(brief, manner));
  }

  fights$(session: number) {
    return progressOf(() => fightsIn(this.history, session));
  }

  async *#export(brief: Brief, manner: Manner): Work<Exported> {
    const known = dequal(this.#last?.brief, brief) ? this.#last?.account : undefined;
    const account = known ?? (yield* between(0, READING, accountOf(this.history, brief)));
    this.#last = { brief, account };
    const written = yield* between(known ? 0 : READING, 1, writing(account, manner));
    const { format } = manner;
    return {
      ...written,
      ...manner,
      account,
      fileName: fileNameOf(account, format),
      type: FORMATS[format].type,
    };
  }
}
