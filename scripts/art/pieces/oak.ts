import { mix } from '../palette.ts';
import { down, each, line, place, ring, seeded, shape, times, TURN, type Random } from '../svg.ts';

type Bough = readonly [x: number, y: number, reach: number];

const FAR: readonly Bough[] = [
  [-150, -300, 85],
  [-30, -345, 90],
  [100, -325, 90],
  [195, -255, 75],
  [-225, -220, 70],
  [20, -270, 95],
  [-110, -235, 70],
  [140, -215, 60],
];
const NEAR: readonly Bough[] = [
  [-55, -368, 66],
  [55, -362, 62],
  [-150, -322, 62],
  [150, -305, 70],
  [-20, -305, 66],
  [-215, -255, 64],
  [228, -232, 60],
  [85, -258, 56],
  [-112, -255, 52],
  [-262, -180, 50],
  [268, -168, 44],
  [-175, -188, 38],
  [178, -178, 36],
  [-62, -228, 44],
  [4, -246, 46],
  [92, -212, 40],
];

const TRUNK =
  'M-56 4Q-24-8-24-60Q-22-98-48-116Q-80-136-124-136Q-170-140-250-178Q-170-152-124-151Q-84-152-50-140Q-78-176-84-210L-130-270L-74-218Q-58-176-16-144Q-2-190-18-230L-24-310L-4-234Q18-196 16-142Q52-164 66-200L84-270L80-198Q74-166 56-144Q100-146 136-170L220-228L146-164L250-166L132-154Q96-126 48-118Q24-100 26-58Q28-10 62 4Q0 12-56 4Z';

function foliage([x, y, reach]: Bough, top: string, bottom: string, random: Random): string {
  const leaves = times(130, () => {
    const [angle, out] = [random(0, TURN), Math.sqrt(random(0, 1))];
    const rise = Math.sin(angle) < 0 ? 0.56 : 0.3;
    const size = (1.25 - out) * reach * 0.26 + random(0, 2);
    return ring(
      x + Math.cos(angle) * out * reach * 1.05,
      y + Math.sin(angle) * out * reach * rise,
      size * 1.25,
      size * 0.85,
    );
  });
  return shape(leaves, down(top, bottom));
}

/** A valley oak about 620 wide and 410 tall at scale 1, standing on (x, y). */
export function oak(x: number, y: number, scale: number, shade: string, lit: string, bark: string): string {
  const random = seeded(5);
  return place(
    x,
    y,
    scale,
    each(FAR, (bough) => foliage(bough, mix(shade, lit, 0.2), shade, random)) +
      shape(TRUNK, bark) +
      line('M36-6Q16-30 18-70Q18-104 44-126M-4-10Q-8-60-2-110M-16-92Q-26-116-56-128', mix(bark, lit, 0.22), 2.5) +
      each(NEAR, (bough) => foliage(bough, mix(shade, lit, 0.7 + bough[0] / 950), mix(shade, lit, 0.14), random)),
  );
}

export function cypress(x: number, y: number, height: number, shade: string, lit: string): string {
  return place(
    x,
    y,
    height / 100,
    shape('M0-100C9-80 16-30 8 0H-8C-16-30-9-80 0-100Z', shade) +
      shape('M0-100C9-80 16-30 8 0H3Q7-50 0-100Z', lit, 0.55),
  );
}
