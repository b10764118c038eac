import { useState, type ReactNode } from 'react';
import { useThemeSongQuery } from '#generated/theme-song.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';

const loadPlayer = (): Promise<typeof import('./player.tsx')> => import('./player.tsx');

/** Nothing at all, until the church has chosen a song. */
export function ThemeSong(): ReactNode {
  const [{ data }] = useThemeSongQuery();
  // A failed refetch must not stop the music.
  const [song, setSong] = useState(data?.themeSong);
  if (data && data.themeSong !== song) setSong(data.themeSong);
  const hasSong = Boolean(song?.spotify ?? song?.apple);
  const code = useOptionalCode(loadPlayer, hasSong);
  return song && hasSong && code && <code.Player song={song} />;
}
