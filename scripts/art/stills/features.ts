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
import { arch, joints, tracery } from '../pieces/arch.ts';
import { church } from '../pieces/church.ts';
import { groves, hill, vineyard } from '../pieces/hills.ts';
import { motes } from '../pieces/lights.ts';
import { cypress, oak } from '../pieces/oak.ts';
import { meadow, sprig } from '../pieces/plants.ts';
import { birds, cloud, rays, stars, sun } from '../pieces/sky.ts';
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
  ring,
  shape,
  stretch,
  times,
  type Picture,
} from '../svg.ts';

function feature(...layers: string[]): Picture {
  return { width: 800, height: 1000, body: layers.join('') };
}

export function welcome(): Picture {
  const door =
    shape('M170 780V420Q176 300 272 246V822Z', down(TERRACOTTA, CLAY, mix(CLAY, BARK, 0.5))) +
    shape('M272 246l10 3V820l-10 2Z', BARK) +
    line('M192 560V430Q198 350 250 312V562ZM192 610V756L250 778V618Z', BARK, 3, 0.5) +
    line(ring(256, 590, 7, 11), GOLD, 3);
  const pot =
    each([-24, 14, -6], (lean, index) => sprig(326, 790, 190 + index * 36, lean, cycle([PINE, OLIVE, SAGE], index))) +
    glow(326, 872, 80, BARK, 0.6, 14) +
    shape('M284 790h84l-14 82h-56Z', glaze(TERRACOTTA)) +
    box(278, 780, 96, 18, CLAY, 4);
  const pews = times(4, (row) =>
    box(84 - (3 - row) * 18, 650 + row * 24, 140, 26 + row * 14, mix(GOLD, CLAY, 0.15 + row * 0.15), 6),
  );
  const nave =
    box(200, 200, 400, 600, down(OCHRE, GOLD, LIGHT)) +
    times(3, (bay) => shape(arch(400, 780, 280 - bay * 62, 480 - bay * 52), LIGHT, 0.36)) +
    glow(400, 560, 230, CREAM) +
    line('M400 490v116m-34-80h68', OCHRE, 8) +
    place(400, 0, 1, pews + stretch(-1, 1, pews));
  return feature(
    box(0, 0, 800, 1000, down(mix(ROSE, MAUVE, 0.35), PEACH, SAND)),
    shape(arch(400, 780, 450, 590), down(SAND, CREAM)),
    line(joints(400, 415, 172, 225, 13), OCHRE, 2, 0.5),
    line(arch(400, 790, 456, 603), CLAY, 8),
    disc(400, 108, 42, CLAY),
    disc(400, 108, 34, down(GOLD, LIGHT)),
    line('M366 108h68M400 74v68', CLAY, 4),
    clip(arch(400, 780, 340, 535), nave),
    times(4, (step) =>
      box(
        0,
        780 + step * 56,
        800,
        58,
        down([0, mix(TERRACOTTA, INK, step * 0.13)], [1, mix(CLAY, INK, 0.15 + step * 0.16)]),
      ),
    ),
    shape('M230 780H570L740 1000H60Z', down([0, LIGHT, 0.95], [1, GOLD, 0.25])),
    line('M0 836H800M0 892H800M0 948H800', CLAY, 2, 0.3),
    place(400, 0, 1, door + pot + stretch(-1, 1, door + pot)),
    glow(400, 720, 320, LIGHT, 0.4),
    motes(260, 380, 280, 420, 16),
  );
}

export function visit(): Picture {
  const ridge = [470, 440, 470, 450, 420];
  const vines = [640, 650, 700, 790, 880];
  return feature(
    box(0, 0, 800, 520, down(DUSK, mix(MAUVE, ROSE, 0.5), PEACH)),
    sun(270, 350, 58),
    rays(270, 350, 480, 0.2),
    cloud(600, 210, 0.9, PEACH, 0.6),
    birds(330, 170, 1.1, INK),
    hill(800, [400, 376, 410, 384, 360, 390], mix(MAUVE, ROSE, 0.55), PEACH),
    hill(800, ridge, mix(OCHRE, ROSE, 0.5), ROSE),
    groves(800, ridge, 6, 9, mix(MAUVE, PINE, 0.5)),
    hill(800, [600, 560, 474, 456, 462, 520], GOLD, OCHRE),
    church(490, 464, 0.85),
    cypress(616, 470, 100, PINE, OLIVE),
    cypress(644, 478, 74, PINE, OLIVE),
    hill(800, [700, 680, 630, 580, 570], mix(GOLD, OCHRE, 0.4), TERRACOTTA, 300),
    hill(800, vines, OLIVE, SAGE),
    vineyard(800, vines, 120, PINE),
    hill(800, [900, 870, 830, 780, 750], SAGE, PINE, 240),
    shape(
      'M476 468C440 500 350 520 390 560C430 596 570 620 520 690C470 756 250 810 230 1000H480C440 850 600 790 612 700C624 600 450 580 428 546C412 520 490 500 506 468Z',
      down(LIGHT, SAND, PEACH),
    ),
    oak(700, 650, 0.33, PINE, OLIVE, BARK),
    oak(190, 570, 0.2, PINE, OLIVE, BARK),
    meadow(0, 220, 1010, 170, 7, OLIVE),
    meadow(510, 800, 1010, 190, 9, OLIVE),
  );
}

