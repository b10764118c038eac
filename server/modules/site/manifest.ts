import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { APP_ICONS, CREAM } from './app-icons.ts';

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
