import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import type { Context } from '../../platform/context.ts';
import { churchDetails } from '../church/index.ts';
import { imageKey, loadImage } from '../media/index.ts';

export const CREAM = '#FBF7EF';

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

const drawn = new LRUCache<string, Buffer>({ max: APP_ICONS.length * 2 });

function drawTile(logo: Buffer, { size, share }: AppIcon): Promise<Buffer> {
  const margin = Math.round((size * (1 - share)) / 2);
  return sharp(logo)
    .flatten({ background: CREAM })
    .resize(size - 2 * margin, size - 2 * margin, { fit: 'contain', background: CREAM })
    .extend({ top: margin, right: margin, bottom: margin, left: margin, background: CREAM })
    .png()
    .toBuffer();
}

/** The church's logo on a square tile, or undefined while it has no logo. */
export async function logoIcon(ctx: Context, icon: AppIcon): Promise<Buffer | undefined> {
  const { logoId } = await churchDetails(ctx);
  const logo = logoId && (await loadImage(ctx, logoId));
  if (!logo) return undefined;
  const name = `${logo.id}/${icon.file}`;
  if (!drawn.has(name)) {
    const file = await ctx.storage.open(imageKey(logo.id, logo.width));
    if (file) drawn.set(name, await drawTile(await buffer(file.stream()), icon));
  }
  return drawn.get(name);
}
