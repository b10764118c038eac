import { line, type OptionalString } from '#platform/input.ts';
import { mediaErrors } from './errors.ts';

export interface Video {
  host: 'YouTube' | 'Vimeo' | 'Facebook';
  /** Rebuilt from its ids, without tracking parameters. This is what is stored. */
  url: string;
  embedUrl: string;
  /** It shows whatever is live at the moment, so it cannot stand for one recording. */
  isChannel?: boolean;
}

/** A host starts a word or follows `//`, so that `notyoutube.com` and `example.org/youtu.be` are not it. */
const LINK =
  /(?:^|[\s"'(<]|\/\/)((?:[a-z-]+\.)?(youtube(?:-nocookie)?\.com|youtu\.be|vimeo\.com|facebook\.com|fb\.com|fb\.watch)\/[^\s"'<>]*)/i;

/** From `90`, `90s` or `1h2m30s`. */
function startOf({ searchParams, hash }: URL): number {
  const given = searchParams.get('t') ?? searchParams.get('start') ?? /^#t=(.*)/.exec(hash)?.[1] ?? '';
  const [, hours, minutes, seconds] = /^(?:(\d{1,2})h)?(?:(\d{1,3})m)?(?:(\d{1,5})s?)?$/.exec(given) ?? [];
  return Number(hours ?? 0) * 3600 + Number(minutes ?? 0) * 60 + Number(seconds ?? 0);
}

function youTube(link: URL): Video | undefined {
  const { hostname, pathname, searchParams } = link;
  const host = 'YouTube';
  const player = 'https://www.youtube-nocookie.com/embed';
  const channel = /^\/channel\/(.*)\/live\/?$/.exec(pathname)?.[1] ?? searchParams.get('channel') ?? '';
  const inPath = hostname.endsWith('youtu.be') ? /^\/([^/&]+)/ : /^\/(?:live|shorts|embed|v|video|watch)\/([^/&]+)/;
  const id = searchParams.get('v') ?? inPath.exec(pathname)?.[1] ?? '';
  if (/^[\w-]{11}$/.test(id) && !['live_stream', 'videoseries'].includes(id)) {
    const start = startOf(link);
    const url = `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ''}`;
    return { host, url, embedUrl: `${player}/${id}?autoplay=1&playsinline=1&rel=0${start ? `&start=${start}` : ''}` };
  }
  if (!/^UC[\w-]{22}$/.test(channel)) return undefined;
  const url = `https://www.youtube.com/channel/${channel}/live`;
  return {
    host,
    url,
    embedUrl: `https://www.youtube.com/embed/live_stream?channel=${channel}&autoplay=1`,
    isChannel: true,
  };
}

function vimeo(link: URL): Video | undefined {
  const host = 'Vimeo';
  const [, event, eventKey] = /^\/event\/(\d+)(?:\/embed)?(?:\/([\da-f]{6,}))?(?:\/|$)/.exec(link.pathname) ?? [];
  if (event) {
    const [page, key] = [`https://vimeo.com/event/${event}`, eventKey ? `/${eventKey}` : ''];
    return { host, url: page + key, embedUrl: `${page}/embed${key}`, isChannel: true };
  }
  const [, id, inPath] =
    /^(?:\/(?:.*\/)?videos?|\/channels\/[^/]+)?\/(\d+)(?:\/([\da-f]{6,}))?(?:\/|$)/.exec(link.pathname) ?? [];
  if (!id) return undefined;
  // An unlisted video needs its key.
  const key = inPath ?? /^[\da-f]+$/.exec(link.searchParams.get('h') ?? '')?.[0];
  const from = startOf(link) ? `#t=${startOf(link)}s` : '';
  const embedUrl = `https://player.vimeo.com/video/${id}?${key ? `h=${key}&` : ''}autoplay=1&dnt=1${from}`;
  return { host, url: `https://vimeo.com/${id}${key ? `/${key}` : ''}${from}`, embedUrl };
}

function facebookPage({ hostname, pathname, searchParams }: URL): string | undefined {
  if (hostname.endsWith('fb.watch')) {
    const code = /^\/((?:v\/)?[\w-]+)\/?$/.exec(pathname)?.[1];
    return code && `https://fb.watch/${code}/`;
  }
  const id = /\/(?:videos|reel)\/(?:[^/]+\/)?(\d+)\/?$/.exec(pathname)?.[1] ?? searchParams.get('v') ?? '';
  return /^\d+$/.test(id) ? `https://www.facebook.com/watch/?v=${id}` : undefined;
}

function facebook(link: URL): Video | undefined {
  const embedded = link.pathname === '/plugins/video.php' && linkIn(link.searchParams.get('href') ?? '');
  const url = facebookPage(embedded || link);
  if (!url) return undefined;
  const embedUrl = `https://www.facebook.com/plugins/video.php?href=${encodeURIComponent(url)}&autoplay=true`;
  return { host: 'Facebook', url, embedUrl };
}

function linkIn(text: string): URL | undefined {
  const found = LINK.exec(text)?.[1];
  return found
    ? (URL.parse(`https://${found.replaceAll('&amp;', '&').replace(/[.,;!)]+$/, '')}`) ?? undefined)
    : undefined;
}

function videoIn(link: URL): Video | undefined {
  if (/youtu[^.]*\.\w+$/.test(link.hostname)) return youTube(link);
  return link.hostname.endsWith('vimeo.com') ? vimeo(link) : facebook(link);
}

/** For a link that `streamLink` or `videoLink` returned. */
export function videoAt(url: string): Video {
  const video = videoIn(new URL(url));
  if (!video) throw new Error(`${url} is not a stored video link`);
  return video;
}

/** Takes a link to a video or a live channel, alone, in a sentence or in embed code. */
export function streamLink(given: OptionalString): string {
  const link = linkIn(line(2000)(given));
  if (!link) throw mediaErrors.NOT_A_VIDEO_LINK();
  const video = videoIn(link);
  if (video) return video.url;
  throw link.pathname.startsWith('/share/') ? mediaErrors.SHORTENED_VIDEO_LINK() : mediaErrors.NOT_ONE_VIDEO();
}

/** The same, for one recording. */
export function videoLink(given: OptionalString): string {
  const url = streamLink(given);
  if (videoAt(url).isChannel) throw mediaErrors.NOT_ONE_VIDEO();
  return url;
}
