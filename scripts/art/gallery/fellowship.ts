import {
  BARK,
  CLAY,
  CREAM,
  DUSK,
  GOLD,
  INK,
  LIGHT,
  MIST,
  mix,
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
import { arch } from '../pieces/arch.ts';
import { hill } from '../pieces/hills.ts';
import { leaf, poppy } from '../pieces/plants.ts';
import { sun } from '../pieces/sky.ts';
import { glaze, jug } from '../pieces/tableware.ts';
import {
  box,
  clip,
  cycle,
  disc,
  down,
  each,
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
import { backdrop, boards, landscape, shadow } from './canvas.ts';

function concha(x: number, y: number, sugar: string): string {
  const crust = 'M-84-24C-80-104 80-104 84-24Q0 4-84-24Z';
  const scores = times(
    7,
    (cut) => `M-46-10Q${-96 + cut * 22} ${-66 - Math.sin(cut / 2) * 16} ${-62 + cut * 27} ${-100 + cut * cut * 2.2}`,
  );
  return place(
    x,
    y,
    1,
    shape('M-88-20C-90-104 90-104 88-20C84 18-84 18-88-20Z', down(GOLD, OCHRE)) +
      shape(crust, glaze(sugar)) +
      clip(crust, line(scores, mix(GOLD, SAND, 0.4), 4.5)),
  );
}

function mug(x: number, y: number, scale: number, colour: string): string {
  const steam = times(2, (wisp) =>
    place(-22 + wisp * 34, -142, 1 - wisp * 0.2, shape('M0 0C-40-50 34-70-4-140C50-70-20-50 0 0Z', CREAM, 0.6)),
  );
  return place(
    x,
    y,
    scale,
    shadow(0, 0, 70) +
      line('M52-104C116-116 112-36 56-36', mix(colour, INK, 0.15), 14) +
      shape('M-40 0C-86-30-70-80-52-96L-58-124H58L52-96C70-80 86-30 40 0Q0 8-40 0Z', glaze(colour)) +
      oval(0, -124, 58, 13, mix(colour, LIGHT, 0.4)) +
      oval(0, -123, 50, 9, BARK) +
      line('M-52-94Q0-82 52-94', CREAM, 3) +
      times(8, (petal) => place(4, -44, 1, oval(0, -15, 4.5, 9, CREAM), petal * 45)) +
      disc(4, -44, 5, GOLD) +
      steam,
  );
}

export function panDulce(): Picture {
  const pane = arch(620, 420, 340, 370);
  return landscape(
    backdrop(750, PINE, SAGE, OLIVE),
    line(pane, SAND, 26),
    clip(
      pane,
      backdrop(420, ROSE, PEACH, LIGHT) +
        sun(660, 260, 40) +
        hill(1000, [320, 320, 320, 290, 330, 300], ROSE, PEACH) +
        hill(1000, [360, 360, 340, 366, 330, 360], GOLD, OCHRE),
    ),
    boards(470, mix(OCHRE, PEACH, 0.4)),
    shadow(140, 520, 70),
    each([-18, 0, 16], (lean) => poppy(140, 400, 210 - Math.abs(lean) * 2, lean, OLIVE)),
    jug(140, 520, 1.5, SAND),
    mug(850, 540, 0.95, DUSK),
    shadow(620, 650, 230),
    oval(610, 622, 250, 66, CREAM),
    line(ring(610, 622, 230, 56), DUSK, 5),
    concha(620, 562, mix(BARK, CLAY, 0.45)),
    concha(510, 632, '#E8988C'),
    concha(702, 640, CREAM),
    mug(250, 680, 1.2, TERRACOTTA),
  );
}

function dish(x: number, y: number, radius: number, colour: string, food: string): string {
  return place(
    x,
    y,
    radius / 100,
    disc(-5, 8, 102, INK, 0.28) +
      disc(0, 0, 100, colour) +
      line(ring(0, 0, 90), colour === CREAM ? DUSK : CREAM, 3, 0.7) +
      disc(0, 0, 80, radial([0.48, 0.54], 0.54, [0.75, colour], [1, mix(colour, INK, 0.3)])) +
      food,
  );
}

/** Spreads pieces evenly over a dish, as seeds sit in a sunflower. */
function scatter(count: number, reach: number, piece: (index: number) => string): string {
  const random = seeded(count);
  return times(count, (index) =>
    place(0, 0, 1, place(0, Math.sqrt((index + 0.3) / count) * reach, 1, piece(index), random(0, 360)), index * 137.5),
  );
}

export function potluck(): Picture {
  const tamales = times(4, (index) =>
    place(
      -48 + index * 32,
      0,
      index % 3 ? 1 : 0.8,
      shape('M-15-46L-10-68H10L15-46V52Q0 66-15 52Z', glaze(mix(GOLD, SAND, 0.4))) +
        line('M-6-60V52M5-60V52', OCHRE, 1, 0.6) +
        line('M-15 0H15M0 0l9 10M0 0l-8 11', CLAY, 2.5),
    ),
  );
  const salad =
    scatter(40, 50, (index) => leaf(0, 10, 36, 0, cycle([SAGE, OLIVE, PINE], index), 40)) +
    scatter(9, 58, (index) => disc(0, 0, 8, cycle([TERRACOTTA, CREAM, POPPY], index)));
  const rice =
    disc(0, 0, 74, POPPY) +
    scatter(190, 68, (index) => (index % 11 ? oval(0, 0, 5, 1.8, cycle([PEACH, GOLD], index)) : disc(0, 0, 4, SAGE)));
  const beans = disc(0, 0, 74, BARK) + scatter(60, 64, (index) => oval(0, 0, 8, 5, cycle([CLAY, TERRACOTTA], index)));
  const citrus = scatter(
    5,
    52,
    (index) =>
      disc(0, 0, 27, cycle([POPPY, OLIVE], index)) +
      disc(0, 0, 23, LIGHT) +
      times(8, (wedge) =>
        place(0, 0, 1, shape('M0 3L-7 19Q0 23 7 19Z', cycle([GOLD, mix(OLIVE, GOLD, 0.4)], index)), wedge * 45),
      ),
  );
  const pie =
    disc(0, 0, 78, CLAY) +
    clip(
      ring(0, 0, 78),
      line(
        times(5, (strip) => `M${-60 + strip * 30}-80v160M-80 ${-60 + strip * 30}h160`),
        GOLD,
        13,
      ),
    ) +
    times(26, (crimp) => place(0, 0, 1, disc(0, 76, 10, mix(GOLD, OCHRE, 0.4)), (crimp * 360) / 26));
  const fork = line('M0 70V-30M-9-66v24q9 20 18 0v-24M0-66v40', SAND, 4.5);
  const stripes = each([0, 1], (side) =>
    each([CLAY, GOLD], (colour, index) => box(-100, side ? 531 - index * 18 : 200 + index * 18, 1300, 18, colour)),
  );
  return landscape(
    backdrop(750, DUSK, INK),
    place(-30, 70, 1, box(-100, 184, 1300, 381, down(CREAM, SAND)) + stripes, -8),
    dish(490, 370, 150, CLAY, place(0, 0, 1, tamales, 24)),
    dish(225, 350, 104, SAGE, rice),
    dish(770, 400, 120, OCHRE, salad),
    dish(680, 205, 68, DUSK, beans),
    dish(310, 560, 84, CREAM, citrus),
    dish(620, 620, 100, CREAM, pie),
    dish(170, 70, 110, CREAM, ''),
    dish(480, 50, 104, CREAM, ''),
    dish(900, 690, 110, CREAM, ''),
    place(322, 84, 1, fork, 172),
    place(758, 690, 1, fork, -8),
    dish(850, 60, 44, TERRACOTTA, disc(0, 0, 72, BARK)),
    dish(110, 680, 44, TERRACOTTA, disc(0, 0, 72, BARK)),
    box(0, 0, 1000, 750, radial([0.55, 0.45], 0.8, [0.4, MIST, 0], [1, INK, 0.25])),
  );
}
