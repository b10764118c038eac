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
import { hill } from './pieces/hills.ts';
import { candle, stringLights } from './pieces/lights.ts';
import { cypress, oak } from './pieces/oak.ts';
import { meadow, poppy } from './pieces/plants.ts';
import { birds, moon, stars, sun } from './pieces/sky.ts';
import { fruitBowl, jug, loaf } from './pieces/tableware.ts';
import { box, clip, down, each, glow, line, place, shape, type Picture } from './svg.ts';

function chair(x: number, y: number, scale: number, colour: string): string {
  return place(
    x,
    y,
    scale,
    line('M-34 0V-170M34 0V-170M-34-160H34M-34-126H34', colour, 9) + box(-42, -82, 84, 14, colour, 6),
  );
}

function kitchenTable(): Picture {
  return landscape(
    backdrop(750, CLAY, TERRACOTTA, ROSE),
    glow(500, 260, 460, LIGHT, 0.6),
    line('M500 0V110', BARK, 5),
    shape('M410 190Q420 104 500 104Q580 104 590 190Z', down(PINE, SAGE)),
    glow(500, 200, 130, LIGHT, 1, 50),
    each([220, 500, 780], (x) => chair(x, 640, 1.9, BARK)),
    boards(480, mix(OCHRE, PEACH, 0.4)),
    shadow(250, 590, 70),
    jug(250, 590, 1.3, SAND, true),
    shadow(740, 590, 100),
    fruitBowl(740, 590, 1.2, DUSK, POPPY),
    shadow(490, 660, 140),
    loaf(490, 660, 1.6),
  );
}

function morningPsalms(): Picture {
  const pane = arch(500, 470, 380, 420);
  const dawn =
    backdrop(470, MAUVE, PEACH, LIGHT) +
    sun(540, 320, 44) +
    hill(1000, [380, 380, 370, 350, 390, 360], ROSE, PEACH) +
    hill(1000, [420, 420, 400, 426, 400, 420], GOLD, OCHRE);
  return landscape(
    backdrop(750, SAND, mix(SAND, PEACH, 0.6)),
    line(pane, CREAM, 30),
    clip(pane, dawn),
    tracery(500, 470, 380, 420, CREAM, 7),
    boards(500, mix(SAGE, OLIVE, 0.4)),
    each([-16, 2, 18], (lean) => poppy(170, 480, 190, lean, OLIVE)),
    shadow(170, 580, 60),
    jug(170, 580, 1.2, TERRACOTTA),
    candle(830, 590, 46, 130),
    openBook(500, 640, 1),
  );
}

function eveningPorch(): Picture {
  return landscape(
    backdrop(750, NIGHT, DUSK, MAUVE, ROSE),
    stars(0, 1000, 300, 50),
    moon(700, 110, 34),
    hill(1000, [470, 440, 470, 430, 460, 440], DUSK, INK),
    each([90, 150, 900], (x) => cypress(x, 560, 300 - (x % 100), PINE, SAGE)),
    box(0, 540, 1000, 210, down(mix(CLAY, INK, 0.5), INK)),
    glow(500, 600, 420, GOLD, 0.6, 130),
    stringLights([-20, 170], [1020, 210], 130, 13),
    each([400, 600], (x) => chair(x, 610, 0.9, OCHRE)),
    each([260, 740], (x) => chair(x, 690, 1.2, GOLD)),
    candle(500, 680, 44, 80),
  );
}

function oakTrail(): Picture {
  return landscape(
    backdrop(750, MIST, LIGHT, PEACH),
    sun(360, 290, 50),
    birds(560, 150, 1, INK),
    hill(1000, [360, 330, 360, 320, 350, 330], mix(MIST, MAUVE, 0.3), PEACH),
    hill(1000, [430, 400, 420, 400, 430, 400], GOLD, OCHRE),
    hill(1000, [560, 520, 540, 500, 480, 500], OLIVE, SAGE),
    shape('M440 530C330 590 560 630 330 750H620C720 630 420 590 476 528Z', down(LIGHT, SAND)),
    oak(690, 540, 1, PINE, OLIVE, BARK),
    meadow(0, 320, 760, 110, 9, PINE),
    meadow(660, 1000, 760, 110, 9, PINE),
  );
}

const PICTURES = {
  'kitchen-table': kitchenTable,
  'morning-psalms': morningPsalms,
  'evening-porch': eveningPorch,
  'oak-trail': oakTrail,
};

export async function renderGroups(): Promise<void> {
  for (const [slug, draw] of Object.entries(PICTURES))
    await saveWebp(`assets/samples/groups/${slug}.webp`, raster(draw(), 0.96), 40_000);
}
