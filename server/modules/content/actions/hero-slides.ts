import { line } from '#platform/input.ts';
import { optionalTranslation, translation } from '#platform/text/translation.ts';
import { HeroSlide, type StarterFilm } from '../entities/hero-slide.ts';
import { contentErrors } from '../errors.ts';
import { contentActions } from './content-actions.ts';
import { checkUpload, FILM, IMAGE } from './uploads.ts';

function ownFilm(given?: { filmId: string; posterId?: string | null } | null): Pick<HeroSlide, 'filmId' | 'posterId'> {
  const { filmId = null, posterId = null } = given ?? {};
  if (filmId && !posterId) throw contentErrors.POSTER_REQUIRED('posterId');
  return { filmId, posterId };
}

export const heroSlideActions = contentActions(HeroSlide, {
  validators: () => ({
    title: translation(line(60)),
    detail: optionalTranslation(line(120)),
    starterFilm: (given?: StarterFilm | null) => given ?? 'sunday',
    ownFilm,
  }),
  files: { filmId: FILM, posterId: IMAGE },
  mostRows: 8,
  async columns(tx, values) {
    await checkUpload(tx, FILM.load, 'ownFilm.filmId', values.ownFilm?.filmId);
    await checkUpload(tx, IMAGE.load, 'ownFilm.posterId', values.ownFilm?.posterId);
    return values.ownFilm ?? {};
  },
});
