import { Readable } from 'node:stream';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { loaderById, type Loader } from '#platform/database/loaders.ts';
import { inTurn } from '#platform/files/turns.ts';
import { streamOf, type FileKind } from '#platform/files/upload.ts';
import { audioFacts, checkAudio, watchBoxes } from '../audio-formats.ts';
import { Audio } from '../entities/audio.ts';
import { mediaErrors } from '../errors.ts';
import type { FileUpload, NamedFile } from '../upload.ts';
import { keepFile, removalWhenUnused, type Removal } from './stored-files.ts';

export const AUDIO_FILE: FileKind = { megabytes: 300, watch: watchBoxes };

export const loadAudio: Loader<Audio | null> = loaderById(Audio);

export const audioKey = ({ id, format }: Pick<Audio, 'id' | 'format'>): string => `audio/${id}/audio.${format}`;

export const audioRemoval: Removal = removalWhenUnused('audio-remove-if-unused', Audio, 'audio');

/** Call in the transaction that stops using a recording. */
export const releaseAudio: Removal['release'] = audioRemoval.release;

/** If nothing refers to it a day later, it is removed. */
async function keep(
  ctx: Context,
  facts: Pick<Audio, 'format' | 'seconds' | 'size'>,
  content: Buffer | Readable,
): Promise<Audio> {
  const audio = { ...facts, id: await audioRemoval.newId(ctx) };
  await keepFile(ctx, audioKey(audio), content);
  return ctx.db.save(Audio, audio);
}

/** For one of the program's own recordings, which are small. */
export async function storeAudio(ctx: Context, { name, bytes }: NamedFile): Promise<Audio> {
  const facts = await audioFacts(Readable.from([bytes], { objectMode: false }), bytes.length);
  if (!facts) throw mediaErrors.NOT_AUDIO('file', { name });
  return keep(ctx, { ...facts, size: bytes.length }, bytes);
}

export async function uploadAudio(ctx: Context, upload: FileUpload): Promise<Audio> {
  const { name, fd, size } = upload;
  const facts = await inTurn(ctx.actor, () => checkAudio({ fd, size }));
  if (!facts) throw mediaErrors.NOT_AUDIO('file', { name });
  const audio = await keep(ctx, { ...facts, size }, streamOf(upload));
  await audit(ctx, name);
  return audio;
}
