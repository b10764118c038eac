import { ArrowDown, ArrowRight } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useQuery, type AnyVariables, type DocumentInput } from 'urql';
import type { PreviewFragment, SlotFragment } from '#generated/schedule-preview.ts';
import { capitalised, formatClockTime, formatDay } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { useSchedulingTexts } from './texts.ts';

const FIRST_ROWS = 6;

type DatePreview = PreviewFragment['dates'][number];

const isChanged = ({ before, after }: DatePreview): boolean => JSON.stringify(before) !== JSON.stringify(after);

function DateLine({ date }: { date: DatePreview }): ReactNode {
  const t = useSchedulingTexts();
  const { language } = useLanguage();
  const { before, after, isCancelled } = date;
  const differs = (part: keyof SlotFragment): boolean => Boolean(before && after && before[part] !== after[part]);
  const clock = (time: string): string => formatClockTime(time, language).replace(/ /g, '\u00a0');
  function spoken({ day, endDay, startTime, endTime, place }: SlotFragment): string {
    const days = [...new Set([day, endDay])].map((each) => formatDay(each, language, 'near')).join(' – ');
    const end = endTime && differs('endTime') ? ` – ${clock(endTime)}` : '';
    const where = place || (differs('place') && t('usualPlace'));
    return [capitalised(days), startTime ? clock(startTime) + end : t('allDay'), where].filter(Boolean).join(' · ');
  }
  const moves = before && after && isChanged(date);
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-0.5 py-2">
      {before && <span className={moves ? 'text-soft' : ''}>{spoken(before)}</span>}
      {after && isChanged(date) && (
        <span className="flex min-w-0 gap-2 font-semibold">
          {moves && <ArrowRight role="img" aria-label={t('becomes')} className="mt-1 size-4 flex-none" />}
          {spoken(after)}
        </span>
      )}
      {!before && <Badge>{t('added')}</Badge>}
      {(isCancelled || !after) && <Badge tone="error">{t(isCancelled ? 'cancelled' : 'dropped')}</Badge>}
      {!isCancelled && !isChanged(date) && <Badge>{t('stays')}</Badge>}
    </li>
  );
}

function Outcome({ dates, notified }: PreviewFragment): ReactNode {
  const t = useSchedulingTexts();
  const [showsAll, showAll] = useState(false);
  // A date that would be cancelled is never folded away, unless a whole run of them would be.
  const dropped = dates.filter(({ after }) => !after).slice(0, FIRST_ROWS);
  const shown = dates.filter((date, index) => showsAll || index < FIRST_ROWS || dropped.includes(date));
  return (
    <>
      {dates.some(isChanged) ? (
        <div>
          <ul className="divide-line divide-y">
            {shown.map((date, index) => (
              <DateLine key={index} date={date} />
            ))}
          </ul>
          {shown.length < dates.length && (
            <Button isSmall onClick={() => showAll(true)}>
              {t('showAll', { count: dates.length })}
            </Button>
          )}
        </div>
      ) : (
        <p>{t('noDates')}</p>
      )}
      <p role="status">
        <strong>{notified.length > 0 ? t('told', { count: notified.length }) : t('nobody')}</strong>{' '}
        {notified.join(', ')}
      </p>
    </>
  );
}

interface Props {
  query: DocumentInput;
  variables: AnyVariables;
}

/** Each date's old and new value, and who will be told. It appears once the form differs from how it opened. */
export function SchedulePreview({ query, variables }: Props): ReactNode {
  const [t, common] = [useSchedulingTexts(), useCommonTexts()];
  const typed = JSON.stringify(variables);
  const [[opening], settled] = [useState(typed), useSettled(typed)];
  const [{ data, error, fetching }, retry] = useQuery<{ preview: PreviewFragment }>({
    query,
    variables: JSON.parse(settled) as AnyVariables,
    pause: settled === opening,
    requestPolicy: 'network-only',
  });
  const section = useRef<HTMLElement>(null);
  if (typed === opening) return null;
  const isBusy = fetching || typed !== settled;
  const preview = error ? undefined : data?.preview;
  const count = preview?.dates.filter(isChanged).length ?? 0;
  return (
    <>
      {/* On a wide screen Save is always in view, while the list may be below the fold. */}
      {count > 0 && (
        <Button
          isSmall
          className="bg-sand sticky bottom-16 justify-self-end max-sm:hidden"
          onClick={() => section.current?.scrollIntoView({ block: 'center' })}
        >
          {t('seeChanges', { count })} <ArrowDown className="size-4" />
        </Button>
      )}
      <section
        ref={section}
        aria-label={t('title')}
        aria-busy={isBusy}
        className="border-line grid grid-cols-1 gap-2 rounded-lg border p-4 text-base"
      >
        <h3 className="text-lg">{isBusy ? t('checking') : t('title')}</h3>
        {preview && (preview.problem ? <p role="status">{preview.problem}</p> : <Outcome {...preview} />)}
        {error && !isBusy && (
          <p role="status">
            {t('failed')}{' '}
            <Button isSmall onClick={() => retry()}>
              {common('retry')}
            </Button>
          </p>
        )}
      </section>
    </>
  );
}
