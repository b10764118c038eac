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
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { groves, hill } from '../pieces/hills.ts';
import { motes } from '../pieces/lights.ts';
import { oak } from '../pieces/oak.ts';
import { meadow } from '../pieces/plants.ts';
import { cloud, moon, stars } from '../pieces/sky.ts';
import { glaze } from '../pieces/tableware.ts';
import { box, down, each, glow, line, oval, place, shape, times, type Picture } from '../svg.ts';
import { backdrop, landscape, portrait } from './canvas.ts';

function kite(x: number, y: number, scale: number, first: string, second: string): string {
  const tail =
    shape('M0 118C-40 190 70 210 30 280S60 370 110 390C40 380-16 340 18 276S-50 190 0 118Z', first) +
    line('M0 120C20 180 90 190 80 260S130 320 150 330', second, 3);
  return (
    line(`M${x} ${y}Q${x + 10} 700 230 880`, CREAM, 1.3, 0.8) +
    place(
      x,
      y,
      scale,
      tail +
        shape('M0-84L72-10H-72L0 122V-84Z', first) +
        shape('M0-84V-10H-72ZM0-10H72L0 122Z', second) +
        shape('M0-44L30-10L0 44L-30-10Z', CREAM) +
        line('M0-84V122M-72-10H72', BARK, 1.6, 0.5),
      24,
    )
  );
}

export function kites(): Picture {
  const ridge = [800, 770, 790, 750, 764];
  return portrait(
    backdrop(800, '#4C6C9A', '#86AAB8', LIGHT),
    glow(620, 700, 420, CREAM, 0.7),
    cloud(170, 150, 1.2, CREAM, 0.6),
    cloud(620, 470, 1.2, CREAM, 0.75),
    cloud(130, 650, 0.9, CREAM, 0.8),
    hill(750, [740, 716, 746, 724, 700], MIST, SAND),
    hill(750, ridge, GOLD, OCHRE),
    groves(750, ridge, 5, 9, SAGE),
    kite(480, 200, 1.35, CLAY, GOLD),
    kite(190, 360, 0.8, SAGE, PEACH),
    kite(640, 500, 0.46, DUSK, POPPY),
    oak(610, 876, 0.34, PINE, OLIVE, BARK),
    hill(750, [850, 830, 860, 874, 860], OLIVE, PINE, 190),
    meadow(0, 750, 1010, 120, 15, mix(OLIVE, SAGE, 0.4)),
  );
}

function pine(x: number, y: number, height: number, colour: string): string {
  return place(
    x,
    y,
    height / 100,
    box(-1.2, -20, 2.4, 22, colour) +
      times(8, (tier) => {
        const [reach, top] = [5 + tier * 2.2, -100 + tier * 9.5];
        return shape(
          `M0 ${top}q${reach * 0.3} 13 ${reach} 19q${-reach} 4 ${-reach * 2} 0q${reach * 0.7}-6 ${reach}-19Z`,
          colour,
        );
      }),
  );
}

export function campfire(): Picture {
  const blaze =
    'M0 0C-84 0-86-70-56-116C-54-92-44-86-38-84C-48-140-8-160-2-220C44-176 44-140 36-108C50-112 58-126 58-140C96-80 84 0 0 0Z';
  const tent =
    shape('M0-150L150-130L240-6L100 0Z', down(TERRACOTTA, CLAY)) +
    shape('M0-150L100 0H-110Z', down(GOLD, POPPY)) +
    shape('M0-130Q10-50 44 0H-50Q-10-50 0-130Z', LIGHT) +
    line('M0-150L-170 6M150-130L280 0', SAND, 1.2, 0.5);
  const log =
    box(-110, -44, 220, 44, down(mix(CLAY, OCHRE, 0.4), BARK), 18) +
    oval(96, -22, 16, 22, OCHRE) +
    oval(96, -22, 8, 12, CLAY, 0.5) +
    line('M-86-30h90M-40-16h100', BARK, 2, 0.5);
  return landscape(
    backdrop(480, NIGHT, INK, DUSK, mix(MAUVE, PEACH, 0.5)),
    stars(0, 1000, 360, 110),
    moon(680, 130, 30),
    hill(1000, [380, 330, 370, 310, 366, 340, 300, 360], mix(DUSK, INK, 0.3), MAUVE, 260),
    times(20, (index) => pine(index * 53, 490, 120 + 36 * Math.sin(index * 2.3), mix(INK, DUSK, 0.4))),
    hill(1000, [480, 470, 480, 466], PINE, NIGHT, 300),
    pine(70, 560, 480, NIGHT),
    pine(180, 520, 330, mix(NIGHT, PINE, 0.4)),
    pine(950, 540, 430, NIGHT),
    glow(440, 630, 460, POPPY, 0.7, 140),
    glow(700, 530, 220, GOLD, 0.4, 40),
    place(680, 526, 0.95, tent),
    place(180, 660, 1, log, -6),
    place(730, 680, 1, log, 5),
    glow(440, 520, 300, POPPY, 0.55),
    each([-14, 14], (lean) => place(440, 622, 1, box(-96, -13, 192, 26, down(CLAY, BARK), 12), lean)),
    each(
      [
        [1.1, TERRACOTTA, POPPY],
        [0.8, POPPY, GOLD],
        [0.46, LIGHT, CREAM],
      ] as const,
      ([scale, top, bottom]) => place(440, 618, scale, shape(blaze, down(top, bottom))),
    ),
    times(7, (stone) =>
      oval(326 + stone * 38, 640 + Math.sin((stone / 6) * Math.PI) * 20, 23, 15, glaze(mix(MAUVE, BARK, 0.3))),
    ),
    motes(370, 250, 150, 200, 22),
  );
}
