import {
  BARK,
  CLAY,
  CREAM,
  DUSK,
  GOLD,
  INK,
  LIGHT,
  MAUVE,
  mix,
  NIGHT,
  OLIVE,
  PEACH,
  PINE,
  POPPY,
  ROSE,
  SAGE,
  SAND,
} from '../palette.ts';
import { groves, hill } from '../pieces/hills.ts';
import { candle, motes, stringLights } from '../pieces/lights.ts';
import { oak } from '../pieces/oak.ts';
import { meadow } from '../pieces/plants.ts';
import { stars } from '../pieces/sky.ts';
import { fruitBowl, jug, loaf } from '../pieces/tableware.ts';
import { across, box, down, each, glow, line, oval, place, shape, times } from '../svg.ts';
import { HEIGHT, WIDTH, type Layer } from './film.ts';

function longTable(): string {
  const chairs = times(6, (seat) =>
    line(`M${-205 + seat * 76} 0v-48q17-8 34 0v48m0-36h-34m0 12h34`, mix(BARK, CLAY, 0.5), 3.5),
  );
  const plates = times(6, (seat) =>
    each(
      [
        [-188 + seat * 76, -6],
        [-205 + seat * 82, 14],
      ] as const,
      ([x, y]) => oval(x, y + 1, 18, 4.6, CLAY) + oval(x, y, 13, 3, CREAM),
    ),
  );
  return (
    chairs +
    line('M-215 50l-12 54m42-54l12 54M215 50l12 54m-42-54l-12 54', BARK, 7) +
    shape('M-228-14H228L258 22H-258Z', across(PEACH, LIGHT, PEACH)) +
    shape(`M-258 22H258l3 42${times(8, () => 'q-32 7-65.25 0')}Z`, down(SAND, mix(ROSE, MAUVE, 0.5))) +
    line(
      times(9, (fold) => `M${-232 + fold * 58} 28v34`),
      CLAY,
      2,
      0.13,
    ) +
    line('M-259 54H259', CLAY, 2.5, 0.7) +
    plates +
    fruitBowl(-170, 6, 0.42, DUSK, POPPY) +
    jug(-72, 6, 0.42, CLAY, true) +
    loaf(5, 6, 0.5) +
    fruitBowl(105, 6, 0.42, CLAY, OLIVE) +
    jug(190, 6, 0.38, SAGE) +
    each([-118, -36, 56, 150], (x) => candle(x, 6, 7, 28)) +
    each(
      [-205, 25],
      (x) => box(x, 84, 180, 8, down(mix(CLAY, GOLD, 0.4), BARK), 2) + line(`M${x + 20} 93l-5 28m145-28l5 28`, BARK, 6),
    )
  );
}

export function byop(): Layer[] {
  const ridge = [470, 440, 462, 436, 452, 425, 440];
  return [
    box(
      0,
      0,
      WIDTH,
      HEIGHT,
      down([0, NIGHT], [0.22, mix(INK, DUSK, 0.5)], [0.44, mix(DUSK, MAUVE, 0.7)], [0.6, ROSE]),
    ) + glow(860, 420, 560, PEACH, 0.85, 210),
    (time): string => stars(0, WIDTH, 280, 80, time),
    hill(WIDTH, [410, 424, 392, 412, 388, 404, 376, 398], mix(MAUVE, DUSK, 0.3), ROSE) +
      hill(WIDTH, ridge, DUSK, MAUVE) +
      groves(WIDTH, ridge, 9, 10, mix(INK, DUSK, 0.5)) +
      hill(WIDTH, [540, 520, 500, 478, 470, 484], mix(SAGE, INK, 0.35), NIGHT, 280) +
      oak(975, 490, 1.06, mix(PINE, NIGHT, 0.55), mix(SAGE, OLIVE, 0.3), mix(BARK, NIGHT, 0.4)) +
      glow(880, 560, 480, GOLD, 0.55, 140) +
      glow(880, 590, 350, NIGHT, 0.75, 34) +
      line('M566 540V300', mix(BARK, NIGHT, 0.5), 5) +
      place(880, 478, 1, longTable()) +
      meadow(900, 1290, 728, 80, 8, PINE) +
      box(0, 0, WIDTH, HEIGHT, across([0, INK, 0.65], [0.5, INK, 0])),
    (time): string =>
      stringLights([566, 302], [935, 330], 46, 10, time) +
      stringLights([720, 268], [1190, 262], 52, 12, time + 0.3) +
      stringLights([1010, 345], [1300, 310], 38, 8, time + 0.6) +
      motes(600, 400, 660, 260, 22, time),
  ];
}
