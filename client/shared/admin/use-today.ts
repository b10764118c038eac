import { useState } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';

/** The church's day when the page was opened. */
export function useToday(): string {
  const [openedAt] = useState(Date.now);
  return wallClock(openedAt, useChurch().timeZone).slice(0, 10);
}
