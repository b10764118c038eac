import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { swordFiles } from '../../support/bible.ts';
import { blankPng, box, pngChunk, repeated, tiledHeic } from '../../support/heavy-files.ts';
import { rawWorkbook } from '../../support/spreadsheets.ts';

const MB = 1024 * 1024;
const hex = (digits) => Buffer.from(digits, 'hex');
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
const plain = (width, height, channels = 3) => sharp({ create: { width, height, channels, background: '#c528' } });
const inserted = (bytes, at, extra) => Buffer.concat([bytes.subarray(0, at), extra, bytes.subarray(at)]);

/** A small JPEG whose header claims a larger size. */
async function claimedJpeg(side, picture) {
  const bytes = await picture.jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  bytes.writeUInt32BE(side * 0x10001, bytes.indexOf(hex('ffc2')) + 5);
  return bytes;
}

async function claimedLosslessWebp(side) {
  const bytes = await plain(8, 8).webp({ lossless: true }).toBuffer();
  bytes.writeUInt32LE((side - 1) * (1 + 2 ** 14), bytes.indexOf('VP8L') + 9);
  return bytes;
}

function claimedHeif(bytes, side) {
  for (const at of [8, 12]) bytes.writeUInt32BE(side, bytes.indexOf('ispe') + at);
  return bytes;
}

async function webpOfChunks() {
  const bytes = Buffer.concat([await plain(8, 8, 4).webp().toBuffer(), repeated(Buffer.from('note\0\0\0\0'), 3e6)]);
  bytes.writeUInt32LE(bytes.length - 8, 4);
  return bytes;
}

async function jpegOfScans() {
  const bytes = await plain(2000, 2000).jpeg({ progressive: true }).toBuffer();
  return inserted(bytes, bytes.length - 2, repeated(bytes.subarray(bytes.lastIndexOf(hex('ffda')), -2), 20_000));
}

const packedNote = () =>
  pngChunk('zTXt', Buffer.concat([Buffer.from('a\0\0'), deflateSync(Buffer.alloc(7 * MB, 'a'))]));
const sharedCell = '<c t="s"><v>0</v></c>';
const fileType = () => box('ftyp', 'M4A ', Buffer.alloc(4));

const PICTURES = [
  [
    'an interlaced 16-bit PNG, 10,400 pixels square',
    'PICTURE_TOO_HEAVY',
    () => blankPng(10_400, 10_400, { bits: 16, channels: 4, isInterlaced: true }),
  ],
  ['a PNG a million pixels wide', 'PICTURE_TOO_HEAVY', () => blankPng(1e6, 100)],
  ['a progressive JPEG of 100 megapixels', 'PICTURE_TOO_HEAVY', () => claimedJpeg(10_000, plain(8, 8))],
  [
    'a progressive CMYK JPEG of 25 megapixels',
    'PICTURE_TOO_HEAVY',
    () => claimedJpeg(5000, plain(8, 8).toColourspace('cmyk')),
  ],
  ['a lossless WebP of 100 megapixels', 'PICTURE_TOO_HEAVY', () => claimedLosslessWebp(10_000)],
  ['an AVIF of 25 megapixels', 'PICTURE_TOO_HEAVY', async () => claimedHeif(await plain(8, 8).avif().toBuffer(), 5000)],
  [
    'a HEIC of 100 megapixels in one piece',
    'PICTURE_TOO_HEAVY',
    () => claimedHeif(readFileSync('tests/fixtures/sideways.heic'), 10_000),
  ],
  [
    'a JPEG of 5 million notes',
    'NOT_A_PICTURE',
    async () => inserted(await plain(8, 8).jpeg().toBuffer(), 2, repeated(hex('ffe1000300'), 5e6)),
  ],
  ['a JPEG of 20,000 scans', 'NOT_A_PICTURE', jpegOfScans],
  ['a WebP of 3 million chunks', 'NOT_A_PICTURE', webpOfChunks],
  ['a GIF', 'NOT_A_PICTURE', () => plain(8, 8).gif().toBuffer()],
  ['a TIFF', 'NOT_A_PICTURE', () => plain(8, 8).tiff().toBuffer()],
  ['a PNG whose notes unpack to 1.4 GB', undefined, () => blankPng(8, 8, { notes: Array(200).fill(packedNote()) })],
  ['a PNG of 108 megapixels', undefined, () => blankPng(10_400, 10_400)],
  ['a JPEG of 48 megapixels', undefined, () => plain(8064, 6048).jpeg({ optimiseCoding: false }).toBuffer()],
  ["a phone's HEIC of 48 megapixels", undefined, () => tiledHeic(8064, 6048, { turns: 3 })],
];

