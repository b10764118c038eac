import type { Readable } from 'node:stream';
import type { IFormat } from 'music-metadata';
import type { Audio, AudioFormat } from './entities/audio.ts';

function formatOf({ container = '', codec = '', hasVideo }: IFormat): AudioFormat | undefined {
  if (hasVideo) return undefined;
  if (container === 'MPEG' && codec.endsWith('Layer 3')) return 'mp3';
  return codec === 'MPEG-4/AAC' ? 'm4a' : undefined;
}

/** Goes by content, whatever the file is called. Only what every browser and podcast app plays is recognised. */
export async function audioFacts(
  content: Readable,
  size: number,
): Promise<Pick<Audio, 'format' | 'seconds'> | undefined> {
  const { parseStream } = await import('music-metadata');
  const read = await parseStream(content, { size }, { duration: true, skipCovers: true }).catch(() => undefined);
  content.destroy();
  const format = read && formatOf(read.format);
  const seconds = Math.round(read?.format.duration ?? 0);
  return format && seconds > 0 && seconds < 2 ** 31 ? { format, seconds } : undefined;
}
