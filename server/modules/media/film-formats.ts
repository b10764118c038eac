import type { FilmFormat } from './entities/film.ts';
import { mediaErrors } from './errors.ts';
import type { NamedFile } from './upload.ts';

type Verdict = 'playable' | 'unplayable' | 'other';

interface Box {
  type: string;
  whole: Buffer;
  body: Buffer;
}

const MP4_CODECS = ['avc1', 'avc3', 'vp09', 'av01'];
const WEBM_CODECS = ['V_VP8', 'V_VP9', 'V_AV1'];
const EBML_SIGNATURE = Buffer.from('1a45dfa3', 'hex');
const WEBM_CLUSTER = Buffer.from('1f43b675', 'hex');
const MOST_BOXES = 20_000;

/** An MP4 is a tree of boxes, each led by its size and type. None, unless they fill the bytes exactly. */
function boxesIn(bytes: Buffer): Box[] {
  const boxes: Box[] = [];
  for (let start = 0; start < bytes.length;) {
    const rest = bytes.subarray(start);
    const header = rest.length >= 8 && rest.readUInt32BE() === 1 ? 16 : 8;
    if (rest.length < header || boxes.length === MOST_BOXES) return [];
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

function boxesAt(bytes: Buffer, [type, ...below]: string[]): Box[] {
  const boxes = boxesIn(bytes).filter((box) => box.type === type);
  return below.length > 0 ? boxes.flatMap(({ body }) => boxesAt(body, below)) : boxes;
}

function judgeMp4(bytes: Buffer): Verdict {
  const codecs = boxesAt(bytes, ['moov', 'trak', 'mdia'])
    .filter(({ body }) => boxesAt(body, ['hdlr'])[0]?.body.toString('latin1', 8, 12) === 'vide')
    .flatMap(({ body }) => boxesAt(body, ['minf', 'stbl', 'stsd']))
    .map(({ body }) => body.toString('latin1', 12, 16));
  if (!codecs[0] || boxesAt(bytes, ['mdat']).length === 0) return 'other';
  return MP4_CODECS.includes(codecs[0]) && bytes.toString('latin1', 8, 12) !== 'qt  ' ? 'playable' : 'unplayable';
}

function judgeWebm(bytes: Buffer): Verdict {
  const header = bytes.subarray(0, Math.max(0, bytes.indexOf(WEBM_CLUSTER)));
  if (!header.includes('V_')) return 'other';
  const isWebm = header.subarray(0, 64).includes('webm');
  return isWebm && WEBM_CODECS.some((codec) => header.includes(codec)) ? 'playable' : 'unplayable';
}

/** Phones note where a film was taken in these boxes. Blanking them in place keeps every offset true. */
function blankNotes(bytes: Buffer): void {
  const paths = ['udta', 'meta'].flatMap((type) => [
    ['moov', type],
    ['moov', 'trak', type],
  ]);
  for (const { whole, body } of paths.flatMap((path) => boxesAt(bytes, path))) {
    whole.write('free', 4, 'latin1');
    body.fill(0);
  }
}

/** Goes by content, whatever the file is called. The film is not decoded. */
export function preparedFilm({ name, bytes }: NamedFile): { format: FilmFormat; bytes: Buffer } {
  const format = bytes.subarray(0, 4).equals(EBML_SIGNATURE) ? 'webm' : 'mp4';
  const verdict = format === 'webm' ? judgeWebm(bytes) : judgeMp4(bytes);
  if (verdict === 'other') throw mediaErrors.NOT_A_FILM('file', { name });
  if (verdict === 'unplayable') throw mediaErrors.FILM_NOT_PLAYABLE('file', { name });
  if (format === 'mp4') blankNotes(bytes);
  return { format, bytes };
}
