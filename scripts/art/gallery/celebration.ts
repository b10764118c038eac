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
  POPPY,
  ROSE,
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { arch } from '../pieces/arch.ts';
import { church } from '../pieces/church.ts';
import { hill } from '../pieces/hills.ts';
import { alongCord, cord } from '../pieces/lights.ts';
import { cypress, oak } from '../pieces/oak.ts';
import { leaf } from '../pieces/plants.ts';
import { rays, sparkle, stars } from '../pieces/sky.ts';
import { glaze } from '../pieces/tableware.ts';
import {
  box,
  clip,
  cycle,
  disc,
  down,
  each,
  glow,
  line,
  place,
  radial,
  ring,
  shape,
  times,
  TURN,
  type Picture,
  type Point,
} from '../svg.ts';
import { backdrop, boards, landscape, portrait, shadow } from './canvas.ts';

function cutPaper(colour: string, petals: number): string {
  const flower = times(petals, (petal) => {
    const at = (reach: number, turn: number): string =>
      `${Math.cos((petal / petals) * TURN + turn) * reach} ${58 + Math.sin((petal / petals) * TURN + turn) * reach}`;
    return `M${at(9, 0)}Q${at(25, 3.6 / petals)} ${at(34, 0)}Q${at(25, -3.6 / petals)} ${at(9, 0)}Z`;
  });
  const edging =
    times(7, (index) => `M${-48 + index * 16} 10l5 6l-5 6l-5-6Z${ring(-48 + index * 16, 106, 3.4)}`) +
    times(4, (row) => ring(-47, 36 + row * 16, 3.4) + ring(47, 36 + row * 16, 3.4));
  return `<path fill-rule="evenodd" fill="${colour}" d="M-60 0H60V112${times(6, () => 'q-10 18-20 0')}Z${flower}${ring(0, 58, 4.5)}${edging}"/>`;
}

function banner(from: Point, to: Point, count: number, scale: number): string {
  return (
    cord(from, to, 60, BARK, 1.6) +
    times(count, (index) => {
      const t = (index + 0.5) / count;
      const [[x, y], [nextX, nextY]] = [alongCord(from, to, 60, t), alongCord(from, to, 60, t + 0.01)];
      return place(
        x,
        y,
        scale,
        cutPaper(cycle([CLAY, GOLD, SAGE, '#C9566A', INK, POPPY], index + count), 6 + (index % 3) * 2),
        (Math.atan2(nextY - y, nextX - x) * 360) / TURN,
      );
    })
  );
}

export function papelPicado(): Picture {
  return landscape(
    backdrop(750, '#86AAB8', mix(MIST, CREAM, 0.6), PEACH, ROSE),
    glow(500, 560, 480, LIGHT, 0.8),
    hill(1000, [660, 630, 670, 640, 620, 650], ROSE, MAUVE),
    church(520, 760, 1.3),
    oak(110, 790, 0.55, PINE, OLIVE, BARK),
    oak(900, 800, 0.6, PINE, OLIVE, BARK),
    banner([-30, 290], [1030, 210], 10, 0.76),
    banner([-40, 0], [1040, 40], 7, 1.16),
  );
}

function lily(x: number, y: number, scale: number, degrees: number): string {
  const petal =
    shape('M0 0C-42-26-34-72 6-108C26-76 44-30 0 0Z', down('#FFFFFF', CREAM, mix(SAND, OLIVE, 0.3))) +
    line('M0-8Q-4-50 3-86', OLIVE, 1.4, 0.4);
  const stamens = times(5, (index) =>
    place(0, 0, 1, line('M0 0Q4-20 0-38', OLIVE, 1.6) + line('M-4-39l8-2', POPPY, 5), -60 + index * 30),
  );
  return place(
    x,
    y,
    scale,
    each([60, 180, 300], (turn) =>
      place(0, 0, 1, petal + shape('M0 0C-42-26-34-72 6-108C26-76 44-30 0 0Z', MAUVE, 0.14), turn),
    ) +
      each([0, 120, 240], (turn) => place(0, 0, 1, petal, turn)) +
      glow(0, 0, 40, OLIVE, 0.8) +
      stamens,
    degrees,
  );
}

