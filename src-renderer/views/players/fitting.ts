import type { Attachment } from 'svelte/attachments';

const STEP = 0.06;
const SMALLEST = 0.4;

/** Nobody can scroll a television, so the text shrinks until it fits. It is tried again whenever `content` changes. */
export function fitting(_content: unknown, largest = 1): Attachment<HTMLElement> {
  return (box) => {
    function fit(): void {
      for (let size = largest; size >= SMALLEST; size -= STEP) {
        box.style.fontSize = `${size}em`;
        if (box.scrollHeight <= box.clientHeight + 1) return;
      }
    }
    // The box itself can change size as it is fitted, which would call an observer of it again.
    addEventListener('resize', fit);
    const frame = requestAnimationFrame(fit);
    void document.fonts.ready.then(fit);
    return () => {
      removeEventListener('resize', fit);
      cancelAnimationFrame(frame);
    };
  };
}
