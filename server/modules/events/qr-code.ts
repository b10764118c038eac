import sharp from 'sharp';
import { encode } from 'uqr';

const PIXELS_A_MODULE = 8;

/** A PNG in Base64, since mail programs do not show SVG. */
export async function qrCodePng(text: string): Promise<string> {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const pixels = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  const png = await sharp(pixels, { raw: { width: size, height: size, channels: 1 } })
    .resize(size * PIXELS_A_MODULE, null, { kernel: 'nearest' })
    .toColourspace('b-w')
    .png()
    .toBuffer();
  return png.toString('base64');
}
