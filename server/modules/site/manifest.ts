import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { churchDetails } from '#modules/church';
import { imageKey, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';

const CREAM = '#FBF7EF';

interface AppIcon {
  /** Also the name of the starter icon under /icons. */
  file: string;
  size: number;
  /** How much of each side the logo may fill. */
  share: number;
  /** Set for those that the manifest lists. */
  purpose?: 'any' | 'maskable';
}

export const APP_ICONS: AppIcon[] = [
  { file: 'icon-192.png', size: 192, share: 0.88, purpose: 'any' },
  { file: 'icon-512.png', size: 512, share: 0.88, purpose: 'any' },
  // A launcher may crop to a circle of 80%, and this is the square that fits in it.
  { file: 'maskable-512.png', size: 512, share: 0.56, purpose: 'maskable' },
  { file: 'apple-touch-icon.png', size: 180, share: 0.8 },
];

function drawTile(logo: Buffer, { size, share }: AppIcon): Promise<Buffer> {
  const margin = Math.round((size * (1 - share)) / 2);
  return sharp(logo)
    .flatten({ background: CREAM })
    .resize(size - 2 * margin, size - 2 * margin, { fit: 'contain', background: CREAM })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: CREAM })
    .png()
    .toBuffer();
}

/** Those who ask while a tile is being drawn wait for that one. */
const drawn = new LRUCache<string, Buffer, () => Promise<Buffer | undefined>>({
  max: APP_ICONS.length * 2,
  ignoreFetchAbort: true,
  fetchMethod: (_name, _stale, { context: draw }) => draw(),
});

/** The church's logo on a square tile, or undefined while it has no logo. */
export async function logoIcon(ctx: Context, icon: AppIcon): Promise<Buffer | undefined> {
  const { logoId } = await churchDetails(ctx);
  const logo = logoId && (await loadImage(ctx, logoId));
  if (!logo) return undefined;
  const draw = async (): Promise<Buffer | undefined> => {
    const file = await ctx.storage.open(imageKey(logo.id, logo.width));
    return file && drawTile(await buffer(file.stream()), icon);
  };
  return drawn.fetch(`${logo.id}/${icon.file}`, { context: draw });
}

const INK = '#16233F';

const DESCRIPTION: Bilingual = {
  en: 'Service times, directions and the life of our church.',
  es: 'Horarios, cómo llegar y la vida de nuestra iglesia.',
};

export async function webManifest(ctx: Context): Promise<object> {
  const { name, logoId } = await churchDetails(ctx);
  return {
    id: '/',
    name,
    short_name: name,
    description: DESCRIPTION[ctx.language],
    lang: ctx.language,
    start_url: '/',
    scope: '/',
    display: 'standalone',
    theme_color: INK,
    background_color: CREAM,
    icons: APP_ICONS.filter(({ purpose }) => purpose).map(({ file, size, purpose }) => ({
      // An installed app takes a new icon only when its address changes.
      src: logoId ? `/app-icons/${file}?logo=${logoId}` : `/icons/${file}`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  };
}
