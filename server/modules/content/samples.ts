import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { churchDetails } from '#modules/church';
import { storeImages } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { packageRoot } from '#platform/package-root.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { heroSlideActions } from './actions/hero-slides.ts';
import { photoActions } from './actions/photos.ts';
import { HeroSlide } from './entities/hero-slide.ts';
import { Photo } from './entities/photo.ts';

const PHOTO_FOLDER = join(packageRoot, 'assets/samples/photos');
const DAY_MS = 24 * 60 * 60_000;
const SAMPLE = { isSample: true };

type ListedPhoto = Pick<Photo, 'category' | 'title' | 'description'> & { file: string };

const SLIDES: Pick<HeroSlide, 'starterFilm' | 'title' | 'detail'>[] = [
  {
    starterFilm: 'sunday',
    title: { en: 'Sunday service', es: 'Servicio dominical' },
    detail: { en: 'There is a seat for you this week.', es: 'Esta semana hay un lugar para usted.' },
  },
  {
    starterFilm: 'byop',
    title: { en: 'BYOP: bring your own plate', es: 'BYOP: traiga su propio plato' },
    detail: { en: 'One long table, and room for more.', es: 'Una mesa larga, con lugar para todos.' },
  },
  {
    starterFilm: 'pumpkins',
    title: { en: 'Pumpkin patch', es: 'Huerto de calabazas' },
    detail: { en: 'An afternoon for the whole family.', es: 'Una tarde para toda la familia.' },
  },
  {
    starterFilm: 'study',
    title: { en: 'Wednesday night Bible study', es: 'Estudio bíblico del miércoles' },
    detail: { en: 'Bring your questions.', es: 'Traiga sus preguntas.' },
  },
];

async function seedPhotos(tx: Context): Promise<void> {
  const listed = JSON.parse(await readFile(join(PHOTO_FOLDER, 'index.json'), 'utf8')) as ListedPhoto[];
  const files = listed.map(async ({ file }) => ({ name: file, bytes: await readFile(join(PHOTO_FOLDER, file)) }));
  const images = await storeImages(tx, await Promise.all(files));
  const { timeZone } = await churchDetails(tx);
  const photos = listed.map(({ file: _, ...details }, index) => {
    const taken = new Date(tx.now.getTime() - (2 + 5 * index) * DAY_MS);
    const dates = { eventDate: dayAt(taken, timeZone), createdAt: taken, publishAt: taken };
    return { ...details, ...dates, ...SAMPLE, imageId: images[index]?.id };
  });
  await tx.db.insert(Photo, photos);
}

export async function seedSamples(tx: Context): Promise<void> {
  await tx.db.insert(
    HeroSlide,
    SLIDES.map((slide, position) => ({ ...slide, ...SAMPLE, position, publishAt: tx.now })),
  );
  await seedPhotos(tx);
}

export const samples: SampleSet[] = [
  photoActions.samples({ en: 'Photos', es: 'Fotos' }),
  heroSlideActions.samples({ en: 'Home page announcements', es: 'Anuncios de la portada' }),
];
