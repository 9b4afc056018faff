import type { Attachment } from 'svelte/attachments';
import { keepFitting } from '../../ui/keep-fitting';

/** In hundredths of the usual size. */
const [STEP, SMALLEST, LARGEST] = [5, 35, 100];

/** Nobody can scroll a television, so the text is as large as fits. It is tried again whenever `content` changes. */
export function fitting(_content: unknown): Attachment<HTMLElement> {
  return (box) => {
    function fitsAt(size: number): boolean {
      box.style.fontSize = `${size}%`;
      return box.scrollHeight <= box.clientHeight + 1;
    }
    // Each try lays the box out anew, so the search starts from the size that it has.
    function fit(): void {
      let size = parseInt(box.style.fontSize) || LARGEST;
      while (size < LARGEST && fitsAt(size + STEP)) size += STEP;
      while (!fitsAt(size) && size > SMALLEST) size -= STEP;
    }
    return keepFitting(fit);
  };
}
