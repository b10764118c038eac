import { sunday } from './films/sunday.ts';
import { raster, save, saveWebp } from './output.ts';
import { appIcon, hillsBand, mark } from './stills/brand.ts';
import { about, stream, visit, welcome } from './stills/features.ts';
import { oliveGlass, sunriseGlass } from './stills/stained-glass.ts';
import { each, place, toSvg } from './svg.ts';

const PUBLIC = 'client/public';

export async function renderFeatures(): Promise<void> {
  const features = { welcome, visit, stream, about, 'leader-1': sunriseGlass, 'leader-2': oliveGlass };
  for (const [name, draw] of Object.entries(features))
    await saveWebp(`${PUBLIC}/art/${name}.webp`, raster(draw()), 60_000);
  await save(`${PUBLIC}/art/hills.svg`, toSvg(hillsBand(), 'preserveAspectRatio="xMaxYMax slice"'));
}

/** An ICO file is a 6-byte header, a 16-byte entry for each size, then the PNGs. */
async function favicon(sizes: readonly number[]): Promise<Buffer> {
  const directory = Buffer.alloc(6 + 16 * sizes.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(sizes.length, 4);
  const images: Buffer[] = [];
  let offset = directory.length;
  for (const [index, size] of sizes.entries()) {
    const png = await raster(mark(), size / 64)
      .png()
      .toBuffer();
    const entry = 6 + 16 * index;
    directory.set([size, size, 0, 0, 1, 0, 32, 0], entry);
    directory.writeUInt32LE(png.length, entry + 8);
    directory.writeUInt32LE(offset, entry + 12);
    offset += png.length;
    images.push(png);
  }
  return Buffer.concat([directory, ...images]);
}

export async function renderBrand(): Promise<void> {
  await save(`${PUBLIC}/icons/mark.svg`, toSvg(mark()));
  // Launchers crop a maskable icon to a circle of 80%, and iOS rounds the corners itself.
  const icons = [
    ['icon-192', 192, 0.74, 14],
    ['icon-512', 512, 0.74, 14],
    ['maskable-512', 512, 0.6, 0],
    ['apple-touch-icon', 180, 0.7, 0],
  ] as const;
  for (const [name, size, share, corner] of icons) {
    await save(
      `${PUBLIC}/icons/${name}.png`,
      await raster(appIcon(share, corner), size / 64)
        .png()
        .toBuffer(),
    );
  }
  await save(`${PUBLIC}/favicon.ico`, await favicon([16, 32, 48]));
  const scene = each(sunday(), (layer) => (typeof layer === 'string' ? layer : layer(0)));
  const body = place(0, -40, 1200 / 1280, scene) + place(150, 130, 3.6, mark().body);
  await save(
    `${PUBLIC}/art/link-preview.jpg`,
    await raster({ width: 1200, height: 630, body })
      .jpeg({ quality: 88, mozjpeg: true, chromaSubsampling: '4:4:4' })
      .toBuffer(),
  );
}
