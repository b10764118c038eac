import {
  BARK,
  CLAY,
  DUSK,
  GOLD,
  INK,
  LIGHT,
  MAUVE,
  MIST,
  mix,
  NIGHT,
  OCHRE,
  OLIVE,
  PEACH,
  PINE,
  POPPY,
  ROSE,
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { church } from '../pieces/church.ts';
import { groves, hill, vineyard } from '../pieces/hills.ts';
import { motes } from '../pieces/lights.ts';
import { oak } from '../pieces/oak.ts';
import { leaf } from '../pieces/plants.ts';
import { birds, cloud, rays, sun } from '../pieces/sky.ts';
import { across, box, down, each, glow, line, oval, place, radial, seeded, shape, times, wave } from '../svg.ts';
import { HEIGHT, WIDTH, type Layer } from './film.ts';

function pumpkin(x: number, y: number, scale: number, colour: string): string {
  const skin = radial([0.62, 0.2], 0.85, mix(colour, LIGHT, 0.35), colour, mix(colour, BARK, 0.55));
  const lobes = [
    [-26, -72, 34, 46],
    [26, -72, 34, 46],
    [-52, -56, 36, 49],
    [52, -56, 36, 49],
    [-29, -53, 33, 52],
    [29, -53, 33, 52],
    [0, -51, 27, 52],
  ] as const;
  return place(
    x,
    y,
    scale,
    glow(-20, -2, 140, NIGHT, 0.7, 24) +
      each(lobes, ([left, top, rx, ry]) => oval(left, top, rx, ry, skin)) +
      shape(
        'M-16-102Q-3-110-4-124Q-2-140 13-146L20-136Q8-130 9-118Q9-108 18-102Q0-96-16-102Z',
        across(PINE, mix(OLIVE, BARK, 0.4)),
      ),
  );
}

function vine(x: number, y: number, scale: number): string {
  const lobedLeaf = (colour: string): string =>
    each([-72, 72, -36, 36, 0], (lean) => leaf(0, 0, 50 - Math.abs(lean) / 5, lean, colour, 40));
  return place(
    x,
    y,
    scale,
    line('M-70 0Q-20-14 20-2T90-14c16-16-6-30-12-16s22 20 36 0', OLIVE, 2.2) +
      place(-36, 0, 0.9, lobedLeaf(mix(SAGE, PINE, 0.4)), -28) +
      place(18, 4, 0.75, lobedLeaf(SAGE), 26),
  );
}

export function pumpkins(): Layer[] {
  const random = seeded(4);
  const ridge = [440, 412, 430, 415, 424, 398, 384];
  const field = [480, 470, 460, 452, 452, 460];
  const far = times(34, (index) =>
    pumpkin(random(330, 1280), 468 + index * 2.4, 0.08 + index * 0.005, mix(POPPY, TERRACOTTA, random(0, 1))),
  );
  return [
    box(
      0,
      0,
      WIDTH,
      HEIGHT,
      down([0, INK], [0.18, mix(DUSK, SAGE, 0.25)], [0.38, mix(MAUVE, OCHRE, 0.4)], [0.55, GOLD]),
    ) +
      glow(940, 380, 640, PEACH, 0.8, 300) +
      sun(950, 300, 50),
    (time): string =>
      rays(950, 300, 520, 0.17, time) +
      cloud(720 + 10 * wave(time), 240, 0.9, PEACH, 0.45) +
      cloud(1170 - 8 * wave(time), 190, 0.7, PEACH, 0.4) +
      birds(820, 175, 0.85, INK, time),
    hill(WIDTH, [390, 366, 388, 360, 384, 372, 346, 366], mix(ROSE, MAUVE, 0.3), PEACH, 110) +
      hill(WIDTH, ridge, OCHRE, TERRACOTTA) +
      groves(WIDTH, ridge, 10, 8, mix(CLAY, PINE, 0.5)) +
      church(668, 430, 0.24) +
      hill(WIDTH, field, mix(OCHRE, CLAY, 0.3), mix(BARK, NIGHT, 0.5), 270) +
      vineyard(WIDTH, field, 900, mix(PINE, OLIVE, 0.2)) +
      oak(1190, 462, 0.5, mix(CLAY, BARK, 0.6), POPPY, BARK) +
      far +
      vine(740, 560, 1.1) +
      pumpkin(868, 566, 1.42, POPPY) +
      pumpkin(1030, 590, 0.85, mix(MIST, SAGE, 0.25)) +
      pumpkin(748, 604, 0.72, SAND) +
      vine(1130, 610, 1.1) +
      pumpkin(930, 628, 0.58, TERRACOTTA) +
      vine(826, 630, 0.9) +
      pumpkin(1200, 690, 0.9, POPPY) +
      pumpkin(560, 650, 0.55, TERRACOTTA) +
      vine(630, 668, 1) +
      vine(1080, 716, 1.5) +
      box(0, 0, WIDTH, HEIGHT, across([0, INK, 0.75], [0.58, INK, 0])),
    (time): string => motes(640, 300, 600, 260, 20, time),
  ];
}
