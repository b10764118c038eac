import { useEffect, useState } from 'react';

function write(name: string, value: unknown): void {
  const state = history.state as Record<string, unknown> | null;
  if (state?.[name] !== value) history.replaceState({ ...state, [name]: value }, '');
}

/**
 * State that survives a reload, as when a phone drops the tab while its owner reads a text message.
 * The server renders without it, so do not draw from it before hydration.
 */
export function useHistoryState<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const [value, setValue] = useState(() =>
    typeof history === 'undefined' ? undefined : (history.state as Record<string, Value> | null)?.[name],
  );
  useEffect(() => {
    write(name, value);
    return () => write(name, undefined);
  }, [name, value]);
  return [value, setValue];
}
