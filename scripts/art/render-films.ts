import { copyFile, mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { encodeFilm, projector } from './encode-film.ts';
import { byop } from './films/byop.ts';
import { HEIGHT, WIDTH } from './films/film.ts';
import { pumpkins } from './films/pumpkins.ts';
import { study } from './films/study.ts';
import { sunday } from './films/sunday.ts';
import { saveWebp } from './output.ts';

const FILMS = Object.entries({ sunday, byop, pumpkins, study });
const FOLDER = 'client/public/art/hero';
const MAX_FILM_BYTES = 400_000;

export async function renderPosters(): Promise<void> {
  for (const [name, draw] of FILMS) {
    const frameAt = await projector(draw());
    await saveWebp(
      `${FOLDER}/${name}.webp`,
      sharp(await frameAt(0), { raw: { width: WIDTH, height: HEIGHT, channels: 4 } }),
      40_000,
    );
  }
}

export async function renderFilms(): Promise<void> {
  // A film replaces the old one only once it is whole and within its limit.
  const drafts = await mkdtemp(join(tmpdir(), 'first-faith-art-'));
  try {
    for (const [name, draw] of FILMS) {
      const draft = join(drafts, `${name}.mp4`);
      await encodeFilm(draw(), draft);
      const { size } = await stat(draft);
      if (size >= MAX_FILM_BYTES) throw new Error(`${name}.mp4 is ${size} bytes; the limit is ${MAX_FILM_BYTES}`);
      await copyFile(draft, `${FOLDER}/${name}.mp4`);
      console.log(`${FOLDER}/${name}.mp4 ${(size / 1000).toFixed(1)} kB`);
    }
  } finally {
    await rm(drafts, { recursive: true });
  }
}
