import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedDateFragment } from '#generated/events.ts';
import { useFormat } from '#shared/format.ts';
import { datePath, useWhen } from '../dates/when.ts';
import { useEventTexts } from '../texts.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** From Sunday, with null for the days of the months beside it. */
function weeksOf(month: string): (string | null)[][] {
  const first = new Date(`${month}-01T00:00:00Z`);
  const dayAt = (offset: number): string | null => {
    const day = new Date(first.getTime() + (offset - first.getUTCDay()) * 86_400_000).toISOString().slice(0, 10);
    return day.startsWith(month) ? day : null;
  };
  return [0, 1, 2, 3, 4, 5]
    .map((week) => WEEK.map((weekday) => dayAt(week * 7 + weekday)))
    .filter((week) => week.some(Boolean));
}

export const touches = (date: ListedDateFragment, day: string): boolean => date.day <= day && day <= date.endDay;

interface Props {
  month: string;
  label: string;
  today: string;
  dates: ListedDateFragment[];
  /** On a phone a day has room only for dots, and choosing it lists its events below. */
  chosen: string | null;
  onChoose: (day: string | null) => void;
}

function Day({ day, today, dates, chosen, onChoose }: Omit<Props, 'month' | 'label'> & { day: string }): ReactNode {
  const t = useEventTexts();
  const [when, format] = [useWhen(), useFormat()];
  const its = dates.filter((date) => touches(date, day));
  const number = (
    <time
      dateTime={day}
      aria-current={day === today ? 'date' : undefined}
      className="aria-[current]:bg-clay grid size-[30px] place-items-center rounded-full text-[16px] font-semibold aria-[current]:text-white"
    >
      {Number(day.slice(8))}
    </time>
  );
  if (its.length === 0)
    return <div className="text-soft flex h-14 pt-1 max-md:justify-center md:h-28 md:p-1.5">{number}</div>;
  return (
    <>
      <button
        type="button"
        aria-label={t('month.day', { day: when.day(day), count: its.length })}
        aria-pressed={day === chosen}
        onClick={() => onChoose(day === chosen ? null : day)}
        className="bg-sand aria-pressed:bg-ink aria-pressed:text-cream grid h-14 w-full content-start justify-items-center gap-1 pt-1 md:hidden"
      >
        {number}
        <span className="flex gap-1">
          {its.slice(0, 3).map(({ id }) => (
            <span key={id} className="size-1.5 rounded-full bg-current" />
          ))}
        </span>
      </button>
      <div className="grid grid-cols-1 gap-1 p-1.5 max-md:hidden">
        {number}
        {its.map((date) => (
          <Link
            key={date.id}
            to={datePath(date)}
            className={`block min-h-11 rounded-lg px-2 py-1.5 text-sm leading-tight hover:underline ${date.startTime && date.day === date.endDay ? 'bg-sand' : 'on-ink'}`}
          >
            <span className="text-accent block font-semibold">
              {date.isCancelled
                ? t('cancelled')
                : date.day === day && date.startTime && format.clockTime(date.startTime)}
            </span>
            <span className={date.isCancelled ? 'line-through' : ''}>{date.event.title}</span>
          </Link>
        ))}
      </div>
    </>
  );
}

export function MonthGrid({ month, label, ...days }: Props): ReactNode {
  const format = useFormat();
  return (
    <div className="border-line overflow-hidden border bg-white max-sm:-mx-5 sm:rounded-2xl">
      <table aria-label={label} className="w-full table-fixed border-collapse border-hidden">
        <thead>
          <tr>
            {WEEK.map((weekday) => (
              <th
                key={weekday}
                scope="col"
                abbr={format.weekday(weekday)}
                className="text-soft py-2.5 text-[14px] font-semibold"
              >
                {format.weekday(weekday).slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr key={week.join()}>
              {week.map((day, weekday) => (
                <td key={weekday} className={`border-line border p-0 align-top ${day ? '' : 'bg-cream'}`}>
                  {day && <Day day={day} {...days} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
