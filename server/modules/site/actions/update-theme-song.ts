import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import * as read from '#platform/input.ts';
import { THEME_SONG_ID, ThemeSong } from '../entities/theme-song.ts';
import { songLink } from '../song-links.ts';

interface ThemeSongInput {
  title?: string | null;
  spotifyLink?: string | null;
  appleLink?: string | null;
}

export function updateThemeSong(ctx: Context, input: ThemeSongInput, version?: number | null): Promise<ThemeSong> {
  const changes = read.readChanges(input, {
    title: read.optional(read.line(80)),
    spotifyLink: read.optional(songLink('spotify')),
    appleLink: read.optional(songLink('apple')),
  });
  return inTransaction(ctx, async (tx) => {
    const song = await saveEdit<ThemeSong>(tx, ThemeSong, { id: THEME_SONG_ID, version, changes });
    await audit(tx, song.title);
    return song;
  });
}
