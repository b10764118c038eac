import {
  CLAY,
  DUSK,
  GOLD,
  INK,
  LIGHT,
  MIST,
  mix,
  OCHRE,
  OLIVE,
  PEACH,
  ROSE,
  SAGE,
  SAND,
  TERRACOTTA,
} from '../palette.ts';
import { arch, joints } from '../pieces/arch.ts';
import { box, clip, cycle, down, each, glow, line, place, ring, shape, times, type Picture } from '../svg.ts';

function pane(outline: string, colour: string): string {
  return shape(outline, down(mix(colour, LIGHT, 0.25), mix(colour, INK, 0.1))) + line(outline, INK, 5);
}

function sunburst(x: number, y: number, bands: readonly (readonly string[])[]): string {
  return each(bands, (colours, band) =>
    times(16, (index) => {
      const reach = [620, 250, 160][band] ?? 0;
      const tip = (step: number): string =>
        `${x + Math.cos((step * Math.PI) / 8) * reach} ${y + Math.sin((step * Math.PI) / 8) * reach}`;
      return pane(`M${x} ${y}L${tip(index)}A${reach} ${reach} 0 0 1 ${tip(index + 1)}Z`, cycle(colours, index));
    }),
  );
}

function leaded(glass: string, border: string): Picture {
  const opening = arch(300, 706, 512, 662);
  const rungs = times(6, (rung) => `M0 ${368 + rung * 68}H600`) + times(7, (rung) => `M${108 + rung * 64} 700V750`);
  const body =
    box(0, 0, 600, 750, down(mix(border, LIGHT, 0.2), border)) +
    line(joints(300, 300, 250, 430, 12) + rungs, INK, 5) +
    clip(opening, glass + glow(300, 340, 300, LIGHT, 0.3)) +
    line(opening, INK, 9);
  return { width: 600, height: 750, body };
}

export function sunriseGlass(): Picture {
  return leaded(
    sunburst(300, 420, [
      [DUSK, mix(DUSK, MIST, 0.3)],
      [ROSE, TERRACOTTA, PEACH],
      [GOLD, PEACH],
    ]) +
      pane(ring(300, 420, 82), LIGHT) +
      pane('M0 460Q140 410 300 490T600 520V750H0Z', OCHRE) +
      pane('M0 620Q260 560 380 490T600 450V750H0Z', OLIVE) +
      pane('M0 550Q160 520 320 600T600 620V750H0Z', SAGE) +
      pane('M100 750Q380 600 600 590V750Z', mix(SAGE, INK, 0.4)),
    CLAY,
  );
}

export function oliveGlass(): Picture {
  const blade = 'M0 0C-52-40-46-120 0-170C46-120 52-40 0 0Z';
  const leaves = times(6, (index) =>
    place(
      300,
      610 - Math.floor(index / 2) * 105,
      1.1 - Math.floor(index / 2) * 0.12,
      pane(blade, cycle([SAGE, OLIVE, OLIVE, SAGE], index)) + line('M0 0V-120', INK, 3),
      index % 2 ? 54 : -54,
    ),
  );
  return leaded(
    sunburst(300, 300, [
      [TERRACOTTA, ROSE],
      [GOLD, PEACH],
      [LIGHT, SAND],
    ]) +
      pane('M0 670Q300 590 600 670V750H0Z', DUSK) +
      line('M300 710V340', INK, 9) +
      leaves +
      place(300, 360, 0.95, pane(blade, SAGE) + line('M0 0V-120', INK, 3)),
    SAGE,
  );
}
