import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { embedUrlOf, songLink } from '#server/modules/site/song-links.ts';

const ID = '0a1B2c3D4e5F6g7H8i9J0k';
const TRACK = `https://open.spotify.com/track/${ID}`;

function outcome(service, text) {
  try {
    return songLink(service)(text);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.problems[0].code;
  }
}

test.each([
  ['spotify', `https://open.spotify.com/intl-es/track/${ID}?si=abc123`, TRACK],
  ['spotify', `  OPEN.SPOTIFY.COM/track/${ID}/ `, TRACK],
  ['spotify', `spotify:track:${ID}`, TRACK],
  ['spotify', `<iframe src="https://open.spotify.com/embed/track/${ID}?utm_source=generator"></iframe>`, TRACK],
  ['spotify', `https://open.spotify.com/artist/${ID}`, 'NOT_A_SONG_LINK'],
  ['spotify', `${TRACK.slice(0, -1)}`, 'NOT_A_SONG_LINK'],
  ['spotify', `https://open.spotify.com.example.org/track/${ID}`, 'NOT_A_SONG_LINK'],
  ['spotify', 'https://spotify.link/AbCdEf', 'SHORTENED_SONG_LINK'],
  ['spotify', 'https://music.apple.com/us/song/gracia/12', 'OTHER_MUSIC_SERVICE'],
  [
    'apple',
    'https://music.apple.com/mx/album/canción/12?l=es&i=34',
    'https://music.apple.com/mx/album/canci%C3%B3n/12?i=34',
  ],
  ['apple', 'https://music.apple.com/us/album/1989/12', 'https://music.apple.com/us/album/1989/12'],
  ['apple', 'https://music.apple.com/song/12', 'https://music.apple.com/us/song/song/12'],
  ['apple', 'https://music.apple.com/us/album/../12', 'https://music.apple.com/us/album/song/12'],
  [
    'apple',
    'https://music.apple.com/us/playlist/himnos/pl.u-ab12',
    'https://music.apple.com/us/playlist/himnos/pl.u-ab12',
  ],
  ['apple', 'https://music.apple.com/us/artist/coro/12', 'NOT_A_SONG_LINK'],
  ['apple', TRACK, 'OTHER_MUSIC_SERVICE'],
])('%s: %s', (service, text, expected) => {
  expect(outcome(service, text)).toBe(expected);
});

const wrapped = (link) =>
  fc
    .tuple(
      fc.constantFrom('', ' ', 'Escucha esto:\n'),
      fc.constantFrom('https://', 'http://', ''),
      link,
      fc.constantFrom('', '\n', ' ¡Amén!'),
    )
    .map(([before, scheme, { pasted, clean }, after]) => ({ text: before + scheme + pasted + after, clean }));

const spotifyLinks = fc
  .tuple(
    fc.constantFrom('', 'intl-es/', 'embed/'),
    fc.constantFrom('track', 'album', 'playlist'),
    fc.stringMatching(/^[A-Za-z0-9]{22}$/),
    fc.constantFrom('', '?si=9f&nd=1'),
  )
  .map(([prefix, kind, id, query]) => ({
    pasted: `open.spotify.com/${prefix}${kind}/${id}${query}`,
    clean: `https://open.spotify.com/${kind}/${id}`,
  }));

const appleLinks = fc
  .tuple(
    fc.constantFrom('', 'embed.', 'geo.'),
    fc.stringMatching(/^[a-z0-9][a-z0-9-]{0,20}$/),
    fc.nat(),
    fc.nat(),
    fc.constantFrom('', '&ls', '&l=es-MX'),
  )
  .map(([host, name, album, track, query]) => ({
    pasted: `${host}music.apple.com/us/album/${name}/${album}?i=${track}${query}`,
    clean: `https://music.apple.com/us/album/${name}/${album}?i=${track}`,
  }));

test.each([
  ['spotify', spotifyLinks],
  ['apple', appleLinks],
])('every way of pasting a %s link gives the same clean one, which reads back unchanged', async (service, links) => {
  await fc.assert(
    fc.property(wrapped(links), ({ text, clean }) => {
      expect(outcome(service, text)).toBe(clean);
      expect(outcome(service, clean)).toBe(clean);
      expect(outcome(service, embedUrlOf(clean))).toBe(clean);
    }),
  );
});

test.each([
  ['spotify', spotifyLinks, /^https:\/\/open\.spotify\.com\/embed\/[a-z]+\/\w{22}$/],
  ['apple', appleLinks, /^https:\/\/embed\.music\.apple\.com\/[a-z]{2}\/[a-z]+\/[\w%-]+\/[\w.-]+(\?i=\d+)?$/],
])('a damaged %s link is refused by name or still embeds only that service', async (service, links, embed) => {
  await fc.assert(
    fc.property(links, fc.nat(80), fc.string({ maxLength: 6 }), ({ pasted }, place, noise) => {
      const result = outcome(service, pasted.slice(0, place) + noise + pasted.slice(place));
      expect(embedUrlOf(result)).toMatch(result.startsWith('https:') ? embed : /^NOT_A_SONG_LINK$/);
    }),
  );
});
