import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { loaderById, type Loader } from '#platform/database/loaders.ts';
import { streamOf, type FileKind } from '#platform/files/upload.ts';
import { Film } from '../entities/film.ts';
import { preparedFilm } from '../film-formats.ts';
import { signedUnlessPublic } from '../signed-urls.ts';
import { decodeUpload, type FileUpload } from '../upload.ts';
import { keepFile, removalWhenUnused, type Removal } from './stored-files.ts';

/** It plays by itself on visitors' phones, at their expense. */
export const FILM_FILE: FileKind = { megabytes: 50 };

export const loadFilm: Loader<Film | null> = loaderById(Film);

const filmKey = ({ id, format }: Pick<Film, 'id' | 'format'>): string => `films/${id}/film.${format}`;

export const filmPath = async (ctx: Context, film: Film): Promise<string> =>
  `/media/${filmKey(film)}${await signedUnlessPublic(ctx, film.id)}`;

export const filmRemoval: Removal = removalWhenUnused('film-remove-if-unused', Film, 'films');

/** Call in the transaction that stops using a film. */
export const releaseFilm: Removal['release'] = filmRemoval.release;

export async function uploadFilm(ctx: Context, upload: FileUpload): Promise<Film> {
  const format = await decodeUpload(ctx, upload, async (file) => {
    const prepared = await preparedFilm(file);
    await upload.overwrite(prepared.bytes);
    return prepared.format;
  });
  const film = { id: await filmRemoval.newId(ctx), format };
  await keepFile(ctx, filmKey(film), streamOf(upload));
  await audit(ctx, upload.name);
  return ctx.db.save(Film, film);
}
