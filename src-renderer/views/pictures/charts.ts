/** The only file that knows the chart library. It is loaded when the pictures are first opened. */
import {
  areaY,
  axisX,
  barX,
  dot,
  gridX,
  line,
  plot,
  rectY,
  ruleX,
  ruleY,
  text,
  type PlotOptions,
} from '@observablehq/plot';
import type { Course } from '@shared/pictures/course';
import type { Spread } from '@shared/pictures/dice';
import type { Lane, Mark, Pictures } from '@shared/pictures/pictures';
import { ticksOf } from '@shared/pictures/selection';
import { MARGIN, ROW } from './measures';

/** The page's policy refuses the style element that the library adds. What a chart shows is also said in words. */
function drawn(options: PlotOptions): Element {
  const chart = plot({ marginTop: 0, marginBottom: 0, marginLeft: 0, marginRight: 0, ...options });
  chart.querySelector('style')?.remove();
  for (const attribute of ['font-family', 'font-size']) chart.removeAttribute(attribute);
  chart.setAttribute('aria-hidden', 'true');
  return chart;
}

const TICK_WIDTH = 96;
const ticksIn = (pictures: Pictures, width: number) => ticksOf(pictures, Math.floor(width / TICK_WIDTH));

/** The charts over time share one scale, so that they line up. */
function overTime(pictures: Pictures, width: number, options: PlotOptions): Element {
  const grid = gridX(
    ticksIn(pictures, width).map(({ position }) => position),
    { stroke: 'var(--line)', strokeOpacity: 0.7 },
  );
  return drawn({
    ...{ width, marginLeft: MARGIN.left, marginRight: MARGIN.right, ...options },
    x: { domain: [pictures.from, pictures.to], axis: null },
    marks: [grid, ...(options.marks ?? [])],
  });
}

export function timeAxis(pictures: Pictures, width: number): Element {
  const labels = new Map(ticksIn(pictures, width).map(({ position, label }) => [position, label]));
  const axis = axisX([...labels.keys()], {
    text: (position) => labels.get(position),
    textAnchor: 'start',
    label: null,
    tickSize: 4,
  });
  return overTime(pictures, width, { height: 22, marginBottom: 21, marks: [axis] });
}

/** More rests than this would paint the chart over, so they shrink to a fringe. */
const MANY_RESTS = 30;

export function courseChart(
  pictures: Pictures,
  { readings }: Course,
  marks: readonly Mark[],
  width: number,
): Element {
  const last = readings.at(-1);
  const steps = last ? [...readings, { ...last, position: pictures.to }] : [];
  const top = Math.max(1, ...readings.flatMap(({ points = 0, casterLevel }) => [points, casterLevel]));
  const [rests, surges] = (['rest', 'surge'] as const).map((kind) =>
    marks.filter((mark) => mark.kind === kind),
  );
  const stepped = { x: 'position', curve: 'step-after' } as const;
  const long = pictures.to - pictures.from > width;
  const fringe = (rests?.length ?? 0) > MANY_RESTS;
  return overTime(pictures, width, {
    ...{ height: 70, marginTop: 11, marginBottom: 6 },
    y: { domain: [0, top], ticks: [0, top], tickFormat: 'd', tickSize: 0, label: null },
    marks: [
      areaY(steps, { ...stepped, y: 'points', fill: 'var(--accent)', fillOpacity: 0.18 }),
      ruleY([0], { stroke: 'var(--edge)' }),
      ruleX(rests, {
        x: 'position',
        stroke: 'var(--good)',
        ...(fringe ? { y1: 0, y2: -top / 12 } : { strokeDasharray: '2 3', strokeWidth: 1.5 }),
      }),
      line(steps, {
        ...stepped,
        y: 'points',
        stroke: 'var(--accent)',
        strokeWidth: long ? 1 : 1.75,
      }),
      line(steps, {
        ...stepped,
        y: 'casterLevel',
        stroke: 'var(--used)',
        strokeDasharray: long ? undefined : '6 3',
      }),
      dot(surges, {
        x: 'position',
        frameAnchor: 'top',
        dy: -4,
        symbol: 'star',
        r: 4,
        fill: 'var(--note-text)',
      }),
    ],
  });
}

export function lanesChart(pictures: Pictures, lanes: readonly Lane[], width: number): Element {
  const bars = lanes.flatMap(({ spans }, row) => spans.map((span) => ({ ...span, row })));
  return overTime(pictures, width, {
    height: lanes.length * ROW,
    y: { type: 'band', domain: lanes.map((_, row) => row), axis: null, padding: 0, round: false },
    marks: [
      barX(bars, {
        x1: 'from',
        x2: 'to',
        y: 'row',
        fill: 'var(--used)',
        rx: 3,
        insetTop: 6,
        insetBottom: 6,
        insetRight: -1,
      }),
    ],
  });
}

export function castsChart(spells: readonly { cast: number; lost: number }[], width: number): Element {
  const rows = spells.map(({ cast, lost }, row) => ({ row, cast, all: cast + lost }));
  const bar = { y: 'row', insetTop: 5, insetBottom: 5, rx: 2 };
  return drawn({
    ...{ width, height: rows.length * ROW, marginRight: 44 },
    x: { domain: [0, Math.max(5, ...rows.map(({ all }) => all))], axis: null },
    y: { type: 'band', domain: rows.map(({ row }) => row), axis: null, padding: 0, round: false },
    marks: [
      barX(rows, { ...bar, x1: 0, x2: 'cast', fill: 'var(--accent)' }),
      barX(
        rows.filter(({ cast, all }) => all > cast),
        { ...bar, x1: 'cast', x2: 'all', fill: 'none', stroke: 'var(--bad)', insetLeft: 1 },
      ),
      text(rows, { x: 'all', y: 'row', text: 'all', textAnchor: 'start', dx: 6, fill: 'var(--text)' }),
    ],
  });
}

export function spreadChart(
  { parts, fairParts }: Spread,
  ends: readonly [string, string],
  width: number,
): Element {
  const end = { frameAnchor: 'bottom', dy: 13 } as const;
  return drawn({
    ...{ width, height: 64, marginTop: 2, marginBottom: 17 },
    x: { domain: [0, parts.length], axis: null },
    y: { domain: [0, Math.max(1.5 * Math.max(...fairParts), ...parts)], axis: null },
    marks: [
      rectY(parts, {
        x1: (_, part) => part,
        x2: (_, part) => part + 1,
        y1: 0,
        y2: (count) => count,
        fill: 'var(--accent)',
        insetRight: 1.5,
      }),
      ruleY([0], { stroke: 'var(--edge)' }),
      ruleY(fairParts, {
        x1: (_, part) => part,
        x2: (_, part) => part + 1,
        y: (count) => count,
        stroke: 'var(--text)',
        strokeDasharray: '3 3',
      }),
      text([ends[0]], { ...end, x: 0, textAnchor: 'start' }),
      text([ends[1]], { ...end, x: parts.length, textAnchor: 'end' }),
    ],
  });
}
