import { backdrop, boards, portrait, shadow } from '../gallery/canvas.ts';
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
  POPPY,
  ROSE,
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { arch, tracery } from '../pieces/arch.ts';
import { candle } from '../pieces/lights.ts';
import { poppy, sprig } from '../pieces/plants.ts';
import { glaze, jug } from '../pieces/tableware.ts';
import {
  across,
  box,
  clip,
  disc,
  down,
  each,
  glow,
  line,
  oval,
  place,
  ring,
  shape,
  times,
  type Picture,
} from '../svg.ts';

/** The sun over two hills in an arch, 100 wide at scale 1, its sill centred on (x, y). */
function emblem(x: number, y: number, scale: number, frame: string): string {
  const view =
    box(-50, -130, 100, 130, down(ROSE, PEACH, LIGHT)) +
    disc(8, -56, 21, CREAM) +
    shape('M-50-44Q-20-66 10-44T50-48V0H-50Z', OCHRE) +
    shape('M-50-18Q-10-22 14-32T50-30V0H-50Z', SAGE);
  return place(x, y, scale, clip(arch(0, 0, 100, 130), view) + line(arch(0, 7, 114, 144), frame, 2.5));
}

const wall = (top: string, bottom: string): string => backdrop(1000, top, bottom) + glow(560, 200, 560, LIGHT, 0.5);

function shirtOnHanger(colour: string, print: string): string {
  const cut =
    'M305 285Q375 335 445 285L555 325Q620 400 672 480L580 545L535 480Q528 680 545 850Q375 872 205 850Q222 680 215 480L170 545L78 480Q130 400 195 325Z';
  return (
    disc(375, 178, 13, BARK) +
    line('M375 262V222Q405 205 398 178Q390 152 368 156Q352 160 350 176', OCHRE, 6) +
    line('M215 330L375 262L535 330', mix(OCHRE, BARK, 0.3), 16) +
    place(-14, 14, 1, shape(cut, BARK, 0.16)) +
    shape('M305 285Q375 300 445 285V350H305Z', mix(colour, BARK, 0.45)) +
    shape(cut, across(mix(colour, INK, 0.25), colour, mix(colour, LIGHT, 0.1))) +
    line('M308 292Q375 348 442 292', mix(colour, CREAM, 0.2), 13) +
    line(
      'M195 330Q222 400 215 480M555 330Q528 400 535 480M212 830Q375 852 538 830M92 465L178 526M658 465L572 526',
      mix(colour, CREAM, 0.2),
      2.5,
    ) +
    print
  );
}

export function shirt(): Picture {
  return portrait(wall(SAND, PEACH), shirtOnHanger(mix(INK, DUSK, 0.4), emblem(375, 630, 1.45, GOLD)));
}

export function shirtBack(): Picture {
  return portrait(wall(MIST, SAND), shirtOnHanger(mix(INK, DUSK, 0.4), tracery(375, 470, 56, 84, GOLD, 3)));
}

export function mug(): Picture {
  return portrait(
    wall(SAGE, mix(SAGE, MIST, 0.6)),
    boards(740, OCHRE),
    line('M300 400Q260 340 305 290T300 180M385 410Q350 350 392 305T390 220', CREAM, 13, 0.3),
    shadow(350, 820, 210),
    line('M505 520Q640 500 630 615Q620 730 495 725', mix(CREAM, SAND, 0.7), 40),
    shape('M175 460H520V740Q520 825 430 825H265Q175 825 175 740Z', glaze(CREAM)),
    shape('M179 770Q348 805 516 770Q500 825 430 825H265Q195 825 179 770Z', glaze(TERRACOTTA)),
    oval(347.5, 460, 172.5, 32, CREAM),
    oval(347.5, 463, 156, 23, BARK),
    emblem(355, 730, 1.3, CLAY),
  );
}

export function tote(): Picture {
  return portrait(
    wall(TERRACOTTA, ROSE),
    disc(375, 168, 15, BARK),
    each([-34, -18, 24], (lean, index) => sprig(300 + index * 85, 480, 230, lean, index % 2 ? OLIVE : SAGE)),
    line('M280 450Q300 160 375 156Q450 160 470 450', mix(SAND, OCHRE, 0.3), 22),
    place(-16, 16, 1, shape('M165 430H585L605 880Q375 900 145 880Z', BARK, 0.22)),
    shape('M165 430H585L605 880Q375 900 145 880Z', across(SAND, CREAM, CREAM)),
    line('M166 468H584M268 436v58h24v-58M458 436v58h24v-58', OCHRE, 2, 0.6),
    line(arch(375, 810, 230, 290), INK, 4),
    each([-17, 0, 16], (lean, index) => poppy(360 + index * 15, 795, index === 1 ? 215 : 165, lean, SAGE)),
  );
}

export function journal(): Picture {
  const book =
    shape('M90 250V330L110 312L130 330V250Z', GOLD) +
    box(-204, -270, 400, 560, BARK, 22, 0.25) +
    box(-176, -272, 378, 544, CREAM, 16) +
    box(-190, -280, 380, 560, across(mix(CLAY, BARK, 0.4), CLAY, TERRACOTTA), 18) +
    line('M-155-280V280', BARK, 3, 0.35) +
    tracery(5, 90, 160, 260, GOLD, 4) +
    line('M-55 150H65M-25 176H35', GOLD, 4) +
    box(140, -280, 15, 560, INK);
  const pencil =
    box(-9, -200, 18, 360, glaze(GOLD), 3) + shape('M-9 160H9L0 200Z', SAND) + shape('M-3 186H3L0 200Z', INK);
  return portrait(
    wall(DUSK, mix(DUSK, MIST, 0.45)),
    sprig(130, 940, 380, -6, OLIVE),
    place(360, 550, 1, book, -6),
    place(650, 660, 1, pencil, 7),
  );
}

export function cookbook(): Picture {
  const pot =
    line('M-30-75Q-45-100-28-120T-30-160M22-75Q8-100 24-120T22-160', CREAM, 6, 0.8) +
    line(ring(-96, -20, 16) + ring(96, -20, 16), CLAY, 9) +
    shape('M-90-45H90Q105 70 0 70Q-105 70-90-45Z', glaze(TERRACOTTA)) +
    box(-100, -56, 200, 18, CLAY, 9) +
    times(5, (index) => disc(index * 32 - 64, 8, 7, CREAM));
  return portrait(
    wall(PEACH, LIGHT),
    boards(790, TERRACOTTA),
    shadow(330, 850, 240),
    box(135, 300, 400, 545, CREAM, 10),
    box(120, 290, 400, 560, across(mix(SAGE, INK, 0.3), SAGE), 12),
    line(arch(335, 720, 280, 380), GOLD, 4),
    place(335, 600, 1, pot),
    line('M245 768H425M285 796H385', CREAM, 7),
    line(
      times(13, (index) => `M104 ${322 + index * 41}h38`),
      GOLD,
      8,
    ),
    jug(625, 885, 1.7, POPPY, true),
  );
}

export function candles(): Picture {
  return portrait(
    backdrop(1000, INK, DUSK),
    shape(arch(375, 760, 470, 620), down(DUSK, ROSE), 0.55),
    tracery(375, 760, 470, 620, INK, 10),
    boards(760, mix(OCHRE, BARK, 0.4)),
    shadow(375, 850, 250),
    oval(375, 838, 255, 38, glaze(CLAY)),
    candle(290, 835, 150, 340),
    candle(465, 848, 150, 230),
    sprig(370, 885, 210, -84, OLIVE),
    sprig(380, 885, 210, 80, SAGE),
  );
}
