import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormat } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { SelectField, TextField, Tick } from '#shared/forms/fields.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { useChurchAdminTexts } from './texts.ts';

export interface ServiceValues {
  id?: string;
  name: Bilingual;
  weekday: number;
  time: string;
  isMain: boolean;
}

export function ServiceTimesField(list: Bound<ServiceValues[]>): ReactNode {
  const t = useChurchAdminTexts();
  const format = useFormat();
  const { value: services, onChange } = list;
  const weekdays = [0, 1, 2, 3, 4, 5, 6].map((value) => ({ value, label: format.weekday(value) }));
  return (
    <div className="grid gap-5">
      {services.map(({ id, isMain }, index) => {
        const service = partOf(list, index);
        return (
          <div
            key={id ?? index}
            role="group"
            aria-label={t('services.numbered', { number: index + 1 })}
            className="border-line grid gap-3 border-b pb-5"
          >
            <TranslatedField {...partOf(service, 'name')} label={t('services.name')} />
            <div className="grid items-start gap-x-4 gap-y-3 sm:grid-cols-2 xl:grid-cols-4">
              <SelectField {...partOf(service, 'weekday')} label={t('services.day')} choices={weekdays} />
              <TextField {...partOf(service, 'time')} label={t('services.time')} type="time" />
              <div className="col-span-full flex items-center justify-between xl:col-span-2 xl:pt-8">
                <Tick
                  type="radio"
                  name="mainService"
                  label={t('services.main')}
                  checked={isMain}
                  onChange={() => onChange(services.map((each, at) => ({ ...each, isMain: at === index })))}
                />
                <button
                  type="button"
                  className="icon-button text-danger"
                  disabled={services.length === 1}
                  aria-label={t('services.remove', { number: index + 1 })}
                  onClick={() => onChange(services.filter((_, at) => at !== index))}
                >
                  <Trash2 className="size-5" />
                </button>
              </div>
            </div>
          </div>
        );
      })}
      <FieldProblems problems={list.problems.filter(({ field }) => field === list.name)} />
      <Button
        isSmall
        className="justify-self-start"
        onClick={() => onChange([...services, { name: bothLanguages(), weekday: 0, time: '18:00', isMain: false }])}
      >
        <Plus className="size-5" /> {t('services.add')}
      </Button>
    </div>
  );
}
