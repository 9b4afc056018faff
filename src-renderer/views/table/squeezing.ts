import type { Attachment } from 'svelte/attachments';

/** Each adds to those before it: less space, then numbers without tokens, then lists that scroll in their cards. */
const STEPS = ['snug', 'tight', 'capped'];

/** Makes the cards as dense as they must be to show at once. It is tried again whenever `content` changes. */
export function squeezing(_content: unknown, hopeless: boolean): Attachment<HTMLElement> {
  return (grid) => {
    function squeeze(steps: number): void {
      const taken = STEPS.slice(0, steps).join(' ');
      if (grid.dataset['squeeze'] !== taken) grid.dataset['squeeze'] = taken;
    }
    function fit(): void {
      if (hopeless) return squeeze(1);
      const { scrollTop } = grid;
      for (let steps = 0; steps <= STEPS.length; steps++) {
        squeeze(steps);
        if (grid.scrollHeight <= grid.clientHeight) return;
      }
      // Since they must scroll anyway, no list is cut short.
      squeeze(STEPS.length - 1);
      grid.scrollTop = scrollTop;
    }
    const listening = new AbortController();
    addEventListener('resize', fit, { signal: listening.signal });
    document.fonts.addEventListener('loadingdone', fit, { signal: listening.signal });
    const frame = requestAnimationFrame(fit);
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  };
}
