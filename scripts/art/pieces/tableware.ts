import { BARK, CREAM, GOLD, INK, LIGHT, mix, OCHRE, OLIVE, SAGE } from '../palette.ts';
import { across, cycle, disc, down, each, line, place, shape, times } from '../svg.ts';
import { sprig } from './plants.ts';

/** The fill of a rounded thing lit from the right. */
export function glaze(colour: string): string {
  return across([0, mix(colour, INK, 0.32)], [0.5, colour], [0.8, mix(colour, LIGHT, 0.25)], [1, colour]);
}

export function jug(x: number, y: number, scale: number, colour: string, withOlive = false): string {
  const stems = withOlive
    ? each([-32, -6, 22], (lean, index) => sprig(0, -88, 120 + (index % 2) * 35, lean, cycle([SAGE, OLIVE], index)))
    : '';
  return place(
    x,
    y,
    scale,
    stems +
      line('M20-86C62-92 60-42 32-36', mix(colour, INK, 0.15), 7) +
      shape('M-24 0C-52-34-32-58-19-72Q-16-86-30-100H22Q16-84 20-72C34-58 52-34 24 0Z', glaze(colour)) +
      line('M-36-42Q0-35 36-42M-35-24Q0-17 35-24', CREAM, 1.6, 0.75) +
      times(7, (dot) => disc(-27 + dot * 9, -29.5 - Math.abs(dot - 3) * 0.7, 2, CREAM, 0.8)),
  );
}

export function fruitBowl(x: number, y: number, scale: number, colour: string, fruit: string): string {
  const heap = [
    [-14, -56],
    [14, -58],
    [-30, -40],
    [0, -40],
    [30, -40],
  ] as const;
  return place(
    x,
    y,
    scale,
    each(heap, ([left, top]) => disc(left, top, 16, glaze(fruit))) +
      shape('M-54-38H54Q50-10 20-4V0H-20V-4Q-50-10-54-38Z', glaze(colour)) +
      line('M-49-30H49', CREAM, 1.6, 0.7),
  );
}

export function loaf(x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    shape('M-48-4C-56-46 56-46 48-4Q0 5-48-4Z', down(GOLD, mix(OCHRE, BARK, 0.3))) +
      line(
        times(3, (cut) => `M${-26 + cut * 20}-17q4-9 13-12`),
        LIGHT,
        3.5,
      ),
  );
}
