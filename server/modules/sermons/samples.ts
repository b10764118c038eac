import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Temporal } from 'temporal-polyfill';
import { churchDetails } from '#modules/church';
import { storeAudio, storeImages } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { packageRoot } from '#platform/package-root.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { addSermon, sermonActions, type NewSermon } from './actions/sermons.ts';
import { Series } from './entities/series.ts';

const FOLDER = join(packageRoot, 'assets/samples/sermons');
const SAMPLE = { isSample: true };

interface Listing {
  series: Pick<Series, 'title' | 'description'>[];
  sermons: (Omit<NewSermon, 'day'> & { file: string; series?: number; weeksAgo: number })[];
}

export async function seedSermons(tx: Context): Promise<void> {
  const listing = JSON.parse(await readFile(join(FOLDER, 'index.json'), 'utf8')) as Listing;
  const series = await tx.db.save(
    Series,
    listing.series.map((details) => ({ ...details, ...SAMPLE })),
  );
  const files = listing.sermons.map(async ({ file }) => ({ name: file, bytes: await readFile(join(FOLDER, file)) }));
  const images = await storeImages(tx, await Promise.all(files));
  const today = Temporal.PlainDate.from(dayAt(tx.now, (await churchDetails(tx)).timeZone));
  for (const [index, { file: _, series: number = -1, weeksAgo, ...details }] of listing.sermons.entries()) {
    // A copy each, since no two episodes of a podcast may share an address.
    const audio = await storeAudio(tx, { name: 'music.mp3', bytes: await readFile(join(FOLDER, 'music.mp3')) });
    const day = today.subtract({ days: today.dayOfWeek, weeks: weeksAgo }).toString();
    await addSermon(tx, {
      ...details,
      ...SAMPLE,
      day,
      seriesId: series[number]?.id,
      imageId: images[index]?.id,
      audioId: audio.id,
    });
  }
}

const sampleSermons = sermonActions.samples({ en: 'Sermons', es: 'Sermones' });

export const samples: SampleSet[] = [
  {
    ...sampleSermons,
    async remove(tx) {
      const count = await sampleSermons.remove(tx);
      // A sample series that holds a real sermon has become real.
      await tx.db.query(
        'DELETE FROM sermon_series s WHERE is_sample AND NOT EXISTS (SELECT FROM sermon WHERE series_id = s.id)',
      );
      await tx.db.update(Series, SAMPLE, { isSample: false });
      return count;
    },
  },
];
