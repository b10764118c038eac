import type { ReactNode } from 'react';
import type { StudyGuidePageQuery } from '#generated/study-pages.ts';
import { AudioPlayer } from '#shared/media/audio-player.tsx';
import { VideoPlayer } from '#shared/media/video-player.tsx';

export default function Recording({
  title,
  image,
  audio,
  video,
}: NonNullable<StudyGuidePageQuery['studyGuide']>): ReactNode {
  const poster = <img src={image?.url ?? '/art/about.webp'} alt="" className="size-full object-cover" />;
  return (
    <div className="grid grid-cols-1 gap-6 print:hidden">
      {video && <VideoPlayer {...{ video, title, poster }} />}
      {audio && <AudioPlayer {...{ audio, title }} />}
    </div>
  );
}