const SPREADSHEETS = [
  [
    '20,000 cells that share one long text',
    'SHEET_TOO_MUCH_TEXT',
    () => rawWorkbook([`<row>${sharedCell}</row>`.repeat(20_000)], { texts: `<si><t>${'a'.repeat(32_000)}</t></si>` }),
  ],
  ['an 18 MB row of commas', 'SHEET_TOO_MANY_COLUMNS', () => `First,Last\n${','.repeat(18 * MB)}`],
  ['an 18 MB quotation that never ends', 'SHEET_ROW_TOO_LONG', () => `Name\n"${'a\n'.repeat(9 * MB)}`],
  [
    '4 million empty lines in Windows-1252',
    'SHEET_TOO_MANY_ROWS',
    () => Buffer.from(`Peña${'\n'.repeat(4e6)}Ana`, 'latin1'),
  ],
  [
    'a cell of 30 MB',
    'SHEET_UNREADABLE',
    () => rawWorkbook([`<row><c t="str"><v>${'a'.repeat(30 * MB)}</v></c></row>`]),
  ],
  ['3 million shared texts', 'SHEET_TOO_MANY_CELLS', () => rawWorkbook([''], { texts: '<si/>'.repeat(3e6) })],
  [
    '3 million styles',
    'SHEET_UNREADABLE',
    () => rawWorkbook([''], { styles: `<cellXfs>${'<xf/>'.repeat(3e6)}</cellXfs>` }),
  ],
  ['elements nested 3 million deep', 'SHEET_UNREADABLE', () => rawWorkbook(['<a>'.repeat(3e6)])],
  [
    'an empty row numbered 900 million',
    'SHEET_EMPTY',
    () => rawWorkbook(['<row r="900000000"><c r="XFD900000000"/></row>']),
  ],
  [
    '100 sheets, each with one far cell',
    undefined,
    () => rawWorkbook(Array(100).fill('<row r="50000"><c r="GR50000"><v>1</v></c></row>')),
  ],
];

function bibleOfLongVerses() {
  const verses = Array(170).fill('ab '.repeat(1600));
  const chapters = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`Ps.${index + 1}`, verses]));
  return zipSync(swordFiles('long', chapters), { level: 0 });
}

function filmOfBoxes() {
  const track = box('trak', repeated(box('mdia'), 19_000));
  return Buffer.concat([fileType(), box('moov', repeated(track, 100)), box('mdat')]);
}

/** MPEG frames of silence, 26 ms each, after a tag of the given size. */
function mp3(frames, tagMegabytes) {
  const tag = Buffer.alloc(10 + tagMegabytes * MB);
  tag.write(`49443303000000000000`, 'hex');
  tag.writeUInt8(tagMegabytes / 2, 6);
  return Buffer.concat([tag, repeated(Buffer.concat([hex('fffb9000'), Buffer.alloc(413)]), frames)]);
}

const through = (operation, cases) => cases.map(([what, code, make]) => ({ what, operation, code, make }));

/** For each: the mutation that takes it, and its refusal, if it has one. */
export const HEAVY_UPLOADS = [
  ...through('imageUpload', PICTURES),
  ...through('peopleImportUpload', SPREADSHEETS),
  ...through('giftImportUpload', SPREADSHEETS.slice(0, 2)),
  ...through('documentUpload', [
    [
      'a document of 11,000 parts',
      'NOT_A_DOCUMENT',
      () =>
        zipSync(
          Object.fromEntries(
            times(11_000, (n) => `word/document${n} `)
              .split(' ')
              .map((name) => [name, hex('')]),
          ),
          { level: 0 },
        ),
    ],
    [
      '24 MB that nearly name a Word stream',
      'NOT_A_DOCUMENT',
      () => Buffer.concat([hex('d0cf11e0a1b11ae1'), repeated(Buffer.from('Word_VBA', 'utf16le'), 1.5 * MB)]),
    ],
  ]),
  ...through('filmUpload', [['a film of 2 million boxes', 'NOT_A_FILM', filmOfBoxes]]),
  ...through('audioUpload', [
    [
      'a recording of 2 million boxes',
      'FILE_TOO_HEAVY',
      () => Buffer.concat([fileType(), box('moov', repeated(box('free'), 2e6))]),
    ],
    ['an MP3 with a 40 MB tag', undefined, () => mp3(1000, 40)],
  ]),
  ...through('bibleUpload', [['a Bible of 40 MB of verses', 'BIBLE_MODULE_DAMAGED', bibleOfLongVerses]]),
];
