import { IsNull } from 'typeorm';
import { filmPath, imagePath, loadFilm, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { HeroSlide } from '../entities/hero-slide.ts';
import { Leader } from '../entities/leader.ts';

const IN_ORDER = { position: 'ASC' } as const;
const WIDEST_POSTER = 1600;

export function publishedLeaders({ db, now }: Context): Promise<Leader[]> {
  return db.find(Leader, { where: publishedBy(now), order: IN_ORDER });
}

export function allLeaders({ db }: Context): Promise<Leader[]> {
  return db.find(Leader, { order: IN_ORDER });
}

export function countUnnamedLeaders({ db, now }: Context): Promise<number> {
  return db.countBy(Leader, { ...publishedBy(now), name: IsNull() });
}

export function publishedHeroSlides({ db, now }: Context): Promise<HeroSlide[]> {
  return db.find(HeroSlide, { where: publishedBy(now), order: IN_ORDER });
}

export function allHeroSlides({ db }: Context): Promise<HeroSlide[]> {
  return db.find(HeroSlide, { order: IN_ORDER });
}

export async function slideFilmPath(ctx: Context, { filmId, starterFilm }: HeroSlide): Promise<string> {
  const film = filmId && (await loadFilm(ctx, filmId));
  return film ? filmPath(ctx, film) : `/art/hero/${starterFilm}.mp4`;
}

export async function slidePosterPath(ctx: Context, { posterId, starterFilm }: HeroSlide): Promise<string> {
  const poster = posterId && (await loadImage(ctx, posterId));
  return poster ? imagePath(ctx, poster.id, Math.min(poster.width, WIDEST_POSTER)) : `/art/hero/${starterFilm}.webp`;
}
