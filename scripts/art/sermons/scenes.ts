import { backdrop, boards, landscape, shadow } from '../gallery/canvas.ts';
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
import { arch, tracery } from '../pieces/arch.ts';
import { church } from '../pieces/church.ts';
import { groves, hill, vineyard } from '../pieces/hills.ts';
import { cypress, oak } from '../pieces/oak.ts';
import { meadow } from '../pieces/plants.ts';
import { birds, cloud, moon, rays, stars, sun } from '../pieces/sky.ts';
import { fruitBowl, jug, loaf } from '../pieces/tableware.ts';
import { disc, down, each, glow, line, oval, place, shape, times, type Picture } from '../svg.ts';

function sheep(x: number, y: number, scale: number): string {
  const fleece = times(7, (curl) => disc(-27 + curl * 9, -34 - (curl % 2) * 9, 15, CREAM));
  const body = line('M-20-20V0M-9-20V0M12-20V0M23-20V0', BARK, 4) + oval(0, -31, 38, 19, SAND) + fleece;
  return place(x, y, scale, body + place(42, -42, 1, oval(0, 0, 13, 9, BARK) + oval(-9, -7, 7, 3, BARK), 30));
}

export function pasture(): Picture {
  const ridge = [410, 380, 400, 440, 420, 390];
  const flock = [
    [470, 530, 0.8],
    [590, 515, 0.65],
    [690, 560, 0.95],
    [400, 610, 1.25],
    [580, 640, 1.4],
  ] as const;
  return landscape(
    backdrop(460, MIST, LIGHT, PEACH),
    sun(640, 270, 54),
    cloud(300, 170, 1.1, CREAM, 0.8),
    hill(1000, [350, 320, 360, 370, 330, 350], mix(MIST, DUSK, 0.2), SAND),
    hill(1000, ridge, mix(GOLD, OLIVE, 0.5), OLIVE),
    groves(1000, ridge, 8, 10, SAGE),
    hill(1000, [470, 480, 470, 465, 490, 520], OLIVE, PINE, 420),
    oak(220, 520, 0.72, PINE, OLIVE, BARK),
    each(flock, ([x, y, scale]) => sheep(x, y, scale)),
  );
}

export function vines(): Picture {
  const ridge = [430, 410, 420, 440, 450];
  return landscape(
    backdrop(460, MAUVE, ROSE, PEACH, LIGHT),
    rays(480, 340, 700, 0.25),
    sun(480, 320, 64),
    birds(650, 190, 1.1, DUSK),
    hill(1000, [330, 360, 385, 350, 310], mix(MAUVE, ROSE, 0.4), PEACH),
    hill(1000, ridge, OCHRE, CLAY, 340),
    vineyard(1000, ridge, 480, PINE),
    each(
      [
        [730, 190],
        [785, 140],
        [200, 150],
      ] as const,
      ([x, height]) => cypress(x, 446, height, PINE, SAGE),
    ),
  );
}

export function nightHills(): Picture {
  return landscape(
    backdrop(560, NIGHT, INK, DUSK, MAUVE),
    stars(0, 1000, 420, 90),
    moon(690, 200, 46),
    hill(1000, [470, 380, 300, 400, 360, 450], mix(DUSK, MAUVE, 0.3), INK, 300),
    hill(1000, [520, 540, 500, 490, 520, 480], DUSK, NIGHT, 280),
    glow(450, 560, 260, GOLD, 0.35),
    hill(1000, [660, 610, 590, 620, 670], PINE, NIGHT),
    church(450, 606, 0.7, 0.5),
  );
}

export function table(): Picture {
  return landscape(
    backdrop(750, CLAY, TERRACOTTA),
    shape(arch(500, 480, 400, 420), down(MIST, LIGHT, PEACH)),
    glow(520, 330, 300, LIGHT, 0.6),
    tracery(500, 480, 400, 420, CLAY, 8),
    boards(520, OCHRE),
    shadow(290, 590, 70),
    jug(290, 590, 1.6, SAGE, true),
    shadow(730, 590, 90),
    fruitBowl(730, 590, 1.4, CREAM, MAUVE),
    shadow(500, 640, 120),
    loaf(500, 640, 2),
  );
}

export function stillWater(): Picture {
  const boat =
    shape('M-110-26H110Q80 22 0 22T-110-26Z', BARK) +
    line('M0-26V-250', BARK, 6) +
    shape('M10-240Q120-130 104-44H10Z', CREAM) +
    shape('M-10-200L-92-44H-10Z', SAND);
  return landscape(
    backdrop(470, INK, DUSK, MAUVE, PEACH),
    sun(660, 410, 48),
    cloud(240, 170, 1.6, DUSK, 0.8),
    cloud(780, 240, 0.9, ROSE, 0.6),
    hill(1000, [370, 400, 440, 452, 440, 400], DUSK, MAUVE),
    shape('M0 466H1000V750H0Z', down(ROSE, DUSK, INK)),
    times(16, (row) =>
      line(`M${640 - row * 5 + (row % 3) * 14} ${478 + row * 15}h${24 + row * 7}`, LIGHT, 3, 0.6 - row * 0.03),
    ),
    glow(420, 580, 170, NIGHT, 0.6, 26),
    place(420, 552, 1.05, boat),
  );
}

export function poppyField(): Picture {
  return landscape(
    backdrop(520, mix(MIST, DUSK, 0.45), MIST, LIGHT),
    cloud(700, 160, 1.3, CREAM, 0.8),
    cloud(220, 260, 0.8, CREAM, 0.7),
    birds(420, 210, 1.8, INK),
    hill(1000, [440, 400, 430, 380, 420], GOLD, OCHRE),
    oak(760, 440, 0.3, PINE, OLIVE, BARK),
    hill(1000, [500, 520, 540, 500, 510], OLIVE, PINE, 300),
    meadow(-10, 1010, 690, 170, 20, SAGE),
    meadow(-10, 1010, 770, 260, 14, OLIVE),
  );
}
