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
import { arch, tracery } from './pieces/arch.ts';
import { openBook } from './pieces/book.ts';
import { church } from './pieces/church.ts';
import { hill } from './pieces/hills.ts';
import { candle, stringLights } from './pieces/lights.ts';
import { cypress, oak } from './pieces/oak.ts';
import { leaf } from './pieces/plants.ts';
import { birds, cloud, moon, stars, sun } from './pieces/sky.ts';
import { fruitBowl, glaze, jug, loaf } from './pieces/tableware.ts';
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
  seeded,
  shape,
  times,
  type Picture,
} from './svg.ts';

function bibleStudy(): Picture {
  const pane = arch(500, 450, 360, 400);
  const evening = backdrop(450, DUSK, MAUVE, ROSE) + stars(320, 360, 260, 26) + moon(590, 190, 26);
  return landscape(
    backdrop(750, NIGHT, INK, DUSK),
    clip(pane, evening + hill(1000, [390, 390, 370, 400, 380, 390], DUSK, INK)),
    tracery(500, 450, 360, 400, NIGHT, 10),
    boards(490, OCHRE),
    glow(500, 560, 460, GOLD, 0.4, 220),
    jug(170, 560, 1.5, SAGE, true),
    candle(800, 580, 52, 150),
    candle(870, 610, 44, 96),
    shadow(500, 680, 230),
    openBook(500, 680, 1.75),
  );
}

function longTable(): Picture {
  const plates = times(
    5,
    (seat) => oval(150 + seat * 175, 596, 62, 15, CREAM) + oval(150 + seat * 175, 594, 40, 8, SAND),
  );
  return landscape(
    backdrop(520, MIST, PEACH, LIGHT),
    sun(770, 300, 42),
    hill(1000, [400, 370, 400, 380, 350, 390], GOLD, OCHRE),
    hill(1000, [450, 470, 440, 460, 470, 440], OLIVE, PINE),
    oak(360, 500, 1.15, PINE, OLIVE, BARK),
    stringLights([-10, 250], [1010, 210], 70, 16),
    shape('M60 530H940L1010 625H-10Z', down(TERRACOTTA, CLAY)),
    box(0, 625, 1000, 125, down(mix(CLAY, BARK, 0.25), BARK)),
    line('M0 690H1000M0 708H1000', GOLD, 5, 0.7),
    jug(215, 562, 1.15, CREAM),
    loaf(365, 566, 1.25),
    fruitBowl(530, 568, 1.4, DUSK, POPPY),
    jug(680, 560, 1, SAGE, true),
    loaf(800, 566, 1),
    plates,
  );
}

function nightOfPrayer(): Picture {
  return landscape(
    backdrop(560, NIGHT, INK, DUSK, MAUVE),
    stars(0, 1000, 430, 120),
    moon(720, 150, 38),
    hill(1000, [480, 450, 490, 470, 440, 480], DUSK, INK),
    hill(1000, [580, 560, 548, 548, 560, 580], PINE, NIGHT),
    glow(500, 560, 300, GOLD, 0.35, 120),
    cypress(235, 570, 230, NIGHT, PINE),
    cypress(740, 570, 270, NIGHT, PINE),
    church(510, 560, 1.35, 0.45),
    times(4, (step) =>
      each([-1, 1], (side) => candle(510 + side * (60 + step * 52), 606 + step * 40, 14 + step * 5, 22 + step * 8)),
    ),
  );
}

function orangeTree(x: number, y: number, scale: number): string {
  const random = seeded(x);
  const around = (reach: number, draw: (index: number) => string) => (index: number) =>
    place(0, -190, 1, place(0, Math.sqrt(random(0, 1)) * reach, 1, draw(index)), index * 137.5);
  const leaves = times(
    150,
    around(118, (index) => leaf(0, 0, 40, random(0, 360), cycle([SAGE, PINE, OLIVE], index))),
  );
  const fruit = times(
    22,
    around(118, () => disc(0, 0, 10, glaze(POPPY))),
  );
  return place(x, y, scale, shadow(0, 0, 90) + box(-10, -90, 20, 90, BARK) + disc(0, -190, 122, PINE) + leaves + fruit);
}

function orchard(): Picture {
  const heap = times(13, (index) =>
    disc(-84 + (index % 7) * 28 + (index > 6 ? 14 : 0), index > 6 ? -102 : -84, 17, glaze(POPPY)),
  );
  const crate =
    shadow(0, 0, 110) + heap + times(3, (slat) => box(-108, -80 + slat * 28, 216, 24, down(SAND, OCHRE), 3));
  return landscape(
    backdrop(460, MIST, LIGHT, PEACH),
    cloud(760, 130, 1.1, CREAM, 0.8),
    birds(220, 120, 1, DUSK),
    hill(1000, [380, 350, 390, 360, 330, 380], mix(MIST, MAUVE, 0.4), PEACH),
    hill(1000, [460, 450, 445, 450, 455, 460], GOLD, OLIVE, 300),
    orangeTree(130, 510, 0.85),
    orangeTree(880, 505, 0.8),
    orangeTree(500, 610, 1.6),
    line(
      'M668 640L590 300M728 640L640 300' +
        times(6, (rung) => `M${657 - rung * 11.5} ${590 - rung * 50}h${58 - rung * 1.5}`),
      SAND,
      8,
    ),
    place(330, 700, 1, crate),
  );
}

function pine(x: number, y: number, height: number, colour: string): string {
  const tiers = times(5, (tier) =>
    shape(`M0 ${-100 + tier * 14}l${10 + tier * 4} ${26 + tier * 2}H${-10 - tier * 4}Z`, colour),
  );
  return place(x, y, height / 100, box(-2, -14, 4, 14, BARK) + tiers);
}

function tent(x: number, y: number, scale: number, colour: string): string {
  const cloth = shape('M0-130L150-120L250 0H100Z', mix(colour, INK, 0.3)) + shape('M-110 0L0-130L110 0Z', colour);
  return place(x, y, scale, shadow(60, 0, 150) + cloth + shape('M-44 0L0-104L44 0Z', down(GOLD, LIGHT)));
}

function familyCamp(): Picture {
  return landscape(
    backdrop(470, DUSK, ROSE, PEACH, LIGHT),
    sun(660, 270, 36),
    shape('M-20 470L150 260L250 340L410 160L560 350L640 310L720 360L860 230L1020 400V470Z', down(MAUVE, DUSK)),
    shape('M410 160L462 226L428 216L404 246L384 214L348 230ZM860 230L900 272L866 266L846 284L818 269Z', CREAM, 0.9),
    box(0, 450, 1000, 130, down(PEACH, MIST, DUSK)),
    times(34, (index) => pine(index * 31, 458, 44 + ((index * 7) % 5) * 7, mix(PINE, DUSK, 0.4))),
    hill(1000, [540, 560, 575, 570, 555, 535], SAGE, NIGHT, 260),
    each(
      [
        [70, 640, 420],
        [190, 600, 280],
        [930, 650, 440],
        [820, 595, 250],
      ],
      ([x = 0, y = 0, height = 0]) => pine(x, y, height, PINE),
    ),
    tent(650, 620, 0.6, SAND),
    tent(400, 690, 1.1, TERRACOTTA),
  );
}

const PICTURES = {
  'bible-study': bibleStudy,
  'long-table': longTable,
  'night-of-prayer': nightOfPrayer,
  orchard,
  'family-camp': familyCamp,
};

export async function renderEvents(): Promise<void> {
  for (const [name, draw] of Object.entries(PICTURES))
    await saveWebp(`assets/samples/events/${name}.webp`, raster(draw(), 0.96), 50_000);
}
