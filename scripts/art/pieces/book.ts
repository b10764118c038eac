import { BARK, CLAY, CREAM, NIGHT, OCHRE, SAND } from '../palette.ts';
import { across, glow, line, place, shape, stretch, times } from '../svg.ts';

/** An open book about 300 wide at scale 1, the foot of its spine on (x, y). */
export function openBook(x: number, y: number, scale: number): string {
  const half =
    shape('M0 6Q10 6 16 2L156 4L126-78H0Z', CLAY) +
    shape('M0 0Q60-12 149-2L143-14L0-20Z', '#D4B98C') +
    line('M10-5Q60-17 145-7', OCHRE, 0.7) +
    shape('M0-3Q46-32 143-13L116-92Q42-112 0-84Z', across([0, '#D9BF96'], [0.2, SAND], [0.55, CREAM], [1, CREAM])) +
    line(
      times(8, (row) => `M14 ${-79 + row * 7.8}Q50 ${-98 + row * 7.9} ${106 + row * 2.7} ${-83 + row * 8}`),
      BARK,
      1.3,
      0.28,
    );
  return place(
    x,
    y,
    scale,
    glow(0, 2, 230, NIGHT, 0.7, 34) +
      half +
      stretch(-1, 1, half) +
      shape('M-1-84Q4-40 0-4L4 30L9 24L15 29L7-5Q8-44 2-85Z', CLAY),
  );
}
