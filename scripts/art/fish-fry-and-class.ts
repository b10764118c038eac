import { backdrop, boards, landscape, shadow } from './gallery/canvas.ts';
import { raster, saveWebp } from './output.ts';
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
} from './palette.ts';
import { arch } from './pieces/arch.ts';
import { openBook } from './pieces/book.ts';
import { stringLights } from './pieces/lights.ts';
import { leaf, poppy } from './pieces/plants.ts';
import { rays, stars, sun } from './pieces/sky.ts';
import { glaze, jug } from './pieces/tableware.ts';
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
  ring,
  seeded,
  shape,
  stretch,
  times,
  type Picture,
} from './svg.ts';

const FISH = 'M-230 0C-170-104 30-112 150-22L236-76Q214-4 240 58L150 18C40 78-160 76-230 0Z';

function friedFish(x: number, y: number, scale: number, degrees: number): string {
  const random = seeded(7);
  const crumbs = times(150, (crumb) =>
    disc(random(-230, 240), random(-90, 70), random(1.5, 4), cycle([LIGHT, TERRACOTTA, OCHRE], crumb), 0.6),
  );
  const scores = times(4, (cut) => `M${-84 + cut * 50} ${-54 + cut * 5}q24 38 0 ${88 - cut * 12}`);
  const body =
    shape('M-70-72Q-10-130 76-58Z', mix(OCHRE, CLAY, 0.4)) +
    shape(FISH, down(GOLD, POPPY, mix(OCHRE, CLAY, 0.5))) +
    clip(FISH, crumbs) +
    line(`${scores}M-142-52q34 50 0 100`, CLAY, 6, 0.6) +
    disc(-180, -12, 10, CREAM) +
    disc(-180, -12, 5.5, BARK);
  return place(x, y, scale, glow(0, 46, 280, BARK, 0.55, 60) + body, degrees);
}

function lemon(x: number, y: number, degrees: number): string {
  const segments = times(4, (cut) => `M0 2L${Math.cos((cut + 1) * 0.63) * 38} ${Math.sin((cut + 1) * 0.63) * 38}`);
  return place(
    x,
    y,
    1,
    shape('M-48 0A48 48 0 0 0 48 0Z', GOLD) + shape('M-41 0A41 41 0 0 0 41 0Z', LIGHT) + line(segments, GOLD, 2),
    degrees,
  );
}

function fishFry(): Picture {
  const gingham =
    times(15, (stripe) => shape(`M${-130 + stripe * 90} 400h45L${-505 + stripe * 150} 750h-75Z`, CLAY, 0.5)) +
    times(5, (row) => box(0, 410 + row * (50 + row * 6), 1000, 22 + row * 7, CLAY, 0, 0.45));
  return landscape(
    backdrop(410, NIGHT, DUSK, MAUVE, ROSE),
    stars(0, 1000, 200, 30),
    shape('M0 340Q190 270 400 336T1000 300V420H0Z', mix(DUSK, INK, 0.4)),
    shape('M0 372Q300 400 560 356T1000 366V420H0Z', PINE),
    stringLights([-20, 90], [1020, 60], 130, 11),
    box(0, 400, 1000, 350, SAND),
    gingham,
    box(0, 400, 1000, 350, down([0, INK, 0.45], [0.5, INK, 0.05], [1, INK, 0.25])),
    shadow(850, 450, 70),
    jug(850, 452, 1.9, SAGE),
    glow(480, 610, 470, BARK, 0.8, 150),
    oval(480, 566, 388, 138, mix(CREAM, MIST, 0.6)),
    oval(480, 554, 388, 136, CREAM),
    line(ring(480, 554, 362, 120), DUSK, 5),
    each([-70, -40, -95, 70, 100], (degrees, index) =>
      leaf(index < 3 ? 290 : 660, 540, 130, degrees, cycle([SAGE, OLIVE], index), 34),
    ),
    friedFish(476, 516, 1.12, -4),
    lemon(300, 600, 14),
    lemon(390, 618, -8),
    each(
      [
        [590, 620],
        [652, 606],
        [712, 584],
      ] as const,
      ([x, y]) => shadow(x, y + 22, 22) + disc(x, y, 29, glaze(OCHRE)),
    ),
  );
}

/** An arch of cut stones, with its keystone in gold. */
function stoneArch(x: number, y: number, radius: number, foot: number): string {
  const stone = (index: number): string => glaze(mix(SAND, cycle([TERRACOTTA, OCHRE, ROSE], index), 0.45));
  const wedge = `M-35 ${-radius}L-46 ${-radius - 76}H46L35 ${-radius}Z`;
  const piers = times(6, (block) =>
    box(
      block % 2 ? x + radius : x - radius - 76,
      y + 41 + Math.floor(block / 2) * ((foot - y - 36) / 3),
      76,
      (foot - y - 36) / 3 - 5,
      stone(block),
      4,
    ),
  );
  const keystone = place(
    x,
    y,
    1,
    glow(0, -radius - 40, 130, LIGHT, 0.6) +
      stretch(1.05, 1, shape(`M-34 ${-radius + 10}L-50 ${-radius - 96}H50L34 ${-radius + 10}Z`, glaze(GOLD))),
  );
  return piers + times(11, (index) => place(x, y, 1, shape(wedge, stone(index)), -90 + index * 18)) + keystone;
}

function kingdomBuilders(): Picture {
  const view =
    box(260, 120, 480, 480, down(MIST, PEACH, LIGHT)) +
    rays(500, 440, 420, 0.35) +
    sun(500, 430, 52) +
    shape('M260 460Q380 410 500 456T740 430V600H260Z', mix(OLIVE, PEACH, 0.35)) +
    shape('M260 510Q420 540 560 492T740 500V600H260Z', SAGE);
  return landscape(
    backdrop(600, NIGHT, INK, DUSK),
    glow(500, 400, 520, PEACH, 0.3),
    clip(arch(500, 590, 472, 456), view),
    stoneArch(500, 370, 232, 590),
    boards(586, mix(OCHRE, BARK, 0.35)),
    glow(500, 640, 380, LIGHT, 0.5, 90),
    each(
      [
        [104, 170, -8],
        [134, 210, 4],
        [158, 150, 14],
      ] as const,
      ([x, height, lean]) => poppy(x, 570, height, lean, OLIVE),
    ),
    shadow(130, 668, 60),
    jug(130, 668, 1.35, CLAY),
    times(
      3,
      (book) =>
        box(790 + (book % 2) * 14, 650 - book * 28, 150, 26, cycle([SAGE, CLAY, DUSK], book), 4) +
        box(802 + (book % 2) * 14, 656 - book * 28, 138, 14, SAND),
    ),
    openBook(500, 690, 1.45),
  );
}

export async function renderFishFryAndClass(): Promise<void> {
  for (const [name, draw] of Object.entries({ 'fish-fry': fishFry, 'kingdom-builders': kingdomBuilders })) {
    await saveWebp(`assets/samples/events/${name}.webp`, raster(draw(), 0.96), 48_000);
  }
}
