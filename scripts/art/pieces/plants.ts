import { CLAY, GOLD, mix, POPPY } from '../palette.ts';
import { down, line, oval, place, seeded, shape, times, wave } from '../svg.ts';

export function leaf(x: number, y: number, length: number, degrees: number, colour: string, girth = 26): string {
  return place(
    x,
    y,
    length / 100,
    shape(`M0 0C${-girth}-25 ${-girth}-65 0-100C${girth}-65 ${girth}-25 0 0Z`, colour) +
      shape(`M0-100C${girth}-65 ${girth}-25 0 0Z`, mix(colour, GOLD, 0.16)),
    degrees,
  );
}

export function sprig(x: number, y: number, length: number, degrees: number, colour: string): string {
  const leaves = times(11, (index) =>
    leaf(index * index * 0.1, -12 - index * 7.4, 30 - index, (index % 2 ? 44 : -38) + index, colour, 20),
  );
  return place(
    x,
    y,
    length / 100,
    line('M0 0Q0-50 11-88', colour, 1.2) + leaves + leaf(11, -86, 20, 14, colour, 20),
    degrees,
  );
}

export function poppy(x: number, y: number, height: number, degrees: number, stem: string): string {
  const cup =
    shape('M0 0C-14-4-20-16-17-22Q0-30 17-22C20-16 14-4 0 0Z', mix(POPPY, CLAY, 0.35)) +
    shape('M0 0C-14-1-23-12-23-20Q-6-26 5-15Z', down(GOLD, POPPY)) +
    shape('M0 0C14-1 23-12 23-21Q4-24-5-12Z', down(mix(GOLD, POPPY, 0.4), POPPY)) +
    oval(0, 1, 4, 1.6, CLAY);
  return place(
    x,
    y,
    height / 100,
    line('M0 0Q-7-45 4-82', stem, 1.7) +
      leaf(-1, -10, 34, -32, stem, 12) +
      leaf(-2, -22, 28, 34, stem, 12) +
      place(4, -82, 0.78, cup, 10),
    degrees,
  );
}

export function meadow(
  from: number,
  to: number,
  y: number,
  height: number,
  flowers: number,
  stem: string,
  time = 0,
): string {
  const random = seeded(flowers + 3);
  // A patch that begins inside the picture rises gradually from its left edge.
  const heightAt = (x: number): number => (from > 0 ? height * Math.min(1, 0.15 + (x - from) / (height * 2)) : height);
  const grass = times(flowers * 7, () => {
    const x = random(from, to);
    const tall = heightAt(x) * random(0.3, 0.85);
    const lean = tall * (random(-0.35, 0.35) + 0.03 * wave(time, x / 700));
    return `M${x} ${y}q0 ${-tall * 0.6} ${lean} ${-tall}q${3 - lean} ${tall * 0.4} ${4 - lean} ${tall}Z`;
  });
  return (
    shape(grass, stem) +
    times(flowers, (index) => {
      const x = from + ((index + random(0, 1)) / flowers) * (to - from);
      return poppy(x, y, heightAt(x) * random(0.5, 1.1), random(-14, 12) + 2.2 * wave(time, x / 700), stem);
    })
  );
}
