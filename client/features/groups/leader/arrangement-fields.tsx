import type { ReactNode } from 'react';
import type { LeaderViewFragment } from '#generated/group-leader.ts';
import { useFormat } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import type { Bound, FormState } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { WEEKDAYS, WEEKS } from '../choices.ts';
import { useGroupTexts } from '../texts.ts';
import { useLeaderTexts } from './texts.ts';

export interface Arrangements {
  weekday: number;
  time: string;
  weeksOfMonth: number[];
  place: Bilingual;
  homeAddress: string;
}

export function arrangementsOf(
  group?: Pick<Arrangements, 'weekday' | 'time' | 'weeksOfMonth'>,
  leaderView?: Pick<LeaderViewFragment, 'place' | 'homeAddress'>,
): Arrangements {
  return {
    weekday: group?.weekday ?? 3,
    time: group?.time ?? '19:00',
    weeksOfMonth: group?.weeksOfMonth ?? [],
    place: bothLanguages(leaderView?.place),
    homeAddress: leaderView?.homeAddress ?? '',
  };
}

function WeeksField({ value, onChange, problems }: Bound<number[]>): ReactNode {
  const words = useGroupTexts();
  const toggle = (week: number): void =>
    onChange(value.includes(week) ? value.filter((each) => each !== week) : [...value, week].sort());
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-base font-semibold">{useLeaderTexts()('usual.weeks')}</legend>
      <div className="flex flex-wrap gap-2">
        {WEEKS.map((week) => (
          <button
            key={week}
            type="button"
            className="chip"
            aria-pressed={value.includes(Number(week))}
            onClick={() => toggle(Number(week))}
          >
            {words(`week.${week}`)}
          </button>
        ))}
      </div>
      <FieldProblems problems={problems} />
    </fieldset>
  );
}

export function ArrangementFields({
  field,
  isOpen,
}: Pick<FormState<Arrangements>, 'field'> & { isOpen: boolean }): ReactNode {
  const t = useLeaderTexts();
  const format = useFormat();
  const address = field('homeAddress');
  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <SelectField
          {...field('weekday')}
          label={t('usual.weekday')}
          choices={WEEKDAYS.map((value) => ({ value, label: format.weekday(value) }))}
        />
        <TextField {...field('time')} label={t('meetings.time')} type="time" />
      </div>
      <WeeksField {...field('weeksOfMonth')} />
      <div>
        <TranslatedField {...field('place')} label={t('usual.place')} />
        <p className="text-soft mt-1.5 text-sm">{t('usual.placeHint')}</p>
      </div>
      <TextField {...address} label={t('usual.address')} hint={t('usual.addressHint')} autoComplete="off" isOptional />
      {isOpen && address.value && <Notice>{t('usual.openWarning')}</Notice>}
    </>
  );
}
