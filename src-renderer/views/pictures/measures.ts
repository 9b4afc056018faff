import type { Stretch } from '@shared/log/scope';

/** In pixels, around a chart over time. */
export const MARGIN = { left: 28, right: 8 };

/** The height of a row of bars, which its label shares. */
export const ROW = 22;

const plotted = (width: number): number => width - MARGIN.left - MARGIN.right;

export const pixelOf = (position: number, { from, to }: Stretch, width: number): number =>
  MARGIN.left + (plotted(width) * (position - from)) / (to - from);

export const positionAt = (pixel: number, { from, to }: Stretch, width: number): number =>
  from + ((to - from) * (pixel - MARGIN.left)) / plotted(width);

export type Charts = typeof import('./charts');
