import { backdrop, boards, portrait, shadow } from './gallery/canvas.ts';
import { raster, saveWebp } from './output.ts';
import * as colour from './palette.ts';
import { arch, tracery } from './pieces/arch.ts';
import { openBook } from './pieces/book.ts';
import { groves, hill, vineyard } from './pieces/hills.ts';
import { candle } from './pieces/lights.ts';
import { oak } from './pieces/oak.ts';
import { meadow, sprig } from './pieces/plants.ts';
import { birds, cloud, moon, stars, sun } from './pieces/sky.ts';
import { clip, disc, down, each, glow, line, oval, place, seeded, shape, times, type Picture } from './svg.ts';

const { BARK, CLAY, CREAM, DUSK, GOLD, INK, LIGHT, MAUVE, MIST, mix, NIGHT, OCHRE, OLIVE, PEACH, PINE } = colour;
const { ROSE, SAGE, SAND } = colour;

function sheep(x: number, y: number, scale: number): string {
  const legs = line('M-22-14V0M-12-14V1M14-14V1M24-14V0', BARK, 4);
  const wool = times(9, (curl) => disc(Math.cos(curl * 0.7) * 24, -32 + Math.sin(curl * 0.7) * 11, 13, CREAM));
  const head = place(40, -28, 1, oval(0, 0, 14, 8, BARK) + oval(-8, -7, 3, 7, BARK), 48);
  return place(x, y, scale, glow(0, 0, 60, PINE, 0.6, 10) + legs + oval(0, -26, 34, 16, SAND) + wool + head);
}

function shepherd(): Picture {
  const ridge = [520, 480, 510, 550, 520];
  const flock = [
    [470, 640, 0.7],
    [580, 668, 0.85],
    [350, 700, 1.05],
    [230, 770, 1.4],
  ] as const;
  return portrait(
    backdrop(560, mix(MIST, DUSK, 0.3), MIST, LIGHT),
    sun(470, 350, 52),
    cloud(220, 240, 1, CREAM, 0.7),
    hill(750, [440, 410, 450, 470, 420, 440], mix(MIST, DUSK, 0.25), SAND),
    hill(750, ridge, mix(GOLD, MIST, 0.4), OLIVE),
    groves(750, ridge, 7, 11, SAGE),
    hill(750, [600, 580, 600, 590, 620], OLIVE, PINE, 420),
    oak(140, 640, 0.7, PINE, OLIVE, BARK),
    shape('M750 760C560 750 420 800 440 860C450 910 330 950 300 1000H750Z', down(LIGHT, MIST, '#5C8D94')),
    each(flock, ([x, y, scale]) => sheep(x, y, scale)),
    meadow(-10, 330, 1010, 150, 7, OLIVE),
  );
}

function sower(): Picture {
  const ridge = [560, 545, 550, 565, 550];
  const random = seeded(4);
  return portrait(
    backdrop(580, MAUVE, ROSE, PEACH, LIGHT),
    sun(375, 440, 62),
    birds(470, 250, 1.4, BARK),
    hill(750, [500, 470, 510, 520, 480, 500], MAUVE, PEACH),
    hill(750, ridge, OCHRE, BARK, 460),
    vineyard(750, ridge, 375, OLIVE),
    times(11, (stalk) => sprig(30 + stalk * 70, 1020, random(190, 330), random(-14, 14), stalk % 2 ? GOLD : SAND)),
  );
}

function storm(): Picture {
  const random = seeded(8);
  const boat =
    shape('M-120-20Q0 0 130-30Q100 34 60 38H-70Q-105 22-120-20Z', BARK) +
    line('M0 0V-270', BARK, 7) +
    shape('M8-262Q120-150 108-44L8-30Z', down(CREAM, SAND)) +
    shape('M-8-230Q-40-120-100-40L-8-30Z', mix(SAND, CLAY, 0.4)) +
    glow(-84, -30, 60, GOLD, 0.9);
  return portrait(
    backdrop(620, NIGHT, INK, DUSK, MAUVE),
    stars(0, 750, 380, 40),
    moon(540, 260, 44),
    cloud(150, 330, 1.7, DUSK, 0.9),
    cloud(660, 420, 1.3, MAUVE, 0.6),
    hill(750, [560, 530, 570, 590, 550, 570], INK, DUSK),
    hill(750, [620, 620, 620], DUSK, NIGHT, 380),
    times(34, (row) => line(`M${520 + random(-1, 1) * (30 + row * 5)} ${630 + row * 11}h${20 + row}`, LIGHT, 2.5, 0.4)),
    place(330, 730, 1, boat, -3),
  );
}

function lamp(): Picture {
  const pane = arch(375, 690, 440, 560);
  return portrait(
    backdrop(1000, mix(CLAY, NIGHT, 0.6), mix(CLAY, BARK, 0.4)),
    clip(
      pane,
      backdrop(700, NIGHT, DUSK, ROSE) + stars(150, 450, 480, 36) + hill(750, [640, 590, 620, 580, 640], INK, NIGHT),
    ),
    tracery(375, 690, 440, 560, BARK, 12),
    boards(740, OCHRE),
    glow(530, 620, 330, GOLD, 0.55),
    shadow(540, 830, 50),
    candle(540, 830, 74, 190),
    openBook(290, 890, 1.3),
  );
}

/** Their wording is in assets/samples/studies/guides.json. */
export async function renderStudies(): Promise<void> {
  for (const [name, draw] of Object.entries({ shepherd, sower, storm, lamp }))
    await saveWebp(`assets/samples/studies/${name}.webp`, raster(draw()), 45_000);
}
