// Draws the starter art. From the project's root: npx tsx scripts/art/render.ts [group ...]. The results are committed;
// only the `films` and `music` groups need ffmpeg.
import { renderFishFryAndClass } from './fish-fry-and-class.ts';
import { renderEvents } from './render-events.ts';
import { renderFilms, renderPosters } from './render-films.ts';
import { renderGallery } from './render-gallery.ts';
import { renderGroups } from './render-groups.ts';
import { renderSermonMusic, renderSermons } from './render-sermons.ts';
import { renderBrand, renderFeatures } from './render-stills.ts';
import { renderStore } from './render-store.ts';
import { renderStudies } from './render-studies.ts';

const groups = new Map([
  ['posters', renderPosters],
  ['features', renderFeatures],
  ['brand', renderBrand],
  ['studies', renderStudies],
  ['gallery', renderGallery],
  ['groups', renderGroups],
  ['store', renderStore],
  ['events', renderEvents],
  ['fish-fry-and-class', renderFishFryAndClass],
  ['films', renderFilms],
  ['sermons', renderSermons],
  ['music', renderSermonMusic],
]);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : groups.keys()) {
  const render = groups.get(name);
  if (!render) throw new Error(`Unknown group "${name}". Choose from: ${[...groups.keys()].join(', ')}`);
  await render();
}
