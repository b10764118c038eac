import type { Readable } from 'node:stream';
import { audit } from '../../../platform/audit.ts';
import type { Context } from '../../../platform/context.ts';
import { loaderById, type Loader } from '../../../platform/loaders.ts';
import { audioFacts } from '../audio-formats.ts';
import { Audio } from '../entities/audio.ts';
import { mediaErrors } from '../errors.ts';
import type { FileUpload } from '../upload.ts';
import { keepFile } from './keep-file.ts';
import { removalWhenUnused, type Removal } from './removal.ts';

const AUDIO_MEGABYTES = 300;

export const loadAudio: Loader<Audio | null> = loaderById(Audio);

export const audioKey = ({ id, format }: Pick<Audio, 'id' | 'format'>): string => `audio/${id}/audio.${format}`;

export const audioRemoval: Removal = removalWhenUnused('audio-remove-if-unused', Audio, 'audio');

/** Call in the transaction that stops using a recording. */
export const releaseAudio: Removal['release'] = audioRemoval.release;

async function sizeOf(content: Readable, name: string): Promise<number> {
  let size = 0;
  for await (const { length } of content as AsyncIterable<Buffer>) {
    size += length;
    if (size > AUDIO_MEGABYTES * 1024 * 1024) {
      throw mediaErrors.FILE_TOO_LARGE('file', { name, megabytes: AUDIO_MEGABYTES });
    }
  }
  return size;
}

/** Reads the file three times rather than hold it in memory. If nothing refers to it a day later, it is removed. */
export async function storeAudio(ctx: Context, name: string, open: () => Readable): Promise<Audio> {
  const size = await sizeOf(open(), name);
  const facts = await audioFacts(open(), size);
  if (!facts) throw mediaErrors.NOT_AUDIO('file', { name });
  const audio = { ...facts, size, id: await audioRemoval.newId(ctx) };
  await keepFile(ctx, audioKey(audio), open());
  return ctx.db.save(Audio, audio);
}

export async function uploadAudio(ctx: Context, upload: FileUpload): Promise<Audio> {
  const { filename, createReadStream } = await upload;
  const name = filename.slice(0, 200);
  const audio = await storeAudio(ctx, name, () => createReadStream());
  await audit(ctx, name);
  return audio;
}
