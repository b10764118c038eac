import { useEffect, useState } from 'react';

/** Lazy-loads code that the page works without. A failure is only logged. */
export function useOptionalCode<Code>(load: () => Promise<Code>, isNeeded: boolean): Code | undefined {
  const [code, setCode] = useState<Code>();
  useEffect(() => {
    if (isNeeded) load().then(setCode, (error: unknown) => console.warn('Failed to load part of the site', error));
  }, [load, isNeeded]);
  return code;
}
