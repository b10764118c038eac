import { Download, Pause, Play, RotateCcw, RotateCw } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { readStored, store } from '#shared/storage.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { keepPlace, placeIn } from './listening-place.ts';
import { useMediaTexts } from './texts.ts';

const SPEEDS = [0.75, 1, 1.25, 1.5, 2];
const STEP_SECONDS = 15;

function clock(seconds: number): string {
  const full = new Date(seconds * 1000).toISOString().slice(11, 19);
  return full.replace(/^00:0?|^0/, '');
}

interface Props {
  audio: { id: string; url: string; seconds: number };
  /** For the phone's lock screen, and the name of a download. */
  title: string;
}

function Player({ audio: { id, url, seconds }, title }: Props): ReactNode {
  const t = useMediaTexts();
  const church = useChurch();
  const isHydrated = useHydrated();
  const element = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<'new' | 'playing' | 'paused' | 'failed'>('new');
  const [reached, setReached] = useState<number>();
  const [chosenSpeed, setSpeed] = useState<number>();
  const place = reached ?? (isHydrated ? placeIn(id) : 0);
  const speed = chosenSpeed ?? SPEEDS.find((each) => isHydrated && String(each) === readStored('speed')) ?? 1;

  function note(time: number): void {
    const whole = Math.floor(time);
    if (whole === reached) return;
    setReached(whole);
    keepPlace(id, whole < seconds - 1 ? whole : 0);
  }

  function seek(time: number): void {
    const within = Math.min(Math.max(time, 0), seconds);
    if (element.current?.readyState) element.current.currentTime = within;
    note(within);
  }

  function toggle(): void {
    const sound = element.current;
    if (!sound || state === 'playing') return sound?.pause();
    if (sound.error) sound.load();
    // A failure arrives as the element's own error event.
    sound.play().catch(() => undefined);
    if ('mediaSession' in navigator)
      navigator.mediaSession.metadata = new MediaMetadata({ title, artist: church.name });
  }

  function chooseSpeed(rate: number): void {
    setSpeed(rate);
    store('speed', String(rate));
    if (element.current) element.current.playbackRate = rate;
  }

  const playLabel = state === 'new' && place > 0 ? t('resume', { time: clock(place) }) : t('play');
  return (
    <div role="group" aria-label={t('player')} className="grid grid-cols-1 gap-1">
      <audio
        ref={element}
        src={url}
        preload="none"
        onLoadedMetadata={({ currentTarget }) =>
          Object.assign(currentTarget, { currentTime: place, playbackRate: speed })
        }
        onTimeUpdate={({ currentTarget }) => currentTarget.readyState > 0 && note(currentTarget.currentTime)}
        onPlay={() => setState('playing')}
        onPause={({ currentTarget }) => setState(currentTarget.error ? 'failed' : 'paused')}
        onError={() => setState('failed')}
      />
      <div className="flex flex-wrap items-center gap-2">
        <Button
          onlyLooks
          variant="primary"
          disabled={!isHydrated}
          className="min-h-14 min-w-[min(8.5rem,100%)] max-sm:flex-1"
          onClick={toggle}
        >
          {state === 'playing' ? <Pause className="fill-current" /> : <Play className="fill-current" />}
          {state === 'playing' ? t('pause') : playLabel}
        </Button>
        {(
          [
            ['back', -1, RotateCcw],
            ['forward', 1, RotateCw],
          ] as const
        ).map(([name, sign, Icon]) => (
          <button
            key={name}
            type="button"
            className="icon-button relative size-12"
            aria-label={t(name, { seconds: STEP_SECONDS })}
            onClick={() => seek(place + sign * STEP_SECONDS)}
          >
            <Icon className="size-9" strokeWidth={1.25} />
            <span className="absolute text-[12px] font-semibold">{STEP_SECONDS}</span>
          </button>
        ))}
      </div>
      <input
        type="range"
        className="accent-accent h-11 w-full"
        aria-label={t('position')}
        aria-valuetext={t('positionOf', { time: clock(place), length: clock(seconds) })}
        max={seconds}
        value={place}
        onChange={({ target }) => seek(target.valueAsNumber)}
      />
      <div className="text-soft flex flex-wrap items-center gap-x-5 text-base">
        <span className="mr-auto tabular-nums">
          {clock(place)} / {clock(seconds)}
        </span>
        <select
          className="input min-h-11 w-auto py-0 text-base"
          aria-label={t('speed')}
          value={speed}
          onChange={({ target }) => chooseSpeed(Number(target.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <a href={url} download={`${title}${/\.\w+(?=$|\?)/.exec(url)?.[0] ?? ''}`} className="tap hover:underline">
          <Download className="size-5" /> {t('download')}
        </a>
      </div>
      {state === 'failed' && <Notice tone="error">{t('failed')}</Notice>}
    </div>
  );
}

/** Fetches nothing until it is played, and remembers the place and the speed on this device. */
export function AudioPlayer(props: Props): ReactNode {
  return <Player key={props.audio.id} {...props} />;
}
