import type { FilmFormat } from './entities/film.ts';
import { mediaErrors } from './errors.ts';
import { extensionFor, type NamedFile } from './upload.ts';

type Verdict = 'playable' | 'unplayable' | 'other';

interface Box {
  type: string;
  whole: Buffer;
  body: Buffer;
}

const MP4_CODECS = ['avc1', 'avc3', 'vp09', 'av01'];
const WEBM_CODECS = ['V_VP8', 'V_VP9', 'V_AV1'];
const WEBM_CLUSTER = Buffer.from('1f43b675', 'hex');
const LONGEST_WEBM_HEADER = 1024 * 1024;
/** A film in fragments has many at the top. Below, there are a few, and their numbers multiply. */
const MOST_BOXES = { top: 20_000, inside: 40 };

/**
 * An MP4 is a tree of boxes, each led by its size and type. None, unless they fill the bytes exactly.
 * Not mp4box, which makes an object for every sample that a file claims: 600 MB for a film of 2 kB.
 */
function boxesIn(bytes: Buffer, most: number): Box[] {
  const boxes: Box[] = [];
  for (let start = 0; start < bytes.length;) {
    const rest = bytes.subarray(start);
    const header = rest.length >= 8 && rest.readUInt32BE() === 1 ? 16 : 8;
    if (boxes.length === most) throw new RangeError('No film has so many boxes');
    if (rest.length < header) return [];
    const size = header === 16 ? Number(rest.readBigUInt64BE(8)) : rest.readUInt32BE() || rest.length;
    if (size < header || size > rest.length) return [];
    boxes.push({
      type: rest.toString('latin1', 4, 8),
      whole: rest.subarray(0, size),
      body: rest.subarray(header, size),
    });
    start += size;
  }
  return boxes;
}

const boxesNamed = (box: Box | undefined, type: string): Box[] =>
  box ? boxesIn(box.body, MOST_BOXES.inside).filter((inner) => inner.type === type) : [];

const boxAt = (box: Box | undefined, path: string[]): Box | undefined =>
  path.reduce((outer, type) => boxesNamed(outer, type)[0], box);

/** Phones store a film's location in these boxes. Blanking them in place keeps every offset valid. */
function blankNotes(box: Box): void {
  for (const { whole, body } of [...boxesNamed(box, 'udta'), ...boxesNamed(box, 'meta')]) {
    whole.write('free', 4, 'latin1');
    body.fill(0);
  }
}

function prepareMp4(bytes: Buffer): Verdict {
  const top = boxesIn(bytes, MOST_BOXES.top);
  const [movie, another] = top.filter(({ type }) => type === 'moov');
  const tracks = boxesNamed(movie, 'trak');
  const video = tracks.find((track) => boxAt(track, ['mdia', 'hdlr'])?.body.toString('latin1', 8, 12) === 'vide');
  const codec = boxAt(video, ['mdia', 'minf', 'stbl', 'stsd'])?.body.toString('latin1', 12, 16);
  if (!movie || another || !codec || !top.some(({ type }) => type === 'mdat')) return 'other';
  [movie, ...tracks].forEach(blankNotes);
  return MP4_CODECS.includes(codec) ? 'playable' : 'unplayable';
}

function judgeWebm(bytes: Buffer): Verdict {
  const header = bytes.subarray(0, Math.max(0, bytes.subarray(0, LONGEST_WEBM_HEADER).indexOf(WEBM_CLUSTER)));
  if (!header.includes('V_')) return 'other';
  return WEBM_CODECS.some((codec) => header.includes(codec)) ? 'playable' : 'unplayable';
}

function verdictOn(bytes: Buffer, format: FilmFormat): Verdict {
  try {
    return format === 'webm' ? judgeWebm(bytes) : prepareMp4(bytes);
  } catch (error) {
    if (error instanceof RangeError) return 'other';
    throw error;
  }
}

/** Goes by content, whatever the file is called. The film is not decoded. */
export async function preparedFilm({ name, bytes }: NamedFile): Promise<{ format: FilmFormat; bytes: Buffer }> {
  const ext = await extensionFor(bytes);
  const format = ext === 'webm' || ext === 'mkv' ? 'webm' : 'mp4';
  const verdict = verdictOn(bytes, format);
  if (verdict === 'other') throw mediaErrors.NOT_A_FILM('file', { name });
  if (verdict === 'unplayable' || ext === 'mov' || ext === 'mkv') throw mediaErrors.FILM_NOT_PLAYABLE('file', { name });
  return { format, bytes };
}
