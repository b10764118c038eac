import {
  BARK,
  CLAY,
  CREAM,
  DUSK,
  GOLD,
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
import { groves, hill } from '../pieces/hills.ts';
import { cypress } from '../pieces/oak.ts';
import { leaf, sprig } from '../pieces/plants.ts';
import { cloud, sun } from '../pieces/sky.ts';
import { glaze, loaf } from '../pieces/tableware.ts';
import { box, clip, cycle, disc, down, each, line, place, shape, times, type Picture } from '../svg.ts';
import { backdrop, boards, landscape, shadow } from './canvas.ts';

function greens(x: number, y: number, size: number): string {
  return each(
    [-52, 50, -26, 26, 0],
    (lean, index) =>
      leaf(x, y, size, lean, cycle([PINE, SAGE, OLIVE, SAGE, OLIVE], index), 36) +
      place(x, y, 1, line(`M0 0v${-size * 0.72}`, SAND, size / 70, 0.6), lean),
  );
}

function crate(x: number, y: number, contents: string): string {
  const slats = times(3, (slat) => box(-150, -140 + slat * 48, 300, 42, down(mix(PEACH, OCHRE, 0.3), OCHRE), 3));
  const posts = each(
    [-150, 126],
    (left) =>
      box(left, -142, 24, 142, mix(OCHRE, CLAY, 0.35), 2) +
      times(3, (nail) => disc(left + 12, -119 + nail * 48, 2.4, BARK)),
  );
  return place(
    x,
    y,
    1,
    shadow(0, 0, 150) +
      contents +
      box(-146, -136, 292, 132, BARK) +
      slats +
      posts +
      shape(arch(0, -34, 66, 78), CREAM) +
      shape('M0-48C-40-72-14-100 0-80C14-100 40-72 0-48Z', CLAY),
  );
}

export function foodBoxes(): Picture {
  const fruit = (colour: string): string =>
    times(9, (index) => {
      const [x, y] = index < 4 ? [-84 + index * 56, -190] : [-112 + (index - 4) * 56, -150];
      return disc(x, y, 30, glaze(colour)) + (index % 2 ? leaf(x, y - 26, 32, 50, SAGE) : '');
    });
  const carrots = times(4, (index) =>
    place(
      20 + index * 28,
      -120,
      1,
      sprig(0, -76, 90, -12, SAGE) + sprig(0, -76, 80, 16, OLIVE) + shape('M-15-72Q0-92 15-72L6 0H-6Z', glaze(POPPY)),
      -6 + index * 8,
    ),
  );
  const tins = each([CLAY, DUSK, SAGE], (colour, index) =>
    place(
      -2 + index * 50,
      -130,
      1,
      box(-23, -84 + index * 10, 46, 90, glaze(MIST), 4) +
        box(-23, -74 + index * 10, 46, 58, glaze(colour)) +
        disc(0, -46 + index * 10, 11, LIGHT),
    ),
  );
  const arcade = times(3, (bay) => arch(180 + bay * 320, 520, 250, 440));
  return landscape(
    backdrop(750, SAND, PEACH),
    line(arcade, CREAM, 26),
    clip(
      arcade,
      backdrop(520, mix(MIST, DUSK, 0.4), MIST, CREAM) +
        cloud(780, 220, 1, CREAM, 0.8) +
        hill(1000, [380, 350, 390, 360, 340, 380], MIST, SAND) +
        hill(1000, [420, 440, 410, 440, 400], OLIVE, SAGE),
    ),
    boards(520, TERRACOTTA),
    crate(500, 545, greens(-66, -130, 180) + carrots),
    crate(250, 680, fruit(POPPY)),
    crate(760, 690, place(-84, -170, 1, loaf(0, 0, 1.7), -68) + place(-36, -160, 1, loaf(0, 0, 1.4), -76) + tins),
  );
}

function sunflower(x: number, y: number, height: number): string {
  const bloom =
    times(32, (petal) =>
      leaf(0, 0, petal < 16 ? 66 : 58, petal * 22.5 + (petal < 16 ? 0 : 11), petal < 16 ? POPPY : GOLD, 17),
    ) +
    disc(0, 0, 26, BARK) +
    times(50, (seed) => place(0, 0, 1, disc(0, Math.sqrt(seed) * 3.2, 1.3, OCHRE), seed * 137.5));
  return (
    line(`M${x} ${y}v${-height}`, SAGE, 7) +
    times(4, (index) =>
      leaf(x, y - 30 - (index * height) / 6, 80, index % 2 ? 58 : -58, cycle([SAGE, PINE], index), 40),
    ) +
    place(x, y - height, 0.95, bloom)
  );
}

export function garden(): Picture {
  const ridge = [350, 326, 350, 320, 340];
  const bed = (x: number, y: number, width: number, plants: string): string =>
    shadow(x + width / 2, y + 60, width / 2) +
    shape(`M${x} ${y}l26-26h${width - 52}l26 26Z`, BARK) +
    plants +
    box(x, y, width, 62, down(TERRACOTTA, CLAY), 3) +
    line(`M${x} ${y + 31}h${width}M${x + 16} ${y}v62M${x + width - 16} ${y}v62`, BARK, 2, 0.4);
  const tomatoes = times(4, (index) =>
    place(
      470 + index * 110,
      490,
      1,
      line('M0 0V-190', BARK, 4) +
        sprig(0, 0, 180, -14, SAGE) +
        sprig(0, 0, 160, 10, PINE) +
        times(5, (fruit) =>
          disc(fruit % 2 ? 20 : -18, -40 - fruit * 22, 11, glaze(cycle(['#C8462A', POPPY], fruit + index))),
        ),
    ),
  );
  const can =
    shadow(0, 0, 60) +
    line('M36-84C104-100 100-20 46-22', DUSK, 9) +
    shape('M-44-14L-112-96L-104-102L-40-46Z', DUSK) +
    shape('M-104-92L-134-98L-112-122Z', GOLD) +
    shape('M-50 0L-40-100H40L50 0Z', glaze(mix(DUSK, MIST, 0.4))) +
    line('M-42-82H42M-48-16H48', CREAM, 2, 0.5);
  return landscape(
    backdrop(400, MIST, CREAM, PEACH),
    sun(730, 170, 48),
    cloud(480, 130, 0.9, CREAM, 0.9),
    hill(1000, [290, 270, 300, 280, 250, 280], mix(ROSE, SAND, 0.5), PEACH),
    hill(1000, ridge, GOLD, OCHRE),
    groves(1000, ridge, 8, 10, SAGE),
    cypress(930, 420, 200, PINE, OLIVE),
    hill(1000, [420, 416, 410, 416], mix(OLIVE, GOLD, 0.3), SAGE, 340),
    box(0, 385, 1000, 7, SAND),
    times(34, (picket) => shape(arch(10 + picket * 30, 432, 15, 70), CREAM, 0.9)),
    bed(400, 500, 480, tomatoes),
    sunflower(200, 580, 400),
    sunflower(90, 600, 310),
    sunflower(300, 570, 270),
    bed(
      90,
      650,
      560,
      times(5, (index) => greens(160 + index * 105, 650, 92)),
    ),
    place(840, 700, 1, can),
  );
}
