import { loadFilm, loadImage, releaseFilm, releaseImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { lastPlace, moveRow } from '#platform/database/ordering.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { line, required } from '#platform/input.ts';
import { inLanguage, optionalTranslation, translation, type GivenTranslation } from '#platform/text/translation.ts';
import { HeroSlide, type StarterFilm } from '../entities/hero-slide.ts';
import { contentErrors } from '../errors.ts';
import { readContent } from './read-content.ts';
import { checkUpload } from './uploads.ts';

const MOST_SLIDES = 8;

interface OwnFilmInput {
  filmId: string;
  posterId?: string | null;
}

interface HeroSlideInput {
  title?: GivenTranslation;
  detail?: GivenTranslation;
  starterFilm?: StarterFilm | null;
  ownFilm?: OwnFilmInput | null;
  publishing?: GivenPublishing | null;
}

async function readSlide(tx: Context, input: HeroSlideInput): Promise<Partial<HeroSlide>> {
  const changes = await readContent<HeroSlide, HeroSlideInput>(tx, input, {
    title: translation(line(60)),
    detail: optionalTranslation(line(120)),
    starterFilm: required,
  });
  if (input.ownFilm === undefined) return changes;
  const { filmId = null, posterId = null } = input.ownFilm ?? {};
  if (filmId && !posterId) throw contentErrors.POSTER_REQUIRED('ownFilm.posterId');
  await checkUpload(tx, loadFilm, 'ownFilm.filmId', filmId);
  await checkUpload(tx, loadImage, 'ownFilm.posterId', posterId);
  return { ...changes, filmId, posterId };
}

const auditName = ({ title }: HeroSlide): string => inLanguage(title, 'en');

export function addHeroSlide(ctx: Context, input: HeroSlideInput): Promise<HeroSlide> {
  return inTransaction(ctx, async (tx) => {
    const details = await readSlide(tx, { ...input, title: input.title ?? null, detail: input.detail ?? null });
    const position = await lastPlace(tx, HeroSlide, MOST_SLIDES);
    const slide = await tx.db.save(HeroSlide, { publishAt: tx.now, starterFilm: 'sunday', ...details, position });
    await audit(tx, auditName(slide));
    return slide;
  });
}

export function updateHeroSlide(
  ctx: Context,
  id: string,
  input: HeroSlideInput,
  version?: number | null,
): Promise<HeroSlide> {
  return inTransaction(ctx, async (tx) => {
    const { before, after } = await saveContent(tx, HeroSlide, { id, version, changes: await readSlide(tx, input) });
    if (before.filmId !== after.filmId) await releaseFilm(tx, before.filmId);
    if (before.posterId !== after.posterId) await releaseImage(tx, before.posterId);
    await audit(tx, auditName(after));
    return after;
  });
}

export function moveHeroSlide(ctx: Context, id: string, position: number): Promise<void> {
  return inTransaction(ctx, async (tx) => audit(tx, auditName(await moveRow(tx, HeroSlide, id, position))));
}

export function deleteHeroSlide(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const slide = await lockForEdit(tx, HeroSlide, { id });
    await tx.db.delete(HeroSlide, { id });
    await releaseFilm(tx, slide.filmId);
    await releaseImage(tx, slide.posterId);
    await audit(tx, auditName(slide));
  });
}
