import { LIGHT, mix } from '../palette.ts';
import { across, clip, disc, down, line, oval, seeded, shape, times } from '../svg.ts';

/** Heights of a skyline, spaced evenly from the left edge to the right. */
type Ridge = readonly number[];

function heightAt(width: number, ridge: Ridge, x: number): number {
  const position = (x / width) * (ridge.length - 1);
  const t = position % 1;
  const near = (step: number): number =>
    ridge[Math.max(0, Math.min(ridge.length - 1, Math.floor(position) + step))] ?? 0;
  const [a, b, c, d] = [near(-1), near(0), near(1), near(2)];
  // Catmull-Rom: a smooth curve through every given height.
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

function skyline(width: number, ridge: Ridge): string {
  return times(
    161,
    (step) => `${step ? 'L' : 'M'}${(step * width) / 160} ${heightAt(width, ridge, (step * width) / 160).toFixed(2)}`,
  );
}

export function hill(width: number, ridge: Ridge, top: string, bottom: string, depth = 160): string {
  const crest = skyline(width, ridge);
  const [highest, floor] = [Math.min(...ridge), 1400];
  const fill = down([0, top], [Math.min(1, depth / (floor - highest)), bottom]);
  return (
    shape(`${crest}V${floor}H0Z`, fill) +
    line(crest, across([0.2, LIGHT, 0], [0.7, mix(top, LIGHT, 0.6), 0.6], [1, LIGHT, 0.1]), 1.4)
  );
}

/** Far oaks, gathered in twos and threes below a ridge. */
export function groves(width: number, ridge: Ridge, count: number, size: number, colour: string): string {
  const random = seeded(count + size);
  return times(count, (index) => {
    const x = ((index + random(0.1, 0.9)) / count) * width;
    const drop = random(0, size * 3.5);
    return times(Math.floor(random(1, 4)), (tree) => {
      const [left, r] = [x + tree * size * 1.7, size * random(0.6, 1.1)];
      const y = heightAt(width, ridge, left) + drop;
      return (
        oval(left - r * 0.6, y + 2, r * 1.7, r * 0.2, colour, 0.25) +
        line(`M${left} ${y + 1}v${-r}`, colour, r * 0.2) +
        oval(left, y - r * 0.72, r * 1.2, r * 0.45, colour) +
        disc(left - r * 0.35, y - r, r * 0.58, colour) +
        disc(left + r * 0.4, y - r * 0.98, r * 0.48, colour)
      );
    });
  });
}

/** Rows of vines that fan towards the viewer from behind a ridge. */
export function vineyard(width: number, ridge: Ridge, towardsX: number, colour: string): string {
  const top = Math.min(...ridge) - 70;
  const rows = times(56, (index) => {
    const offset = (index - 28) * 150;
    const bend = towardsX + offset * 0.5 - 120;
    const start = towardsX + offset * 0.13;
    return `M${start} ${top}Q${bend} ${top + 150} ${towardsX + offset - 160} ${top + 520}h84Q${bend + 36} ${top + 150} ${start + 5} ${top}Z`;
  });
  return clip(`${skyline(width, ridge)}V1400H0Z`, shape(rows, colour, 0.75));
}
