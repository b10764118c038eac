import { CONTAINERS, IsoBoxReadView, type ParsedBox } from '@svta/cml-iso-bmff';
import type { FilmFormat } from './entities/film.ts';
import { mediaErrors } from './errors.ts';
import { extensionFor, type NamedFile } from './upload.ts';

type Verdict = 'playable' | 'unplayable' | 'other';

const MP4_CODECS = ['avc1', 'avc3', 'vp09', 'av01'];
const WEBM_CODECS = ['V_VP8', 'V_VP9', 'V_AV1'];
const WEBM_CLUSTER = Buffer.from('1f43b675', 'hex');
const LONGEST_WEBM_HEADER = 1024 * 1024;
/** A film in fragments has many at the top. Below, there are a few, and their numbers multiply. */
const MOST_BOXES = { top: 20_000, inside: 40 };

type Box = ParsedBox<{ type: string }>;

/** Left alone, the library would read every box inside a container, however many there are. */
const ONE_LEVEL = { readers: Object.fromEntries(CONTAINERS.map((type) => [type, () => ({ boxes: [] })])) };

function boxesIn(view: IsoBoxReadView, most = MOST_BOXES.inside): Box[] {
  const boxes = view.readBoxes<Box>(most);
  if (view.bytesRemaining !== 0) throw new RangeError('The boxes are cut short, or too many');
  return boxes;
}

const named = (boxes: Box[], type: string): Box[] => boxes.filter((box) => box.type === type);

function inside(boxes: Box[], type: string): Box[] {
  const [box] = named(boxes, type);
  return box ? boxesIn(box.view) : [];
}

/** A handler's type, and a description's first entry, each follow a version and one more word. */
function contentOf(boxes: Box[], type: 'hdlr' | 'stsd'): IsoBoxReadView | undefined {
  const view = named(boxes, type)[0]?.view;
  view?.jump(8);
  return view;
}

function videoCodecOf(track: Box[]): string | undefined {
  const media = inside(track, 'mdia');
  if (contentOf(media, 'hdlr')?.readString(4) !== 'vide') return undefined;
  return contentOf(inside(inside(media, 'minf'), 'stbl'), 'stsd')?.readBoxes<Box>(1)[0]?.type;
}

/** Phones store a film's location in these boxes. Blanking them in place keeps every offset valid. */
function blankNotes(boxes: Box[]): void {
  for (const { view } of [...named(boxes, 'udta'), ...named(boxes, 'meta')]) {
    Buffer.from(view.buffer, view.byteOffset, view.byteLength).fill(0, view.cursor).write('free', 4, 'latin1');
  }
}

function prepareMp4(bytes: Buffer): Verdict {
  const top = boxesIn(new IsoBoxReadView(bytes, ONE_LEVEL), MOST_BOXES.top);
  if (named(top, 'moov').length !== 1 || named(top, 'mdat').length === 0) return 'other';
  const movie = inside(top, 'moov');
  const tracks = named(movie, 'trak').map(({ view }) => boxesIn(view));
  const codec = tracks.map(videoCodecOf).find(Boolean);
  if (!codec) return 'other';
  [top, movie, ...tracks].forEach(blankNotes);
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
