import type { ReactNode } from 'react';
import type { ListedSermonFragment } from '#generated/sermons.ts';
import { AudioPlayer } from '#shared/media/audio-player.tsx';
import { useSermonTexts } from '../texts.ts';

export function SermonAudio({ sermon: { audio, title, isSample } }: { sermon: ListedSermonFragment }): ReactNode {
  const t = useSermonTexts();
  if (!audio) return null;
  return (
    <div className="mt-6 max-w-xl">
      <AudioPlayer {...{ audio, title }} />
      {isSample && <p className="text-soft mt-2 text-base">{t('sampleRecording')}</p>}
    </div>
  );
}
