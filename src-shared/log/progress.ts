/** Hears how much of some long work is done, from 0 to 1. It cancels the work by throwing. */
export type Progress = (share: number) => void;

export const UNWATCHED: Progress = () => {};

/** For the portion of the work that runs from `from` to `to`. */
export const portionOf =
  (progress: Progress, from: number, to: number): Progress =>
  (share) =>
    progress(from + (to - from) * Math.min(1, share));
