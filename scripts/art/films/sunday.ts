import {
  CLAY,
  DUSK,
  GOLD,
  INK,
  LIGHT,
  MAUVE,
  mix,
  NIGHT,
  OCHRE,
  OLIVE,
  PEACH,
  PINE,
  ROSE,
  SAGE,
  SAND,
} from '../palette.ts';
import { church } from '../pieces/church.ts';
import { groves, hill, vineyard } from '../pieces/hills.ts';
import { cypress, oak } from '../pieces/oak.ts';
import { meadow } from '../pieces/plants.ts';
import { birds, cloud, rays, sun } from '../pieces/sky.ts';
import { across, box, down, glow, shape, wave } from '../svg.ts';
import { HEIGHT, WIDTH, type Layer } from './film.ts';

export function sunday(): Layer[] {
  const middle = [500, 470, 492, 478, 452, 470, 440, 425];
  const vines = [560, 530, 548, 590, 640, 700, 760];
  return [
    box(0, 0, WIDTH, HEIGHT, down([0, INK], [0.2, mix(INK, DUSK, 0.6)], [0.42, MAUVE], [0.6, ROSE])) +
      glow(900, 430, 720, PEACH, 0.9, 380) +
      sun(770, 336, 62),
    (time): string =>
      rays(770, 336, 560, 0.2, time) +
      cloud(1110 + 10 * wave(time), 232, 1, PEACH, 0.5) +
      cloud(560 - 8 * wave(time, 0.2), 290, 0.75, PEACH, 0.35) +
      birds(800, 190, 0.9, INK, time),
    hill(WIDTH, [430, 404, 425, 398, 420, 396, 412, 372, 392], mix(MAUVE, ROSE, 0.45), PEACH) +
      hill(WIDTH, middle, mix(OCHRE, ROSE, 0.5), mix(CLAY, MAUVE, 0.6)) +
      groves(WIDTH, middle, 11, 9, mix(MAUVE, PINE, 0.5)) +
      hill(WIDTH, [630, 612, 590, 548, 482, 466, 468, 488, 524], GOLD, mix(OCHRE, CLAY, 0.55), 220) +
      glow(860, 488, 230, CLAY, 0.5, 26) +
      oak(1130, 498, 0.36, PINE, OLIVE, PINE) +
      cypress(1018, 480, 120, PINE, OLIVE) +
      church(875, 476, 1) +
      cypress(688, 484, 84, PINE, OLIVE) +
      shape(
        'M856 481C820 510 930 520 880 556C840 584 770 600 800 680H930C850 610 930 590 940 552C948 514 860 508 894 481Z',
        down(LIGHT, mix(SAND, OCHRE, 0.6)),
      ) +
      hill(WIDTH, vines, mix(OLIVE, OCHRE, 0.4), SAGE) +
      vineyard(WIDTH, vines, 260, PINE) +
      hill(WIDTH, [690, 680, 690, 676, 648, 610, 590], SAGE, mix(PINE, NIGHT, 0.6), 130) +
      box(0, 0, WIDTH, HEIGHT, across([0, INK, 0.65], [0.55, INK, 0])),
    (time): string => meadow(640, 1290, 728, 122, 18, mix(SAGE, PINE, 0.3), time),
  ];
}
