import { execFileSync } from 'node:child_process';
import { raster, save, saveWebp } from './output.ts';
import { music, SAMPLE_RATE } from './sermons/music.ts';
import { nightHills, pasture, poppyField, stillWater, table, vines } from './sermons/scenes.ts';
import { appIcon } from './stills/brand.ts';

const FOLDER = 'assets/samples/sermons';

// Their titles and notes are in assets/samples/sermons/index.json.
const PICTURES = {
  pasture,
  vines,
  'night-hills': nightHills,
  table,
  'still-water': stillWater,
  'poppy-field': poppyField,
};

export async function renderSermons(): Promise<void> {
  for (const [slug, draw] of Object.entries(PICTURES))
    await saveWebp(`${FOLDER}/${slug}.webp`, raster(draw(), 0.96), 45_000);
  await save(
    'client/public/art/podcast.jpg',
    await raster(appIcon(0.7, 0), 1400 / 64)
      .jpeg({ quality: 88 })
      .toBuffer(),
  );
}

export function renderSermonMusic(): Promise<void> {
  const from = ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-i', '-'];
  const to = ['-b:a', '32k', '-bitexact', '-f', 'mp3', '-'];
  return save(`${FOLDER}/music.mp3`, execFileSync('ffmpeg', ['-v', 'error', ...from, ...to], { input: music() }));
}
