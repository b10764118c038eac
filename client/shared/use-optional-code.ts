import { useEffect, useState } from 'react';

/** Loads the code of something that the page is whole without. If it does not arrive, that is only logged. */
export function useOptionalCode<Code>(load: () => Promise<Code>, isNeeded: boolean): Code | undefined {
  const [code, setCode] = useState<Code>();
  useEffect(() => {
    if (isNeeded) load().then(setCode, (error: unknown) => console.warn('Failed to load part of the site', error));
  }, [load, isNeeded]);
  return code;
}
