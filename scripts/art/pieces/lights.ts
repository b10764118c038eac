import { CREAM, GOLD, LIGHT, NIGHT, PEACH, POPPY, SAND } from '../palette.ts';
import { box, disc, down, glow, line, oval, place, seeded, shape, times, wave, type Point } from '../svg.ts';

export function flame(x: number, y: number, height: number, time = 0): string {
  const tip = 1.6 * wave(time * 2, x / 90) + 0.6 * wave(time * 5);
  return place(
    x,
    y,
    height / 30,
    glow(0, -12, 75, GOLD, 0.45 + 0.05 * wave(time * 3, x / 70)) +
      glow(0, -12, 26, LIGHT, 0.6) +
      shape(`M0 0C-11-3-7-17 ${tip}-30C6-18 11-3 0 0Z`, down(LIGHT, GOLD, POPPY)) +
      shape(`M0-2C-6-4-4-12 ${tip / 2}-21C4-12 6-4 0-2Z`, '#FFFDF5'),
  );
}

export function candle(x: number, y: number, width: number, height: number): string {
  return (
    box(x - width / 2, y - height, width, height, down(LIGHT, PEACH, '#B9784E'), width * 0.08) +
    box(x + width * 0.22, y - height + 2, width * 0.28, height - 2, SAND, width * 0.08, 0.2) +
    oval(x, y - height + 1, width / 2, width * 0.09, CREAM) +
    line(`M${x} ${y - height}v${-width * 0.14}`, NIGHT, width * 0.035) +
    flame(x, y - height - width * 0.08, 8 + width * 0.6)
  );
}

/** A point along a cord that hangs between two others. */
export function alongCord([x1, y1]: Point, [x2, y2]: Point, sag: number, t: number): Point {
  return [x1 + (x2 - x1) * t, y1 + (y2 - y1) * t + 4 * sag * t * (1 - t)];
}

export function cord(from: Point, to: Point, sag: number, colour: string, width: number): string {
  return line(`M${from.join(' ')}Q${alongCord(from, to, sag * 2, 0.5).join(' ')} ${to.join(' ')}`, colour, width);
}

export function stringLights(from: Point, to: Point, sag: number, count: number, time = 0): string {
  return (
    cord(from, to, sag, NIGHT, 1.4) +
    times(count, (index) => {
      const [x, y] = alongCord(from, to, sag, (index + 0.5) / count);
      return (
        glow(x, y + 7, 30, GOLD, 0.55 + 0.25 * wave(time, index * 0.37)) +
        box(x - 1.5, y, 3, 4, NIGHT) +
        disc(x, y + 7, 4, LIGHT)
      );
    })
  );
}

export function motes(x: number, y: number, width: number, height: number, count: number, time = 0): string {
  const random = seeded(count);
  return times(count, () => {
    const phase = random(0, 1);
    const [left, top] = [
      x + random(0, width) + 8 * wave(time, phase),
      y + random(0, height) + 6 * wave(time, phase + 0.25),
    ];
    const shine = 0.5 + 0.45 * wave(time, phase * 3);
    return glow(left, top, 9, GOLD, shine * 0.6) + disc(left, top, random(0.9, 1.8), LIGHT, shine);
  });
}
