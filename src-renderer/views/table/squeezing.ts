import type { Attachment } from 'svelte/attachments';
import { keepFitting } from '../../ui/keep-fitting';

/** Each adds to those before it: less space, then numbers without tokens, then lists that scroll in their cards. */
const STEPS = ['snug', 'tight', 'capped'];

/** More cards than this scroll however dense they are. */
export const MOST_AT_ONCE = 12;

/** Each try lays every card out anew, so an action only makes them denser, and they loosen after this pause. */
const LOOSEN_MS = 400;

/** Makes one grid's cards as dense as they must be to show at once. It is tried again whenever `content` changes. */
export function squeezing(): (cards: number, content: unknown) => Attachment<HTMLElement> {
  /** How many steps these cards needed, which can be more than there are. */
  let last = { cards: 0, steps: 0 };

  return (cards) => (grid) => {
    function squeeze(steps: number): void {
      const taken = STEPS.slice(0, steps).join(' ');
      if (grid.dataset['squeeze'] !== taken) grid.dataset['squeeze'] = taken;
    }
    if (cards > MOST_AT_ONCE) {
      last = { cards, steps: 1 };
      return squeeze(1);
    }

    let least = cards === last.cards ? last.steps : 0;
    function fit(): void {
      const { scrollTop } = grid;
      let steps = least;
      while (steps <= STEPS.length && (squeeze(steps), grid.scrollHeight > grid.clientHeight)) steps++;
      [last, least] = [{ cards, steps }, 0];
      if (steps <= STEPS.length) return;
      // Since they must scroll anyway, no list is cut short.
      squeeze(STEPS.length - 1);
      grid.scrollTop = scrollTop;
    }
    const loosening = least > 0 ? setTimeout(fit, LOOSEN_MS) : undefined;
    const stop = keepFitting(fit);
    return () => (stop(), clearTimeout(loosening));
  };
}
