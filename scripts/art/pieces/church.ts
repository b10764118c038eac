import { BARK, CLAY, CREAM, DUSK, GOLD, INK, LIGHT, MAUVE, mix, PEACH, SAND, TERRACOTTA } from '../palette.ts';
import { across, box, disc, down, each, glow, line, place, shape, times } from '../svg.ts';
import { arch } from './arch.ts';

const GABLE = 'M-66-104H-56Q-54-126-34-128Q-30-130-28-138A29 26 0 0 1 28-138Q30-130 34-128Q54-126 56-104H66';
const BELL = 'M-9 0Q-6-4-6-11A6 6 0 0 1 6-11Q6-4 9 0Z';

/** A mission church about 300 wide and 250 tall at scale 1, its door on (x, y). */
export function church(x: number, y: number, scale: number, darkness = 0): string {
  const dim = (colour: string): string => mix(colour, DUSK, darkness);
  const wall = down(dim(CREAM), dim(mix(SAND, PEACH, 0.4)));
  const shade = dim(mix(SAND, MAUVE, 0.45));
  const lamplight = down(GOLD, LIGHT);
  const wing =
    box(-170, -60, 110, 62, down(shade, dim(SAND))) +
    shape('M-180-56L-162-84H-60V-56Z', down(dim(TERRACOTTA), dim(CLAY))) +
    line(
      times(13, (tile) => `M${-160 + tile * 8}-83l-12 26`),
      BARK,
      1,
      0.3,
    ) +
    each([-149, -118, -87], (left) => shape(arch(left, 2, 21, 42), down(BARK, CLAY)) + glow(left, -14, 13, GOLD, 0.9));
  const tower =
    box(62, -146, 54, 148, wall) +
    box(62, -146, 11, 148, shade) +
    box(67, -194, 44, 48, wall) +
    box(67, -194, 7, 48, shade) +
    shape('M69-196a20 24 0 0 1 40 0Z', across(dim(CLAY), dim(TERRACOTTA))) +
    box(63, -198, 52, 5, dim(CLAY), 2) +
    box(58, -149, 62, 5, dim(CLAY), 2) +
    shape(arch(91, -153, 23, 35), INK) +
    place(91, -161, 1, shape(BELL, GOLD) + disc(0, 1.5, 2, GOLD)) +
    shape(arch(93, -96, 11, 26), dim(CLAY)) +
    shape(arch(93, -36, 11, 26), GOLD) +
    line('M89-220v-26m-8 9h16', darkness > 0 ? GOLD : BARK, 3);
  const front =
    shape(`${GABLE}V2H-66Z`, wall) +
    line(GABLE, dim(CLAY), 5) +
    each([-66, 54], (left) => box(left, -101, 12, 103, shade, 0, 0.4)) +
    box(-54, -84, 108, 3, shade, 0, 0.6) +
    disc(0, -116, 17, shade) +
    disc(0, -116, 13, lamplight) +
    line('M-13-116h26M0-129v26', dim(CLAY), 1.6) +
    shape(arch(0, 2, 54, 74), shade) +
    shape(arch(0, 2, 42, 68), dim(CLAY)) +
    shape(arch(0, 2, 33, 63), lamplight) +
    glow(0, -20, 56, LIGHT, 0.45) +
    box(-36, 1, 72, 4, dim(SAND), 1);
  return place(x, y, scale, wing + tower + front);
}
