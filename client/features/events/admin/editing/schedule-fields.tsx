import type { ReactNode } from 'react';
import type { CreateEventMutationVariables, OfficeDateFragment } from '#generated/admin-events.ts';
import { useZoneName } from '#shared/church/use-zone-name.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { useRuleWords, weekOfMonth, type Rule } from '../../dates/rule-words.ts';
import { useEventAdminTexts } from '../texts.ts';

export interface Schedule {
  day: string;
  endDay: string;
  startTime: string;
  endTime: string;
  repeat: Rule['repeat'];
  until: string;
  isAllDay: boolean;
  isLonger: boolean;
}

export function scheduleOf(date?: OfficeDateFragment): Schedule {
  const repeat = date?.rule?.repeat ?? 'once';
  return {
    day: date?.day ?? '',
    endDay: date?.endDay ?? '',
    startTime: date?.startTime ?? '',
    endTime: date?.endTime ?? '',
    repeat,
    until: repeat === 'once' ? '' : (date?.rule?.until ?? ''),
    isAllDay: Boolean(date && !date.startTime),
    isLonger: date?.day !== date?.endDay,
  };
}

/** A time left empty is sent as an unreadable one, so that it is asked for instead of taken as all day. */
export function scheduleInput({ isAllDay, isLonger, ...given }: Schedule): CreateEventMutationVariables['schedule'] {
  const times = isAllDay ? { startTime: null, endTime: null } : { startTime: given.startTime || '?' };
  return { ...given, ...times, endDay: isLonger ? given.endDay : null };
}

function repeatsFor(day: string): Rule['repeat'][] {
  const isLast = new Date(Date.parse(day) + 7 * 86_400_000).toISOString().slice(0, 7) !== day.slice(0, 7);
  return [
    'weekly',
    'everyOtherWeek',
    ...(weekOfMonth(day) < 5 ? ['monthly' as const] : []),
    ...(isLast ? ['monthlyLast' as const] : []),
  ];
}

export function ScheduleFields({ mayRepeat = true, ...bound }: Bound<Schedule> & { mayRepeat?: boolean }): ReactNode {
  const t = useEventAdminTexts();
  const ruleWords = useRuleWords();
  const zone = useZoneName();
  const { day, repeat, isAllDay, isLonger } = bound.value;
  const repeats = /^\d{4}-/.test(day)
    ? [...new Set([...repeatsFor(day), repeat])].filter((each) => each !== 'once')
    : [];
  const choices = [
    { value: 'once' as const, label: t('schedule.once') },
    ...repeats.map((value) => ({ value, label: ruleWords({ repeat: value, day }) })),
  ];
  return (
    <>
      <div className={FIELD_PAIR}>
        <TextField {...partOf(bound, 'day')} type="date" label={t('schedule.day')} />
        {isLonger && <TextField {...partOf(bound, 'endDay')} type="date" label={t('schedule.endDay')} />}
        {!isAllDay && (
          <TextField
            {...partOf(bound, 'startTime')}
            type="time"
            label={t('schedule.startTime')}
            hint={t('schedule.zone', { zone })}
          />
        )}
        {!isAllDay && <TextField {...partOf(bound, 'endTime')} type="time" label={t('schedule.endTime')} isOptional />}
      </div>
      <div className="-my-3 flex flex-wrap gap-x-8">
        <CheckboxField {...partOf(bound, 'isAllDay')} label={t('schedule.allDay')} />
        <CheckboxField {...partOf(bound, 'isLonger')} label={t('schedule.longer')} />
      </div>
      {mayRepeat && (
        <div className={FIELD_PAIR}>
          <SelectField
            {...partOf(bound, 'repeat')}
            label={t('schedule.repeat')}
            choices={choices}
            hint={day ? undefined : t('schedule.dayFirst')}
          />
          {repeat !== 'once' && (
            <TextField
              {...partOf(bound, 'until')}
              type="date"
              label={t('schedule.until')}
              hint={t('schedule.untilHint')}
              isOptional
            />
          )}
        </div>
      )}
    </>
  );
}
