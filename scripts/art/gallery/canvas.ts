import { BARK, LIGHT, mix } from '../palette.ts';
import { box, down, glow, line, times, type Picture } from '../svg.ts';

export function landscape(...layers: string[]): Picture {
  return { width: 1000, height: 750, body: layers.join('') };
}

export function portrait(...layers: string[]): Picture {
  return { width: 750, height: 1000, body: layers.join('') };
}

export function backdrop(height: number, ...colours: string[]): string {
  return box(0, 0, 1000, height, down(...colours));
}

/** Boards that run from `y` to the bottom of either canvas. */
export function boards(y: number, colour: string): string {
  return (
    box(0, y, 1000, 1000 - y, down(colour, mix(colour, BARK, 0.7))) +
    line(
      times(4, (board) => `M0 ${y + 36 + board * (52 + board * 12)}H1000`),
      BARK,
      1.5,
      0.2,
    ) +
    line(`M0 ${y}H1000`, LIGHT, 2, 0.3)
  );
}

export function shadow(x: number, y: number, reach: number): string {
  return glow(x - reach * 0.15, y, reach * 1.7, BARK, 0.7, reach * 0.24);
}
