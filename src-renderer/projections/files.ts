/** What the GM does with a campaign as a whole: save it, open it from a file, copy it, and delete it. */
import { LIMITS } from '@shared/limits';
import type { Head } from '@shared/log/head';
import type { Progress } from '@shared/log/progress';
import type { Binned, CopyOrder, DatedCopy } from '@shared/log/shelf';
import { capitalised, plural } from '@shared/words/english';
import { messageOf } from '@shared/words/errors';
import { filter, pairwise } from 'rxjs';
import type { Database } from '../store/database';
import { host } from '../store/host';
import type { Intake } from '../store/intake';
import { journalOf, readInto, type Damage } from '../store/journal-file';
import type { Mirror } from '../store/mirror';
import { notices } from '../store/notices';
import { Cancelled, type Jobs } from './jobs';
import type { Ledger } from './ledger';
import type { Arrival, CampaignSummary, Shelf } from './shelf';

/** What these need of the library. */
interface Librarian {
  jobs: Jobs;
  notify(notice: string): void;
  open(id: string, progress?: Progress): Promise<void>;
  changed(): void;
}

/** After this long without an entry, the evening has ended although nobody said so. */
const EVENING_OVER_MS = 6 * 3_600_000;

const orderFor = ({ timeline, state }: Head): CopyOrder => ({
  seq: timeline.seq,
  session: state.session.number,
});

function copyName({ state }: Head, taken: readonly CampaignSummary[]): string {
  for (let copy = 1; ; copy++) {
    const suffix = ` (session ${state.session.number}${copy > 1 ? `, copy ${copy}` : ''})`;
    const name = state.name.slice(0, LIMITS.nameLength - suffix.length) + suffix;
    if (!taken.some((campaign) => campaign.name === name)) return name;
  }
}

export class Files {
  constructor(
    private readonly db: Database,
    private readonly mirror: Mirror,
    private readonly shelf: Shelf,
    private readonly librarian: Librarian,
  ) {}

  /** The whole campaign, with its undo and its corrections, as a journal. */
  save({ id, name }: Pick<CampaignSummary, 'id' | 'name'>): Promise<File> {
    return this.librarian.jobs.run(`Saving “${name}”`, async (progress) => {
      if (this.shelf.unread.has(id)) await this.shelf.receive(id, progress);
      const readOnly = this.mirror.readOnlyReason(id);
      if (readOnly)
        throw new Error(`This version cannot save the whole of “${name}”. Copy its journal instead.`);
      return new File([await journalOf(this.db, id, progress)], `${name}.jsonl`);
    });
  }

