import {
  BARK,
  CLAY,
  CREAM,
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
  ROSE,
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { arch, joints } from '../pieces/arch.ts';
import { groves, hill } from '../pieces/hills.ts';
import { candle, motes } from '../pieces/lights.ts';
import { oak } from '../pieces/oak.ts';
import { meadow, sprig } from '../pieces/plants.ts';
import { birds, cloud, sun } from '../pieces/sky.ts';
import { glaze, jug } from '../pieces/tableware.ts';
import {
  box,
  clip,
  cycle,
  disc,
  down,
  each,
  glow,
  line,
  oval,
  place,
  radial,
  ring,
  seeded,
  shape,
  times,
  type Picture,
} from '../svg.ts';
import { backdrop, boards, landscape, portrait, shadow } from './canvas.ts';

export function candles(): Picture {
  const group = [
    [500, 590, 92, 270],
    [390, 600, 76, 190],
    [612, 602, 80, 160],
    [292, 616, 62, 104],
    [706, 620, 58, 88],
    [548, 638, 64, 76],
  ] as const;
  return landscape(
    backdrop(750, NIGHT, INK, DUSK),
    each([130, 870], (x) => shape(arch(x, 560, 170, 360), down(DUSK, INK), 0.6)),
    shape(arch(500, 560, 470, 510), down(mix(CLAY, INK, 0.6), CLAY)),
    line(joints(500, 285, 200, 235, 13), INK, 2, 0.4),
    shape(arch(500, 560, 400, 475), down(mix(BARK, INK, 0.4), TERRACOTTA)),
    glow(500, 360, 380, GOLD, 0.4),
    boards(560, mix(BARK, CLAY, 0.3)),
    glow(500, 620, 480, GOLD, 0.55, 110),
    each(group, ([x, y, width, height]) => shadow(x, y, width * 0.6) + candle(x, y, width, height)),
    each(
      [
        [470, -92],
        [440, -104],
        [560, 98],
        [600, 88],
      ] as const,
      ([x, lean], index) => sprig(x, 668, 250 - (index % 2) * 50, lean, cycle([PINE, SAGE], index)),
    ),
    motes(300, 140, 400, 260, 14),
  );
}

function guitar(): string {
  const body =
    'M0 0C-190 0-185-160-122-222C-92-256-100-270-116-310C-140-390-70-424 0-424C70-424 140-390 116-310C100-270 92-256 122-222C185-160 190 0 0 0Z';
  return (
    place(-18, 2, 1, shape(body, mix(CLAY, BARK, 0.5))) +
    shape(body, radial([0.55, 0.55], 0.62, PEACH, GOLD, TERRACOTTA)) +
    line(body, CREAM, 3, 0.8) +
    line(ring(0, -280, 56), CLAY, 11) +
    times(24, (bead) => place(0, -280, 1, disc(0, 56, 2.6, LIGHT), bead * 15)) +
    disc(0, -280, 45, BARK) +
    shape('M-23-318L-18-680H18L23-318Z', BARK) +
    line(
      times(15, (fret) => `M-18 ${-332 - fret * (15 + fret * 0.55)}h36`),
      OCHRE,
      1.6,
    ) +
    times(3, (peg) => line(`M-32 ${-706 - peg * 25}h64`, CREAM, 9)) +
    shape('M-19-678L-27-774Q0-792 27-774L19-678Z', CLAY) +
    line('M-10-696v-66M10-696v-66', BARK, 7) +
    box(-56, -140, 112, 22, BARK, 5) +
    line(
      times(6, (course) => `M${-17.5 + course * 7}-128L${-13 + course * 5.2}-690`),
      CREAM,
      1,
      0.85,
    )
  );
}

export function guitarAndHymnal(): Picture {
  const hymnal =
    box(0, -200, 150, 200, glaze(INK), 6) +
    line('M16-198V-2', NIGHT, 3) +
    line(arch(82, -34, 84, 132), GOLD, 2.5) +
    line('M74-76v-48l28-8v48', GOLD, 4) +
    oval(66, -75, 10, 7, GOLD) +
    oval(94, -83, 10, 7, GOLD);
  return portrait(
    backdrop(1000, PINE, SAGE, PINE),
    shape(arch(400, 820, 520, 740), down(PEACH, ROSE)),
    glow(460, 340, 330, LIGHT, 0.7),
    line('M400 80V820M140 380H660', SAGE, 9, 0.3),
    boards(820, TERRACOTTA),
    shadow(300, 900, 170),
    place(290, 900, 1, guitar(), 7),
    shadow(640, 850, 56),
    jug(640, 850, 1.35, SAND, true),
    shadow(545, 925, 90),
    place(470, 925, 1, hymnal),
  );
}

export function baptismRiver(): Picture {
  const random = seeded(9);
  const ridge = [350, 320, 356, 372, 340, 316];
  const river =
    'M490 392C440 410 380 420 420 446C470 480 220 500 190 590C170 660 120 700 40 750H900C800 660 640 620 660 550C680 490 560 456 520 436C490 420 530 406 530 392Z';
  const glints = times(46, (row) =>
    line(
      `M${490 + random(-1, 1) * (14 + row * 4)} ${410 + row * 7.4}h${random(8, 16 + row * 1.6)}`,
      CREAM,
      1.5 + row / 22,
      0.55,
    ),
  );
  const stones = [
    [205, 610, 40],
    [160, 660, 52],
    [250, 640, 22],
    [690, 596, 34],
    [740, 636, 46],
  ] as const;
  return landscape(
    backdrop(400, mix(MIST, DUSK, 0.3), MIST, LIGHT),
    sun(520, 250, 46),
    cloud(260, 150, 1, CREAM, 0.7),
    cloud(790, 120, 0.7, CREAM, 0.6),
    birds(600, 160, 1, DUSK),
    hill(1000, [290, 250, 300, 322, 284, 262, 290], mix(MIST, DUSK, 0.25), SAND),
    hill(1000, ridge, mix(GOLD, MIST, 0.4), OLIVE),
    groves(1000, ridge, 9, 10, SAGE),
    hill(1000, [410, 396, 394, 394, 396, 420], OLIVE, PINE, 380),
    line(river, SAND, 9, 0.5),
    shape(river, down(LIGHT, MIST, '#5C8D94', '#33587A')),
    clip(
      river,
      glow(510, 520, 140, LIGHT, 0.7, 260) +
        glints +
        times(3, (step) => line(ring(460, 630, 50 + step * 56, 9 + step * 12), CREAM, 2.5, 0.7 - step * 0.2)),
    ),
    oak(130, 500, 0.66, PINE, OLIVE, BARK),
    oak(830, 456, 0.42, PINE, OLIVE, BARK),
    each(stones, ([x, y, size]) =>
      place(x, y, size / 10, shape('M-10 0C-10-10 6-11 10 0Q0 2.5-10 0Z', glaze(mix(MAUVE, MIST, 0.5)))),
    ),
    meadow(740, 1010, 760, 150, 7, OLIVE),
  );
}
