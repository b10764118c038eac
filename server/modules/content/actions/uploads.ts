import {
  loadAudio,
  loadDocument,
  loadFilm,
  loadImage,
  releaseAudio,
  releaseDocument,
  releaseFilm,
  releaseImage,
} from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Loader } from '#platform/database/loaders.ts';
import { isId, line, optional } from '#platform/input.ts';
import { contentErrors } from '../errors.ts';

export interface FileKind {
  load: Loader<unknown>;
  release: typeof releaseImage;
}

export const IMAGE: FileKind = { load: loadImage, release: releaseImage };
export const FILM: FileKind = { load: loadFilm, release: releaseFilm };
export const AUDIO: FileKind = { load: loadAudio, release: releaseAudio };
export const DOCUMENT: FileKind = { load: loadDocument, release: releaseDocument };

/** Reads the id of another row. Blank clears it. */
export const optionalId = optional(line(40));

/** An upload that nothing used is removed after a day, which a form left open can outlast. */
export async function checkUpload(
  tx: Context,
  load: Loader<unknown>,
  field: string,
  id?: string | null,
): Promise<void> {
  if (typeof id !== 'string') return;
  if (!isId(id) || !(await load(tx, id))) throw contentErrors.UPLOAD_EXPIRED(field);
}
