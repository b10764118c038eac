import { mutation } from './caller.ts';

export const SPOTIFY = 'https://open.spotify.com/track/0a1B2c3D4e5F6g7H8i9J0k';
export const APPLE = 'https://music.apple.com/us/album/sublime-gracia/1234567890?i=1234567891';

export const SONG_FIELDS = 'version title spotify { url embedUrl } apple { url embedUrl }';

export const UPDATE_SONG = mutation(
  'themeSongUpdate',
  { input: 'ThemeSongInput!', version: 'Int' },
  `themeSong { ${SONG_FIELDS} }`,
);

export async function setSong(site, input = { title: 'Sublime gracia', spotifyLink: SPOTIFY, appleLink: APPLE }) {
  await (await site.as('editor')).mutate(UPDATE_SONG, { input });
}