export function lilies(): Picture {
  const niche = arch(375, 850, 570, 780);
  const blooms = [
    [390, 290, 1.05, 10],
    [230, 420, 0.95, -34],
    [520, 450, 1, 40],
  ] as const;
  const buds = [
    [250, 270, -22],
    [530, 290, 26],
  ] as const;
  const stems = each([...blooms, ...buds], ([x, y]) => line(`M375 720Q375 ${y + 150} ${x} ${y}`, SAGE, 7));
  return portrait(
    backdrop(1000, SAND, PEACH),
    line(niche, CREAM, 30),
    clip(niche, backdrop(850, DUSK, MAUVE, ROSE, GOLD) + rays(375, 620, 640, 0.3)),
    boards(850, OCHRE),
    stems,
    times(10, (index) =>
      leaf(
        375,
        700 - index * 11,
        200 - index * 9,
        (index % 2 ? 1 : -1) * (76 - index * 6),
        cycle([PINE, SAGE, OLIVE], index),
        14,
      ),
    ),
    each(buds, ([x, y, lean]) => leaf(x, y + 6, 104, lean, mix(CREAM, OLIVE, 0.25), 20)),
    each(blooms, ([x, y, scale, turn]) => lily(x, y, scale, turn)),
    shadow(375, 915, 110),
    shape('M315 915C230 830 290 760 335 730L322 684H428L415 730C460 760 520 830 435 915Z', glaze(mix(DUSK, INK, 0.2))),
    line('M290 796Q375 816 460 796M284 852Q375 874 466 852', GOLD, 3),
    times(6, (index) => leaf(304 + index * 24, 842, 30, 52, GOLD)),
  );
}

function luminaria(x: number, y: number, scale: number): string {
  return place(
    x,
    y,
    scale,
    glow(0, 0, 130, GOLD, 0.55, 38) +
      glow(0, -44, 120, POPPY, 0.4) +
      shape('M26 0L29-88L43-94L39-8Z', down(CLAY, POPPY)) +
      shape('M-33-88L-18-95H43L29-86Z', LIGHT) +
      shape('M-30 0L-33-88l10 3l11-4l10 4l11-4l10 4l10-3L26 0Z', radial([0.5, 0.75], 0.8, LIGHT, GOLD, TERRACOTTA)) +
      sparkle(-2, -40, 16, 1),
  );
}

export function luminarias(): Picture {
  const lanterns = each([0.04, 0.16, 0.29, 0.43, 0.59, 0.77, 0.97], (nearness) => {
    const depth = nearness ** 2;
    const [x, spread] = [400 - Math.sin(nearness * 3) * 50 - depth * 20, 34 + depth * 250];
    return each([-1, 1], (side) => luminaria(x + side * spread, 528 + nearness * 90 + depth * 370, 0.15 + depth * 1.3));
  });
  return portrait(
    backdrop(560, NIGHT, INK, DUSK, MAUVE),
    stars(0, 750, 420, 90),
    sparkle(270, 140, 34, 1),
    disc(270, 140, 4, CREAM),
    hill(750, [460, 430, 466, 440, 420], DUSK, INK),
    hill(750, [540, 516, 508, 514, 540], mix(PINE, DUSK, 0.4), NIGHT, 400),
    glow(400, 440, 300, GOLD, 0.3),
    church(400, 516, 1.15, 0.42),
    cypress(570, 524, 150, NIGHT, PINE),
    cypress(606, 528, 110, NIGHT, PINE),
    oak(90, 540, 0.36, NIGHT, PINE, NIGHT),
    shape(
      'M378 521C320 600 220 720 120 1000H630C480 740 420 620 422 521Z',
      down(OCHRE, mix(MAUVE, BARK, 0.4), mix(DUSK, BARK, 0.4)),
    ),
    lanterns,
    box(0, 0, 750, 1000, radial([0.5, 0.55], 0.8, [0.6, NIGHT, 0], [1, NIGHT, 0.4])),
  );
}
