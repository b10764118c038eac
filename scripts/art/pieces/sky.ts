import { CREAM, GOLD, LIGHT } from '../palette.ts';
import {
  across,
  disc,
  down,
  each,
  glow,
  line,
  place,
  radial,
  seeded,
  shape,
  stretch,
  times,
  TURN,
  wave,
} from '../svg.ts';

export function sun(x: number, y: number, radius: number): string {
  return (
    glow(x, y, radius * 6, GOLD, 0.6) +
    glow(x, y, radius * 3.4, LIGHT, 0.8) +
    each([2.3, 1.55], (halo) => disc(x, y, radius * halo, LIGHT, 0.13)) +
    disc(x, y, radius, down('#FFFAE8', LIGHT))
  );
}

export function rays(x: number, y: number, reach: number, opacity: number, time = 0): string {
  const tip = (angle: number): string => `${Math.cos(angle) * reach} ${Math.sin(angle) * reach}`;
  const fan = times(20, (index) => {
    const angle = (index / 20) * TURN + 0.012 * wave(time, index * 0.13);
    const spread = 0.05 + 0.022 * Math.sin(index * 2.4);
    return `M0 0L${tip(angle - spread)}L${tip(angle + spread)}Z`;
  });
  return place(x, y, 1, shape(fan, radial([0.5, 0.5], 0.5, [0, LIGHT, 1], [0.5, LIGHT, 0.35], [1, LIGHT, 0]), opacity));
}

export function cloud(x: number, y: number, scale: number, colour: string, opacity: number): string {
  const bank =
    'M-170 0Q-135-4-112-13Q-92-28-66-21Q-52-48-18-42Q2-39 12-27Q40-38 62-18Q92-22 112-9Q145-3 190 0Q0 9-170 0Z';
  const wisp = 'M-40 18Q80 6 230 17Q90 25-40 18Z';
  return place(
    x,
    y,
    scale,
    stretch(1, 0.8, shape(bank, down([0, colour, 1], [1, colour, 0.35]), opacity) + shape(wisp, colour, opacity * 0.5)),
  );
}

export function stars(x: number, width: number, height: number, count: number, time = 0): string {
  const random = seeded(count);
  return times(count, (index) => {
    const [left, top] = [x + random(0, width), random(0, height)];
    const shine = (1 - (top / height) * 0.75) * (0.68 + 0.32 * wave(time, random(0, 1)));
    return index % 13 ? disc(left, top, random(0.7, 1.7), CREAM, shine) : sparkle(left, top, random(4, 8), shine);
  });
}

export function sparkle(x: number, y: number, radius: number, opacity: number): string {
  return (
    glow(x, y, radius * 2.2, LIGHT, opacity * 0.4) +
    place(x, y, radius / 10, shape('M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z', LIGHT, opacity))
  );
}

export function moon(x: number, y: number, radius: number): string {
  return (
    glow(x, y, radius * 4, LIGHT, 0.2) +
    place(x, y, radius / 10, shape('M2-10A10 10 0 1 0 9 4.5A8.5 8.5 0 0 1 2-10Z', across(CREAM, LIGHT)))
  );
}

export function birds(x: number, y: number, scale: number, colour: string, time = 0): string {
  const flock = [
    [0, 0, 1],
    [44, -24, 0.8],
    [76, 8, 0.65],
    [-40, -34, 0.55],
  ] as const;
  return place(
    x,
    y,
    scale,
    each(flock, ([left, top, size], index) => {
      const lift = -4 + 4 * wave(time * 3, index * 0.27);
      const wings = `M-14 ${lift}Q-6 ${lift / 2 - 5} 0 1Q6 ${lift / 2 - 5} 14 ${lift}Q6 ${lift / 2 - 3} 0 3Q-6 ${lift / 2 - 3}-14 ${lift}Z`;
      return place(
        left + 9 * wave(time, index * 0.1),
        top + 4 * wave(time, 0.25 + index * 0.2),
        size,
        shape(wings, colour) + line(wings, colour, 0.6),
        -8,
      );
    }),
  );
}
