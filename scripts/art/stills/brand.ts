import { CLAY, CREAM, DUSK, GOLD, INK, mix, OCHRE, SAGE, TERRACOTTA } from '../palette.ts';
import { arch } from '../pieces/arch.ts';
import { box, clip, disc, down, each, glow, line, place, shape, type Picture } from '../svg.ts';

/** The gold rim carries the outline on ink, and the ink sky carries it on cream. */
export function mark(): Picture {
  const outline = arch(32, 61, 48, 58);
  const view =
    box(0, 0, 64, 64, INK) +
    disc(32, 34, 12, GOLD) +
    shape('M24 50Q42 33 60 39V64H24Z', TERRACOTTA) +
    shape('M4 41Q24 36 42 52T60 60V64H4Z', mix(SAGE, '#6FAE8C', 0.4));
  return { width: 64, height: 64, body: clip(outline, view) + line(outline, GOLD, 4) };
}

/** The mark on an ink tile, filling `share` of its height. */
export function appIcon(share: number, corner: number): Picture {
  const inset = 32 * (1 - share);
  return { width: 64, height: 64, body: box(0, 0, 64, 64, INK, corner) + place(inset, inset, share, mark().body) };
}

export function hillsBand(): Picture {
  const body =
    glow(1190, 128, 330, TERRACOTTA, 0.6, 128) +
    each([96, 70], (halo) => disc(1190, 122, halo, GOLD, 0.12)) +
    disc(1190, 122, 46, down('#FFE9B4', GOLD)) +
    shape(
      'M0 168C140 140 240 146 380 166S640 140 780 140S940 106 1040 118S1180 156 1280 128S1400 100 1440 104V240H0Z',
      mix(INK, DUSK, 0.7),
    ) +
    shape(
      'M0 196C200 200 300 170 480 182S780 196 940 166S1140 160 1240 152S1380 132 1440 140V240H0Z',
      down(CLAY, mix(CLAY, INK, 0.6)),
    ) +
    shape('M0 186C160 170 300 206 520 204S800 164 980 178S1260 204 1440 164V240H0Z', SAGE) +
    shape('M0 230C300 226 560 224 780 214S1060 196 1200 188S1380 186 1440 196V240H0Z', down(GOLD, OCHRE)) +
    shape('M0 214C200 198 380 226 620 222S900 204 1080 216S1340 226 1440 212V242H0Z', CREAM);
  return { width: 1440, height: 240, body };
}
