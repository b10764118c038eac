import helmet from 'helmet';
import type { Config } from '#platform/config.ts';

/** Maps and players, each loaded only on a tap. */
const EMBED_HOSTS = [
  'https://www.google.com',
  'https://open.spotify.com',
  'https://embed.music.apple.com',
  'https://www.youtube-nocookie.com',
  'https://www.youtube.com',
  'https://player.vimeo.com',
  'https://vimeo.com',
  'https://www.facebook.com',
];

/** The sandbox's editor writes its own styles and runs in workers. */
export const sandboxPolicy =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self' data:; img-src 'self' data:; worker-src 'self' blob:; frame-ancestors 'none'";

export function securityHeaders({ publicUrl }: Config, isDevelopment: boolean): ReturnType<typeof helmet> {
  const directives = {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    objectSrc: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
    imgSrc: ["'self'", 'data:', 'blob:'],
    styleSrcAttr: ["'unsafe-inline'"],
    frameSrc: EMBED_HOSTS,
  };
  return helmet({
    // Vite's live reload injects inline scripts and styles.
    contentSecurityPolicy: isDevelopment ? false : { useDefaults: false, directives },
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  });
}