function cottage(): string {
  return (
    glow(0, 4, 110, GOLD, 0.35, 30) +
    cypress(62, 0, 70, PINE, SAGE) +
    box(-46, -30, 92, 30, mix(DUSK, MAUVE, 0.5)) +
    box(-26, -56, 8, 14, MAUVE) +
    shape('M-53-28L-40-48H30L40-28Z', CLAY) +
    shape('M4 0V-32L26-50L48-32V0Z', mix(MAUVE, PEACH, 0.35)) +
    line('M0-30L26-51L52-30', TERRACOTTA, 4) +
    shape(arch(26, 0, 15, 27) + arch(-32, -9, 9, 14) + arch(-12, -9, 9, 14), LIGHT)
  );
}

export function stream(): Picture {
  const pane = arch(400, 640, 220, 370);
  const homes = each(
    [
      [120, 772, 0.6],
      [650, 774, 0.55],
      [230, 868, 1],
      [600, 850, 0.85],
      [420, 950, 1.3],
    ] as const,
    ([x, y, scale]) => place(x, y, scale, cottage()),
  );
  return feature(
    box(0, 0, 800, 1000, down(NIGHT, INK, DUSK)),
    stars(0, 800, 700, 70),
    glow(400, 460, 560, TERRACOTTA, 0.7),
    times(6, (step) => disc(400, 460, 225 + step * 58, GOLD, 0.11 - step * 0.016)),
    times(4, (step) => {
      const reach = 185 + step * 58;
      const arc = line(
        `M${reach * 0.8} ${-reach * 0.6}A${reach} ${reach} 0 0 1 ${reach * 0.8} ${reach * 0.6}`,
        mix(LIGHT, GOLD, step / 3),
        11 - step * 2,
        0.95 - step * 0.2,
      );
      return place(400, 460, 1, arc + stretch(-1, 1, arc));
    }),
    glow(400, 460, 300, GOLD, 0.8),
    shape(arch(400, 652, 252, 398), down(CREAM, PEACH)),
    clip(
      pane,
      box(280, 260, 240, 390, down(GOLD, LIGHT)) +
        sun(400, 540, 46) +
        hill(800, [560, 560, 560, 548, 574, 556, 560, 560], TERRACOTTA, CLAY) +
        hill(800, [600, 600, 620, 586, 600, 600], SAGE, PINE),
    ),
    tracery(400, 640, 220, 370, BARK, 6),
    box(260, 648, 280, 16, OCHRE, 4),
    hill(800, [770, 750, 790, 770, 730], DUSK, INK),
    hill(800, [820, 850, 860, 830, 790], mix(SAGE, INK, 0.5), NIGHT, 220),
    homes,
  );
}

export function about(): Picture {
  const ridge = [680, 650, 676, 640, 620];
  return feature(
    box(0, 0, 800, 700, down(mix(MIST, DUSK, 0.25), SAND, PEACH)),
    sun(580, 300, 66),
    rays(580, 300, 700, 0.4),
    cloud(250, 220, 1, CREAM, 0.7),
    birds(380, 140, 1.1, DUSK),
    hill(800, [610, 590, 622, 606, 616, 580], mix(ROSE, SAND, 0.4), PEACH),
    hill(800, ridge, mix(OCHRE, PEACH, 0.5), ROSE),
    groves(800, ridge, 6, 10, mix(OLIVE, MAUVE, 0.5)),
    hill(800, [790, 752, 738, 756, 800], GOLD, mix(OCHRE, CLAY, 0.4), 220),
    glow(420, 772, 380, BARK, 0.6, 36),
    oak(392, 764, 1.2, PINE, mix(OLIVE, GOLD, 0.3), BARK),
    line('M210 596V722M250 598V722', BARK, 2),
    box(202, 720, 56, 7, CLAY, 2),
    hill(800, [880, 900, 930, 900, 860], SAGE, PINE),
    meadow(0, 800, 1010, 150, 18, mix(SAGE, OLIVE, 0.5)),
  );
}
