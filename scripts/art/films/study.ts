import { BARK, CLAY, DUSK, GOLD, INK, LIGHT, MAUVE, mix, NIGHT, OCHRE, SAGE, SAND } from '../palette.ts';
import { arch, joints, tracery } from '../pieces/arch.ts';
import { openBook } from '../pieces/book.ts';
import { hill } from '../pieces/hills.ts';
import { flame, motes } from '../pieces/lights.ts';
import { oak } from '../pieces/oak.ts';
import { moon, stars } from '../pieces/sky.ts';
import { glaze, jug } from '../pieces/tableware.ts';
import { across, box, clip, down, each, glow, line, place, shape, wave } from '../svg.ts';
import { HEIGHT, WIDTH, type Layer } from './film.ts';

function oilLamp(): string {
  const chimney = 'M-16-78C-50-106-24-140-15-160V-205H15V-160C24-140 50-106 16-78Z';
  return (
    glow(0, 0, 70, NIGHT, 0.7, 12) +
    shape('M-34 0Q-30-10-10-14V-24C-48-32-44-62-14-68V-72H14V-68C44-62 48-32 10-24V-14Q30-10 34 0Z', glaze(OCHRE)) +
    shape(chimney, down([0, LIGHT, 0.12], [1, GOLD, 0.6])) +
    line(chimney, LIGHT, 1.2, 0.6) +
    box(-21, -80, 42, 10, glaze(OCHRE), 3)
  );
}

export function study(): Layer[] {
  const pane = arch(870, 470, 290, 400);
  const books = each(
    [CLAY, SAGE, DUSK],
    (cover, index) =>
      box(1070 + index * 7, 538 - index * 21, 128 - index * 16, 21, cover, 4) +
      box(1078 + index * 7, 542 - index * 21, 120 - index * 16, 13, mix(SAND, OCHRE, 0.4), 2),
  );
  return [
    box(0, 0, WIDTH, HEIGHT, INK) +
      glow(870, 260, 620, DUSK, 0.7) +
      glow(930, 430, 520, CLAY, 0.5) +
      shape(arch(870, 480, 350, 440), down(mix(INK, DUSK, 0.6), mix(MAUVE, OCHRE, 0.45))) +
      line(joints(870, 215, 145, 175, 11), INK, 1.5, 0.5) +
      clip(pane, box(700, 60, 340, 420, down(NIGHT, '#223A6E', '#5C6C9E')) + moon(806, 236, 24)),
    (time): string => clip(pane, place(0, 70, 1, stars(725, 290, 330, 70, time))),
    clip(
      pane,
      hill(WIDTH, [400, 400, 400, 400, 410, 376, 402, 380, 400], DUSK, INK) +
        hill(WIDTH, [440, 440, 440, 410, 440, 440], INK, NIGHT) +
        oak(800, 416, 0.17, NIGHT, INK, NIGHT),
    ) +
      tracery(870, 470, 290, 400, mix(MAUVE, DUSK, 0.45), 5) +
      box(680, 468, 380, 14, across(mix(MAUVE, INK, 0.4), OCHRE), 3) +
      box(0, 510, WIDTH, 210, down(mix(BARK, CLAY, 0.45), mix(BARK, NIGHT, 0.4), NIGHT)) +
      line('M0 566H1280M0 640H1280', NIGHT, 1.5, 0.25) +
      glow(920, 555, 400, GOLD, 0.6, 100) +
      glow(640, 546, 70, NIGHT, 0.7, 12) +
      jug(648, 545, 0.85, mix(DUSK, MAUVE, 0.3), true) +
      books +
      place(950, 530, 1, oilLamp()) +
      openBook(826, 622, 1.1) +
      box(0, 510, WIDTH, 210, across([0.05, INK, 1], [0.55, INK, 0])),
    (time): string =>
      glow(950, 427, 290, GOLD, 0.28 + 0.03 * wave(time * 2)) +
      flame(950, 449, 46, time) +
      motes(760, 300, 380, 200, 14, time),
  ];
}
