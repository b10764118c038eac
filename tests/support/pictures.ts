import sharp from 'sharp';

/** Red on its left half and blue on its right, so that a turn can be seen. The name's ending picks the format. */
export async function picture(name, { width = 800, height = 400, adjust = (image) => image } = {}) {
  const svg = `<svg width="${width}" height="${height}"><rect width="100%" height="100%" fill="#00f"/><rect width="50%" height="100%" fill="#f00"/></svg>`;
  return new File(
    [
      await adjust(sharp(Buffer.from(svg)))
        .toFormat(name.split('.').at(-1))
        .toBuffer(),
    ],
    name,
  );
}
