/** Calls `fit` before the next frame, and whenever the window or the fonts change. Returns what stops that. */
export function keepFitting(fit: () => void): () => void {
  const listening = new AbortController();
  addEventListener('resize', fit, { signal: listening.signal });
  document.fonts.addEventListener('loadingdone', fit, { signal: listening.signal });
  const frame = requestAnimationFrame(fit);
  return () => {
    listening.abort();
    cancelAnimationFrame(frame);
  };
}
