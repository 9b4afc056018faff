import type { Campaign } from '@shared/campaign/state';
import { openFile, openText, type Content } from '@shared/import/files/open';
import { checkSize, IMPORT_LIMITS, type Findings, type Hints } from '@shared/import/findings';
import { offerOf, planOf, usualChoices } from '@shared/import/plan';
import { readContent } from '@shared/import/read';
import { messageOf } from '@shared/words/errors';

/** A file or a paste, with what was found in it, or the reason why nothing was. */
export class Item {
  hints = $state.raw<Hints>({});
  readonly found: Findings | string;

  constructor(
    readonly name: string,
    /** Or the reason why it could not be opened. */
    readonly content: Content | string,
    campaign: () => Campaign,
  ) {
    this.found = $derived.by(() => {
      try {
        return typeof content === 'string' ? content : readContent(content, campaign(), this.hints);
      } catch (error) {
        return messageOf(error);
      }
    });
  }
}

/** All that is in the import dialog, and what importing it would do. */
export class Tray {
  choices = $state(usualChoices());
  opening = $state(false);
  #pasted = $state.raw<Item>();
  #files = $state.raw<Item[]>([]);

  readonly items = $derived([...(this.#pasted ? [this.#pasted] : []), ...this.#files]);
  readonly offer = $derived.by(() =>
    offerOf(
      this.campaign(),
      this.items.flatMap(({ found }) => (typeof found === 'string' ? [] : found)),
    ),
  );
  readonly plan = $derived.by(() => planOf(this.campaign(), this.offer, this.choices));

  constructor(private readonly campaign: () => Campaign) {}

  paste(text: string): void {
    const hints = this.#pasted?.hints ?? {};
    let content: Content | string;
    try {
      content = openText('', text);
    } catch (error) {
      content = messageOf(error);
    }
    this.#pasted = text.trim()
      ? Object.assign(new Item('Pasted text', content, this.campaign), { hints })
      : undefined;
  }

  /** A file that is opened again replaces its earlier self. */
  async open(files: readonly File[]): Promise<void> {
    this.opening = true;
    const read = async (file: File): Promise<Content> => {
      if (files.length > IMPORT_LIMITS.files)
        throw new Error(`At most ${IMPORT_LIMITS.files} files can be opened at once.`);
      checkSize(file.size);
      return openFile(file.name, new Uint8Array(await file.arrayBuffer()));
    };
    const taken = files.slice(0, files.length > IMPORT_LIMITS.files ? 1 : undefined);
    const items = await Promise.all(
      taken.map(async (file) => new Item(file.name, await read(file).catch(messageOf), this.campaign)),
    );
    this.#files = [...this.#files.filter(({ name }) => !taken.some((file) => file.name === name)), ...items];
    this.opening = false;
  }

  remove(item: Item): void {
    if (item === this.#pasted) this.#pasted = undefined;
    this.#files = this.#files.filter((each) => each !== item);
  }
}