  /** A file that goes on from a campaign here brings that campaign up to date. Any other becomes a new one. */
  open(file: File): Promise<void> {
    return this.#admit(file, async (arrival) => {
      const relatives = await this.#relativesOf(arrival);
      const [earlier] = relatives.filter(({ isEarlier }) => isEarlier).sort((a, b) => b.length - a.length);
      if (earlier) return this.#bringUpToDate(earlier, arrival, file);
      if (relatives.length === 0) return arrival.id;
      this.librarian.notify(
        `The campaign here has entries that ${file.name} lacks, so the file is opened as a separate campaign.`,
      );
      return this.#setApart(arrival);
    });
  }

  copiesOf(id: string): Promise<DatedCopy[]> {
    return host.copies.list(id);
  }

  async openCopy(id: string, copy: DatedCopy): Promise<void> {
    const file = await host.copies.read(id, copy);
    await this.#admit(file, (arrival) => this.#setApart(arrival));
  }

  async copyNow({ log, head }: Ledger): Promise<void> {
    await this.mirror.flush(log.id);
    await host.copies.write(log.id, orderFor(head));
    this.librarian.changed();
  }

  /** Writes a dated copy whenever a session ends, and on opening if the last evening has none. */
  keepCopiesOf({ log, head$, isReadOnly }: Ledger): void {
    if (isReadOnly) return;
    const copy = async (head: Head) => {
      await this.mirror.caughtUp(log.id);
      await host.copies.write(log.id, orderFor(head)).then(this.librarian.changed, (error: unknown) => {
        this.librarian.notify(
          `The dated copy of “${head.state.name}” could not be written. ${messageOf(error)}`,
        );
      });
    };
    const lastPlayed = Date.parse(head$.value.lines.at(-1)?.at ?? '');
    if (Date.now() - lastPlayed > EVENING_OVER_MS) void copy(head$.value);
    head$
      .pipe(
        pairwise(),
        filter(([before, after]) => after.state.session.number > before.state.session.number),
      )
      .subscribe(([before]) => void copy(before));
  }

  binned(): Promise<Binned[]> {
    return host.bin.list();
  }

  /** Only once the journal has every record, since that is what goes in the bin. */
  async delete({ id, name, summary }: CampaignSummary): Promise<void> {
    try {
      if (!this.mirror.readOnlyReason(id) && !this.shelf.unread.has(id)) await this.mirror.flush(id);
      await host.bin.put(id, { name, summary: summary.slice(0, 1000) });
    } catch (error) {
      throw new Error(`“${name}” was not deleted. ${messageOf(error)}`, { cause: error });
    }
    await this.#receive(id, `Deleting “${name}”`);
  }

  async putBack({ id, name }: Binned): Promise<void> {
    await host.bin.putBack(id);
    await this.#receive(id, `Putting back “${name}”`);
  }

  async erase({ id }: Binned): Promise<void> {
    await host.bin.erase(id).finally(this.librarian.changed);
  }

  async #setApart(arrival: Arrival): Promise<string> {
    return this.shelf.rename(arrival, copyName(arrival.head, await this.shelf.list()));
  }

  async #receive(id: string, title: string): Promise<void> {
    const { jobs, changed } = this.librarian;
    await jobs.run(title, (progress) => this.shelf.receive(id, progress)).finally(changed);
    await this.shelf.sendAll();
  }

  #admit(file: File, place: (arrival: Arrival) => Promise<string>): Promise<void> {
    const { jobs, notify, open } = this.librarian;
    return jobs.run(`Opening ${file.name}`, async (progress) => {
      let damage: Damage | undefined;
      const fill = async (intake: Intake, reading: Progress) =>
        void (damage = await readInto(intake, file, reading));
      const id = await this.shelf.admit(fill, progress, place).catch((error: unknown) => {
        if (error instanceof Cancelled) throw error;
        const reason = messageOf(error);
        throw new Error(`${file.name} was not opened, and nothing has changed. ${capitalised(reason)}`, {
          cause: error,
        });
      });
      if (damage) notify(notices.damagedFile(file.name, damage.fault.line, damage.stranded));
      await open(id);
    });
  }

  /** The campaigns that began with the same record. One that `isEarlier` has nothing that the arrival lacks. */
  async #relativesOf({ id: arrived }: Arrival) {
    const { db } = this;
    const [first] = await db.recordsOf(arrived, 1, 1);
    const relatives = [];
    for (const { id } of await db.campaignRows()) {
      if (!(await db.holds(id, first))) continue;
      const last = await db.lastRecordOf(id);
      const isOpenToMore = !this.mirror.readOnlyReason(id) && !this.shelf.unread.has(id);
      relatives.push({
        id,
        length: last?.seq ?? 0,
        isEarlier: isOpenToMore && (await db.holds(arrived, last)),
      });
    }
    return relatives;
  }

  async #bringUpToDate({ id, length }: { id: string; length: number }, arrival: Arrival, file: File) {
    for await (const { seq, lines } of this.db.batchesOf(arrival.id, length)) {
      await this.db.append(id, seq - lines.length, lines);
    }
    const added = arrival.head.timeline.seq - length;
    const title = (await this.shelf.titleOf(id)) ?? 'The campaign';
    this.librarian.notify(
      added === 0
        ? `${title} already has everything in ${file.name}.`
        : `${title} is now up to date with ${file.name}, which had ${plural(added, 'newer record')}.`,
    );
    return id;
  }
}
