import * as read from '#platform/input.ts';
import { siteErrors } from './errors.ts';

export type MusicService = 'spotify' | 'apple';

const NAMES: Record<MusicService, string> = { spotify: 'Spotify', apple: 'Apple Music' };

/** A host starts a word or follows `//`, so that `notspotify.com` and `example.org/open.spotify.com` are not it. */
const START = String.raw`(?:^|[\s"'(<]|//)`;
const SPOTIFY = new RegExp(
  String.raw`${START}(?:(?:open|play)\.spotify\.com/(?:intl-[a-z-]+/)?(?:embed/)?|spotify:)(track|album|playlist)[/:]([a-z\d]{22})(?![a-z\d])`,
  'i',
);
const APPLE = new RegExp(
  String.raw`${START}(?:(?:embed|geo)\.)?(?:music|itunes)\.apple\.com/(?:([a-z]{2})/)?(song|album|playlist)/(?:([^\s/?#"'<>]+)/)?(?:id)?(\d+|pl\.[\w-]+)(?![\w%-]|/[^\s?#])/?(\?[^\s"'<>#]*)?`,
  'iu',
);
const SHORTENED = new RegExp(String.raw`${START}(?:spotify\.link|spotify\.app\.link|spoti\.fi|apple\.co)/`, 'i');

function spotifyLinkIn(text: string): string | undefined {
  const [, kind, id] = SPOTIFY.exec(text) ?? [];
  return kind && `https://open.spotify.com/${kind.toLowerCase()}/${id}`;
}

function appleLinkIn(text: string): string | undefined {
  const [, country = 'us', kind, slug = '', id, query = ''] = APPLE.exec(text) ?? [];
  if (!kind) return undefined;
  // Apple finds the music by its number. The name before it is kept only when it is plain.
  const name = /^[\p{L}\p{N}%-]+$/u.test(slug) && !/%2e/i.test(slug) ? slug : 'song';
  const track = /[?&;]i=(\d+)/.exec(query)?.[1];
  const path = `${country.toLowerCase()}/${kind.toLowerCase()}/${name}/${id}${track ? `?i=${track}` : ''}`;
  return new URL(path, 'https://music.apple.com').href;
}

const FINDERS = { spotify: spotifyLinkIn, apple: appleLinkIn };

/** Takes a share link, alone, in a sentence or in embed code, and rebuilds it without tracking parameters. */
export function songLink(service: MusicService): read.Validator<read.OptionalString, string> {
  return (given) => {
    const text = read.line(2000)(given);
    const link = FINDERS[service](text);
    if (link) return link;
    const other = service === 'spotify' ? 'apple' : 'spotify';
    if (FINDERS[other](text)) throw siteErrors.OTHER_MUSIC_SERVICE(undefined, { service: NAMES[other] });
    if (SHORTENED.test(text)) throw siteErrors.SHORTENED_SONG_LINK();
    throw siteErrors.NOT_A_SONG_LINK(undefined, { service: NAMES[service] });
  };
}

/** The preview player for a link that `songLink` gave. */
export function embedUrlOf(link: string): string {
  return link
    .replace('https://open.spotify.com/', 'https://open.spotify.com/embed/')
    .replace('https://music.apple.com/', 'https://embed.music.apple.com/');
}
