import { lilies, luminarias, papelPicado } from './gallery/celebration.ts';
import { panDulce, potluck } from './gallery/fellowship.ts';
import { foodBoxes, garden } from './gallery/outreach.ts';
import { baptismRiver, candles, guitarAndHymnal } from './gallery/worship.ts';
import { campfire, kites } from './gallery/youth.ts';
import { raster, saveWebp } from './output.ts';

// Their titles and categories are in assets/samples/photos/index.json.
const PICTURES = {
  'evening-candles': candles,
  'guitar-and-hymnal': guitarAndHymnal,
  'baptism-river': baptismRiver,
  'coffee-and-pan-dulce': panDulce,
  'potluck-table': potluck,
  'food-boxes': foodBoxes,
  'community-garden': garden,
  kites,
  campfire,
  'papel-picado': papelPicado,
  'easter-lilies': lilies,
  luminarias,
};

export async function renderGallery(): Promise<void> {
  for (const [slug, draw] of Object.entries(PICTURES))
    await saveWebp(`assets/samples/photos/${slug}.webp`, raster(draw(), 1.4), 70_000);
}
