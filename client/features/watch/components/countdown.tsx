import { useEffect, useState, type ReactNode } from 'react';
import { useFormat } from '#shared/format.ts';
import { useWatchTexts } from '../texts.ts';

const UNITS = [
  ['days', 86_400, Infinity],
  ['hours', 3600, 24],
  ['minutes', 60, 60],
  ['seconds', 1, 60],
] as const;

/** Undefined on the server, whose HTML may be read much later. */
function useSecondsUntil(instant: string): number | undefined {
  const [now, setNow] = useState<number>();
  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, 1000);
    tick();
    return () => clearInterval(timer);
  }, []);
  return now && Math.max(0, Math.ceil((Date.parse(instant) - now) / 1000));
}

export function Countdown({
  startsAt,
  poster,
  isChatOpen,
}: {
  startsAt: string;
  poster: ReactNode;
  isChatOpen: boolean;
}): ReactNode {
  const t = useWatchTexts();
  const format = useFormat();
  const left = useSecondsUntil(startsAt);
  const units = UNITS.filter(([name, size]) => name !== 'days' || (left ?? 0) >= size);
  return (
    <div className="bg-night relative isolate grid min-h-[20rem] grid-cols-1 content-center gap-4 overflow-hidden rounded-2xl px-3 py-8 text-center md:min-h-[26rem]">
      <div className="absolute inset-0 -z-10 opacity-30">{poster}</div>
      <p className="text-lead">{t(left === 0 ? 'starting' : 'startsIn')}</p>
      <div role="timer" className="flex flex-wrap justify-center gap-2 sm:gap-4">
        {units.map(([name, size, wrap]) => (
          <p
            key={name}
            className="arch border-gold/50 bg-night/60 min-w-[66px] rounded-b-lg border px-1.5 pt-6 pb-2 sm:min-w-[116px] sm:pt-10 sm:pb-4"
          >
            <span className="font-display block text-3xl tabular-nums sm:text-6xl">
              {left === undefined ? '–' : Math.floor(left / size) % wrap}
            </span>
            <span className="text-sm sm:text-base">
              {t(`unit.${name}`, { count: Math.floor((left ?? 0) / size) % wrap })}
            </span>
          </p>
        ))}
      </div>
      <p className="font-semibold">{format.instant(startsAt)}</p>
      <p className="text-base">{t(isChatOpen ? 'stayHere' : 'chatOpensLater')}</p>
    </div>
  );
}
