import { useState } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { wallClock } from '#shared/format.ts';

/** Today at the church, or the first day from today on that is this weekday, counted from Sunday as 0. */
export function useComingDay(weekday?: number): string {
  const { timeZone } = useChurch();
  const [day] = useState(() => {
    const date = new Date(`${wallClock(Date.now(), timeZone).slice(0, 10)}T12:00:00Z`);
    if (weekday !== undefined) date.setUTCDate(date.getUTCDate() + ((7 + weekday - date.getUTCDay()) % 7));
    return date.toISOString().slice(0, 10);
  });
  return day;
}
