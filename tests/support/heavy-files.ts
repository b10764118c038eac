// Files that are small to send and large to decode, written without ever being decoded here.
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { constants, crc32, deflateRawSync } from 'node:zlib';

const word = (...numbers) => Buffer.from(numbers.map((each) => each.toString(16).padStart(8, '0')).join(''), 'hex');
const half = (...numbers) => Buffer.from(numbers.map((each) => each.toString(16).padStart(4, '0')).join(''), 'hex');
const joined = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));

export const repeated = (bytes, count) => Buffer.alloc(bytes.length * count, bytes);

export function pngChunk(type, data = Buffer.alloc(0)) {
  const body = joined(type, data);
  return joined(word(data.length), body, word(crc32(body)));
}

/** A zlib stream of zeros, made by repeating one packed megabyte. */
function packedZeros(length) {
  const size = 2 ** 20;
  const megabyte = deflateRawSync(Buffer.alloc(size), { finishFlush: constants.Z_FULL_FLUSH });
  const checksum = (length % 65_521) * 2 ** 16 + 1;
  const body = [repeated(megabyte, Math.floor(length / size)), deflateRawSync(Buffer.alloc(length % size))];
  return joined(half(0x789c), body, word(checksum));
}

/** All black, or all clear. An interlaced one has only a header, which is all that is read of one refused. */
export function blankPng(width, height, { bits = 8, channels = 3, isInterlaced = false, notes = [] } = {}) {
  const kind = Buffer.from([bits, channels === 4 ? 6 : 2, 0, 0, Number(isInterlaced)]);
  const pixels = packedZeros(isInterlaced ? 1 : height * (1 + (width * channels * bits) / 8));
  const chunks = [pngChunk('IHDR', joined(word(width, height), kind)), ...notes, pngChunk('IDAT', pixels)];
  return joined(word(0x89504e47, 0x0d0a1a0a), chunks, pngChunk('IEND'));
}

export function box(type, ...parts) {
  const body = joined(...parts);
  return joined(word(8 + body.length), type, body);
}

const fullBox = (type, ...parts) => box(type, word(0), ...parts);

/**
 * A HEIC cut into tiles as a phone's is. Each tile is the fixture's picture: 800 by 400, red on the left and blue on
 * the right. `turns` are quarter turns anticlockwise.
 */
export function tiledHeic(width, height, { turns = 0, tile = [800, 400] } = {}) {
  const source = readFileSync('tests/fixtures/sideways.heic');
  const boxOf = (type, at = source.indexOf(type) - 4) => source.subarray(at, at + source.readUInt32BE(at));
  const media = boxOf('mdat').subarray(8);
  const coded = media.subarray(0, 4 + media.readUInt32BE());
  const [columns, rows] = [Math.ceil(width / tile[0]), Math.ceil(height / tile[1])];
  const tiles = Array.from({ length: columns * rows }, (_, index) => index + 2);
  const grid = joined(Buffer.from([0, 0, rows - 1, columns - 1]), half(width, height));
  const item = (id, type) => box('infe', word(id === 1 ? 0x02000000 : 0x02000001), half(id, 0), `${type}\0`);
  const uses = (id, ...properties) => joined(half(id), Buffer.from([properties.length, ...properties]));
  const place = (id, start, { length }) => joined(half(id, 0, 1), word(start, length));
  const sizes = [fullBox('ispe', word(...tile)), fullBox('ispe', word(width, height))];
  const head = (start) =>
    joined(
      box('ftyp', 'heic', word(0), 'mif1heic'),
      fullBox(
        'meta',
        fullBox('hdlr', word(0), 'pict', word(0, 0, 0), '\0'),
        fullBox('pitm', half(1)),
        fullBox(
          'iloc',
          half(0x4400, tiles.length + 1),
          place(1, start, grid),
          tiles.map((id) => place(id, start + 8, coded)),
        ),
        fullBox(
          'iinf',
          half(tiles.length + 1),
          item(1, 'grid'),
          tiles.map((id) => item(id, 'hvc1')),
        ),
        fullBox('iref', box('dimg', half(1, tiles.length, ...tiles))),
        box(
          'iprp',
          box('ipco', boxOf('hvcC'), sizes, box('irot', Buffer.from([turns]))),
          fullBox(
            'ipma',
            word(tiles.length + 1),
            uses(1, 3, 0x84),
            tiles.map((id) => uses(id, 0x81, 2)),
          ),
        ),
      ),
    );
  return joined(head(head(0).length + 8), box('mdat', grid, coded));
}

/** Sends a form up to the middle of its file, and waits. */
export function startUpload({ url, token, language }, { query = '{ __typename }', path = 'variables.file' } = {}) {
  const headers = {
    authorization: `Bearer ${token}`,
    'accept-language': language,
    'content-type': 'multipart/form-data; boundary=b',
  };
  const sending = request(`${url}/graphql`, { method: 'POST', headers }).on('error', () => undefined);
  const part = (name, content) => `--b\r\nContent-Disposition: form-data; name=${name}\r\n\r\n${content}\r\n`;
  sending.write(
    part('operations', JSON.stringify({ query, variables: { list: [] } })) + part('map', JSON.stringify({ 0: [path] })),
  );
  sending.write(part('0; filename=a', 'a'.repeat(1000)));
  return {
    answer: new Promise((resolve) => sending.on('response', resolve)),
    finish: () => sending.end('--b--'),
    cutShort: () => sending.end(),
    drop: () => sending.destroy(),
  };
}
