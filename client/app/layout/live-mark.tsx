import { useEffect, useState, type ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { useLiveStatusQuery } from '#generated/live-status.ts';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { useShellTexts } from '../texts.ts';
import { useOnline } from './use-online.ts';

/** The page's own loading comes first, and a visitor who leaves at once never opens a connection. */
const SETTLING_MS = 3000;

const loadFollower = (): Promise<typeof import('#features/watch/components/live-follower.tsx')> =>
  import('#features/watch/components/live-follower.tsx');

export function LiveMark(): ReactNode {
  const t = useShellTexts();
  const isWatching = useMatch('/watch') !== null;
  // A page saved for reading offline may have been saved during a stream.
  const isOnline = useOnline();
  const [{ data }, refetch] = useLiveStatusQuery();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const code = useOptionalCode(loadFollower, isSettled);
  return (
    <div aria-live="polite">
      {code && <code.LiveFollower refetch={refetch} />}
      {data?.live.phase === 'live' && isOnline && !isWatching && (
        <Link
          to="/watch"
          className="tap bg-clay w-full justify-center px-4 text-base leading-tight font-semibold text-white -outline-offset-4 hover:underline"
        >
          <span className="size-2.5 flex-none animate-pulse rounded-full bg-white" /> {t('liveNow')}
        </Link>
      )}
    </div>
  );
}
