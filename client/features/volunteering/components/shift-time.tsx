import type { ReactNode } from 'react';
import { formatDay, useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';

export interface ShiftTimes {
  day: string;
  startTime: string;
  endTime: string;
}

export function useShiftWording(): (shift: ShiftTimes) => { day: string; hours: string; both: string } {
  const format = useFormat();
  const { language } = useLanguage();
  return (shift) => {
    const day = formatDay(shift.day, language, 'near');
    const hours = `${format.clockTime(shift.startTime)} – ${format.clockTime(shift.endTime)}`;
    return { day, hours, both: `${day}, ${hours}` };
  };
}

export function ShiftTime({ shift, children }: { shift: ShiftTimes; children?: ReactNode }): ReactNode {
  const { day, hours } = useShiftWording()(shift);
  return (
    <div className="min-w-0 flex-[1_1_11rem] leading-snug">
      <p className="font-semibold first-letter:uppercase">{day}</p>
      <p className="text-soft text-base">{hours}</p>
      {children}
    </div>
  );
}
