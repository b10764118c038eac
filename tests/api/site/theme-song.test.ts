import { expect, test } from 'vitest';
import { startSite } from '../../support/site.ts';
import { APPLE, SONG_FIELDS, SPOTIFY, UPDATE_SONG } from '../../support/theme-song.ts';

const site = await startSite();
const editor = await site.as('editor');
const publicSong = () => site.guest().query(`{ themeSong { ${SONG_FIELDS} } }`);

test('there is no song until an editor pastes a link, and each field changes alone', async () => {
  expect(await publicSong()).toMatchObject({ title: null, spotify: null, apple: null });
  await editor.mutate(UPDATE_SONG, { input: { title: ' Sublime  gracia ', spotifyLink: `${SPOTIFY}?si=tracking` } });
  await editor.mutate(UPDATE_SONG, { input: { appleLink: APPLE } });
  expect(await publicSong()).toMatchObject({
    title: 'Sublime gracia',
    spotify: { url: SPOTIFY, embedUrl: 'https://open.spotify.com/embed/track/0a1B2c3D4e5F6g7H8i9J0k' },
    apple: { url: APPLE, embedUrl: 'https://embed.music.apple.com/us/album/sublime-gracia/1234567890?i=1234567891' },
  });
  await editor.mutate(UPDATE_SONG, { input: { spotifyLink: ' ' } });
  expect(await publicSong()).toMatchObject({ spotify: null, apple: { url: APPLE } });
});

test("a wrong link is named in the editor's language and changes nothing", async () => {
  const before = await publicSong();
  const input = { title: 'Otra', spotifyLink: APPLE };
  expect(await editor.with({ language: 'es' }).problem(UPDATE_SONG, { input })).toMatchObject({
    field: 'spotifyLink',
    message: 'Este enlace es de Apple Music. Péguelo en el campo de Apple Music.',
  });
  expect(await publicSong()).toEqual(before);
});

test('the second of two editors is warned', async () => {
  const { version } = await publicSong();
  await editor.mutate(UPDATE_SONG, { input: { title: 'First' }, version });
  expect((await editor.problem(UPDATE_SONG, { input: { title: 'Second' }, version })).code).toBe('EDIT_CONFLICT');
});

test('only content editors may change it', async () => {
  const variables = { input: { title: 'Mine' } };
  expect(await site.guest().refusal(UPDATE_SONG, variables)).toBe('UNAUTHENTICATED');
  expect(await (await site.as('member')).refusal(UPDATE_SONG, variables)).toBe('FORBIDDEN');
  expect(await (await site.as('treasurer')).refusal(UPDATE_SONG, variables)).toBe('FORBIDDEN');
});
