import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import sharp, { type OverlayOptions } from 'sharp';
import { HEIGHT, WIDTH, type Layer } from './films/film.ts';
import { seeded, toSvg } from './svg.ts';

const FRAME_RATE = 60;
const FRAMES = FRAME_RATE * 4;
const raw = { width: WIDTH, height: HEIGHT, channels: 4 } as const;

function rasterise(body: string): Promise<Buffer> {
  return sharp(Buffer.from(toSvg({ width: WIDTH, height: HEIGHT, body })))
    .ensureAlpha()
    .raw()
    .toBuffer();
}

/** Returns a function that gives the RGBA pixels at a time, drawing the still layers only once. */
export async function projector(layers: readonly Layer[]): Promise<(time: number) => Promise<Buffer>> {
  const prepared = await Promise.all(
    layers.map(async (layer) => (typeof layer === 'string' ? rasterise(layer) : layer)),
  );
  return async (time) => {
    const [back, ...rest] = await Promise.all(
      prepared.map(async (layer) => (typeof layer === 'function' ? rasterise(layer(time)) : layer)),
    );
    return sharp(back, { raw })
      .composite(rest.map((input): OverlayOptions => ({ input, raw })))
      .raw()
      .toBuffer();
  };
}

async function* grainyFrames(layers: readonly Layer[]): AsyncGenerator<Uint8ClampedArray> {
  const frameAt = await projector(layers);
  // Grain hides banding in the skies. It stands still, so only the first frame pays for it.
  const random = seeded(1);
  const grain = Int8Array.from({ length: WIDTH * HEIGHT }, () => Math.round(random(-3, 3)));
  for (let frame = 0; frame < FRAMES; frame++) {
    const pixels = new Uint8ClampedArray(await frameAt(frame / FRAMES));
    for (let at = 0; at < pixels.length; at++) pixels[at] = (pixels[at] ?? 0) + (grain[at >> 2] ?? 0);
    yield pixels;
  }
}

export async function encodeFilm(layers: readonly Layer[], file: string): Promise<void> {
  const options = [
    `-y -loglevel error -f rawvideo -pix_fmt rgba -s ${WIDTH}x${HEIGHT} -r ${FRAME_RATE} -i -`,
    '-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1',
    `-c:v libx264 -preset medium -crf 20.5 -g ${FRAMES} -x264-params aq-mode=3:deblock=-1,-1 -an -movflags +faststart`,
  ];
  const ffmpeg = spawn('ffmpeg', [...options.join(' ').split(' '), file], { stdio: ['pipe', 'inherit', 'inherit'] });
  async function* bytes(): AsyncGenerator<Buffer> {
    for await (const pixels of grainyFrames(layers)) yield Buffer.from(pixels.buffer);
  }
  await Promise.all([once(ffmpeg, 'close'), pipeline(bytes(), ffmpeg.stdin)]);
  const status = ffmpeg.exitCode;
  if (status !== 0) throw new Error(`ffmpeg could not write ${file}`);
}
