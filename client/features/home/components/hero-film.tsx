import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useDialogOpen } from '#shared/ui/use-dialog-open.ts';

const PLAYBACK_RATE = 0.5;

export function prefersStillness(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return matchMedia('(prefers-reduced-motion: reduce)').matches || connection?.saveData === true;
}

interface Props {
  url: string;
  isPlaying: boolean;
  isOnlyFilm: boolean;
  onEnded: () => void;
}

/** Covers its poster once it has frames, and pauses while a dialog is open. Key it by slide. */
export function HeroFilm({ url, isPlaying, isOnlyFilm, onEnded }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [hasStarted, setStarted] = useState(false);
  const isRunning = !useDialogOpen() && isPlaying;
  useEffect(() => {
    const film = video.current;
    if (!film) return;
    // Loading a source resets the rate to the default, so both are set.
    film.defaultPlaybackRate = film.playbackRate = PLAYBACK_RATE;
    // A phone that saves power refuses to play, and the poster stays.
    if (isRunning) film.play().catch(() => undefined);
    else film.pause();
  }, [isRunning, url]);
  return (
    <video
      ref={video}
      src={url}
      muted
      playsInline
      aria-hidden
      loop={isOnlyFilm}
      onPlaying={() => setStarted(true)}
      onEnded={onEnded}
      className={`absolute inset-0 size-full object-cover object-[70%_50%] transition-opacity duration-700 ${hasStarted ? '' : 'opacity-0'}`}
    />
  );
}
