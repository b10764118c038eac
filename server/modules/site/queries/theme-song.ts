import type { Context } from '#platform/context.ts';
import { THEME_SONG_ID, ThemeSong } from '../entities/theme-song.ts';
import { embedUrlOf } from '../song-links.ts';

export function themeSong({ db }: Context): Promise<ThemeSong> {
  return db.findOneByOrFail(ThemeSong, { id: THEME_SONG_ID });
}

export function sourceAt(link: string | null): { url: string; embedUrl: string } | null {
  return link ? { url: link, embedUrl: embedUrlOf(link) } : null;
}
