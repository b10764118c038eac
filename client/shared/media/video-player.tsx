import { ExternalLink, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMediaTexts } from './texts.ts';

const takeFocus = (frame: HTMLIFrameElement | null): void => frame?.focus({ preventScroll: true });

interface Props {
  video: { host: string; url: string; embedUrl: string };
  title: string;
  /** A picture that fills its box. */
  poster: ReactNode;
  playLabel?: string;
}

/** Contacts the video's host only after a tap. */
export function VideoPlayer({ video: { host, url, embedUrl }, title, poster, playLabel }: Props): ReactNode {
  const t = useMediaTexts();
  const [startedHost, setStartedHost] = useState<string>();
  const isStarted = startedHost === host;
  return (
    <div>
      <div className="bg-night relative isolate grid aspect-video w-full grid-cols-1 place-items-center rounded-2xl">
        {isStarted ? (
          <iframe
            ref={takeFocus}
            src={embedUrl}
            title={title}
            allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
            // YouTube refuses to play without a referrer.
            referrerPolicy="strict-origin-when-cross-origin"
            className="absolute inset-0 size-full rounded-2xl"
          />
        ) : (
          <>
            <div className="absolute inset-0 -z-10 overflow-hidden rounded-2xl brightness-75">{poster}</div>
            <button
              type="button"
              className="button bg-gold text-ink m-3 min-h-14 shadow-xl after:absolute after:inset-0"
              onClick={() => setStartedHost(host)}
            >
              <Play className="fill-current" /> {playLabel ?? t('playVideo')}
            </button>
          </>
        )}
      </div>
      <p className="text-soft flex flex-wrap items-center justify-between gap-x-5 text-sm">
        <span>{!isStarted && t('loadsFrom', { host })}</span>
        <a href={url} target="_blank" rel="noreferrer" className="tap hover:underline">
          {t('openOn', { host })} <ExternalLink className="size-4" />
        </a>
      </p>
    </div>
  );
}
