import { useEffect, useState } from 'react';

/** True once `isCounting` has been true for this long without a break. */
export function useDelay(milliseconds: number, isCounting = true): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    if (!isCounting) return;
    const timer = setTimeout(() => setOver(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setOver(false);
    };
  }, [milliseconds, isCounting]);
  return isCounting && isOver;
}
