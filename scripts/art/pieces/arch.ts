import { line, ring, times } from '../svg.ts';

/** The outline of a round arch whose sill is centred on (x, y). */
export function arch(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x - radius} ${y}V${y - height + radius}a${radius} ${radius} 0 0 1 ${width} 0V${y}Z`;
}

/** Glazing bars for the same arch: two lancets under a roundel. */
export function tracery(x: number, y: number, width: number, height: number, colour: string, weight: number): string {
  const lancets = times(2, (side) => arch(x + (side - 0.5) * (width / 2), y, width / 2, height - width / 4));
  return line(arch(x, y, width, height) + lancets + ring(x, y - height + width / 6, width / 6), colour, weight);
}

/** Joints between the stones that ring an arch centred on (x, y). */
export function joints(x: number, y: number, inner: number, outer: number, count: number): string {
  return times(count + 1, (index) => {
    const [cos, sin] = [Math.cos((index / count) * Math.PI), Math.sin((index / count) * Math.PI)];
    return `M${x + cos * inner} ${y - sin * inner}L${x + cos * outer} ${y - sin * outer}`;
  });
}
