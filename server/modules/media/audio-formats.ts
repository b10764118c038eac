import type { Readable } from 'node:stream';
import type { IFormat } from 'music-metadata';
import type { ITokenizer } from 'strtok3/core';
import { UserError } from '#platform/errors.ts';
import { decodingErrors } from '#platform/files/errors.ts';
import { inThread } from '#platform/files/thread.ts';
import { MEGABYTE, streamOf, type OpenFile, type Watcher } from '#platform/files/upload.ts';
import type { Audio, AudioFormat } from './entities/audio.ts';

type AudioFacts = Pick<Audio, 'format' | 'seconds'>;

/** Five hours of AAC have 4 MB of tables. */
const MOST_TOKEN_BYTES = 16 * MEGABYTE;
const BYTES_PER_TOKEN = 100;

const boxType = (name: string): number => Buffer.from(name).readUInt32BE();
const [FILE_TYPE, MOVIE] = [boxType('ftyp'), boxType('moov')];
const CONTAINERS = ['moov', 'trak', 'mdia', 'minf', 'stbl', 'udta'].map(boxType);
const LONGEST_HEADER = 16;

function formatOf({ container = '', codec = '', hasVideo }: IFormat): AudioFormat | undefined {
  if (hasVideo) return undefined;
  if (container === 'MPEG' && codec.endsWith('Layer 3')) return 'mp3';
  return codec === 'MPEG-4/AAC' ? 'm4a' : undefined;
}

/** The MP4 parser keeps what it reads as a token: tables, tags and the list of boxes. It skips the sound. */
function limitTokens(tokenizer: ITokenizer): void {
  const readToken = tokenizer.readToken.bind(tokenizer);
  let left = MOST_TOKEN_BYTES;
  tokenizer.readToken = (token, position) => {
    if ((left -= token.len + BYTES_PER_TOKEN) < 0) throw decodingErrors.FILE_TOO_HEAVY('file');
    return readToken(token, position);
  };
}

/** Counts an M4A's boxes as they arrive, from their headers alone. Its tables and tags are all in `moov`. */
export function watchBoxes(): Watcher {
  let [received, next, movieEnd, left] = [0, 0, 0, MOST_TOKEN_BYTES];
  let tail = Buffer.alloc(0);
  return (piece) => {
    const start = received - tail.length;
    received += piece.length;
    if (next >= received) return;
    const bytes = Buffer.concat([tail, piece]);
    while (next + LONGEST_HEADER <= received) {
      const at = next - start;
      const [short, type] = [bytes.readUInt32BE(at), bytes.readUInt32BE(at + 4)];
      const size = short === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : short;
      if (size < 8 || (next === 0 && type !== FILE_TYPE)) return void (next = Infinity);
      if (type === MOVIE) movieEnd = next + size;
      const step = CONTAINERS.includes(type) ? (short === 1 ? 16 : 8) : size;
      left -= BYTES_PER_TOKEN + (next < movieEnd ? step : 0);
      if (left < 0) throw decodingErrors.FILE_TOO_HEAVY('file');
      next += step;
    }
    tail = bytes.subarray(-LONGEST_HEADER);
  };
}

/** An MP3's tags may hold a large cover, and nothing that is needed here. */
async function skipTags(tokenizer: ITokenizer): Promise<Buffer> {
  const start = Buffer.alloc(10);
  for (;;) {
    await tokenizer.peekBuffer(start);
    if (start.toString('latin1', 0, 3) !== 'ID3') return start;
    await tokenizer.ignore(start.length + start.subarray(6).reduce((length, byte) => length * 128 + (byte & 127), 0));
  }
}

async function readFormat(content: Readable, size: number): Promise<IFormat | undefined> {
  const [{ parseFromTokenizer }, { fromStream }] = await Promise.all([
    import('music-metadata'),
    import('strtok3/core'),
  ]);
  const tokenizer = fromStream(content, { fileInfo: { size } });
  const start = await skipTags(tokenizer);
  // Named outright, so that no other format's parser is run. An MP3 may have padding before its first frame.
  if (start.toString('latin1', 4, 8) === 'ftyp') tokenizer.fileInfo.mimeType = 'audio/mp4';
  else if (tokenizer.position > 0 || /^(00)*ff[ef]/.test(start.toString('hex')))
    tokenizer.fileInfo.mimeType = 'audio/mpeg';
  else return undefined;
  if (tokenizer.fileInfo.mimeType === 'audio/mp4') limitTokens(tokenizer);
  return (await parseFromTokenizer(tokenizer, { duration: true, skipCovers: true, skipPostHeaders: true })).format;
}

/** Goes by content, whatever the file is called. Only what every browser and podcast app plays is recognised. */
export async function audioFacts(content: Readable, size: number): Promise<AudioFacts | undefined> {
  const read = await readFormat(content, size)
    .catch((error: unknown) => {
      if (error instanceof UserError) throw error;
      return undefined;
    })
    .finally(() => content.destroy());
  const format = read && formatOf(read);
  const seconds = Math.round(read?.duration ?? 0);
  return format && seconds > 0 && seconds < 2 ** 31 ? { format, seconds } : undefined;
}

/** @public The thread finds it by name. */
export const audioFactsOf = (file: OpenFile): Promise<AudioFacts | undefined> => audioFacts(streamOf(file), file.size);

export const checkAudio: typeof audioFactsOf = inThread(import.meta.url, audioFactsOf);
