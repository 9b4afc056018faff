import type { Attachment } from 'svelte/attachments';

/** Scrolls to an element just before the next frame, which has to lay the page out anyway. */
export const inSight: Attachment = (element) => {
  const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
  return () => cancelAnimationFrame(frame);
};
