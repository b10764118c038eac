import type { ReactNode } from 'react';
import { formatDay } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';

/** Decoration beside a date that is also written out. Engines abbreviate months differently, so this cuts them itself. */
export function DateTile({ day, className = '' }: { day: string; className?: string }): ReactNode {
  const { language } = useLanguage();
  return (
    <span
      aria-hidden
      className={`arch grid h-[76px] w-[60px] flex-none place-content-center rounded-b-lg pt-2 text-center leading-none ${className}`}
    >
      <span className="text-accent text-[13px] font-semibold tracking-widest uppercase">
        {formatDay(day, language, 'shortMonth')}
      </span>
      <span className="font-display mt-1 text-[28px]">{Number(day.slice(8))}</span>
    </span>
  );
}
