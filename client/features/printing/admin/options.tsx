import type { ComponentType, ReactNode } from 'react';
import { useAnnualReportSectionsQuery, type PrintoutKind } from '#generated/printing.ts';
import { useToday } from '#shared/admin/use-today.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { CheckboxField, CheckboxGroup, SelectField, TextField } from '#shared/forms/fields.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { CERTIFIED, LABELS_ON_A_SHEET, MILESTONES, type Choices } from './choices.ts';
import { usePrintingTexts } from './texts.ts';

type Props = Pick<FormState<Choices>, 'field'>;

const PLACES = Array.from({ length: LABELS_ON_A_SHEET }, (_, index) => index + 1);
const YEARS_OFFERED = 15;

function LabelOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  const first = field('firstLabel');
  const choices = PLACES.map((value) => ({
    value,
    label: t('labels.place', { value, row: Math.ceil(value / 3), column: ((value - 1) % 3) + 1 }),
  }));
  return (
    <>
      <div className="flex flex-wrap items-end gap-4">
        <div className="min-w-0 flex-1 basis-44">
          <SelectField {...first} label={t('labels.first')} hint={t('labels.firstHint')} choices={choices} />
        </div>
        <div aria-hidden className="border-ink/25 grid w-[68px] grid-cols-3 gap-[2px] rounded border p-[4px]">
          {PLACES.map((place) => (
            <span key={place} className={`h-[6px] rounded-[1px] ${place < first.value ? 'bg-line' : 'bg-sage'}`} />
          ))}
        </div>
      </div>
      <div>
        <CheckboxField {...field('isPerPerson')} label={t('labels.perPerson')} hint={t('labels.perPersonHint')} />
        <CheckboxField {...field('isByPostalCode')} label={t('labels.byPostalCode')} />
        <CheckboxField {...field('hasLogo')} label={t('labels.logo')} />
      </div>
    </>
  );
}

function DirectoryOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  const choices = (['listed', 'agreed', 'office'] as const).map((value) => ({
    value,
    label: t(`directory.${value}`),
    hint: t(`directory.${value}Hint`),
  }));
  return <RadioCards {...field('edition')} label={t('directory.edition')} choices={choices} />;
}

function CallListOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  return (
    <CheckboxField {...field('hasUnreached')} label={t('callList.unreached')} hint={t('callList.unreachedHint')} />
  );
}

function CertificateOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  const choices = CERTIFIED.map((value) => ({ value, label: t(`certificates.${value}`) }));
  return (
    <>
      <RadioCards {...field('certificate')} isCompact label={t('certificates.kind')} choices={choices} />
      <div className={FIELD_PAIR}>
        <TextField {...field('from')} type="date" isOptional label={t('certificates.from')} />
        <TextField {...field('to')} type="date" isOptional label={t('certificates.to')} />
      </div>
    </>
  );
}

function RegisterOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  const choices = MILESTONES.map((value) => ({ value, label: t(`register.${value}`) }));
  return (
    <>
      <div className={FIELD_PAIR}>
        <NumberField {...field('fromYear')} isOptional maxLength={4} label={t('register.from')} />
        <NumberField {...field('toYear')} isOptional maxLength={4} label={t('register.to')} />
      </div>
      <CheckboxGroup {...field('milestones')} label={t('include')} choices={choices} />
    </>
  );
}

function ReportOptions({ field }: Props): ReactNode {
  const t = usePrintingTexts();
  const thisYear = Number(useToday().slice(0, 4));
  const years = Array.from({ length: YEARS_OFFERED }, (_, back) => ({
    value: thisYear - back,
    label: String(thisYear - back),
  }));
  const without = field('withoutSections');
  return (
    <>
      <SelectField {...field('year')} label={t('annualReport.year')} choices={years} />
      <Loaded query={useAnnualReportSectionsQuery()}>
        {({ annualReportSections: sections }) => {
          const allBut = (keys: string[]): string[] => sections.flatMap(({ key }) => (keys.includes(key) ? [] : key));
          return (
            <CheckboxGroup
              {...without}
              label={t('include')}
              choices={sections.map(({ key, title }) => ({ value: key, label: title }))}
              value={allBut(without.value)}
              onChange={(keys) => without.onChange(allBut(keys))}
            />
          );
        }}
      </Loaded>
    </>
  );
}

export const OPTION_FIELDS: Record<PrintoutKind, ComponentType<Props>> = {
  labels: LabelOptions,
  directory: DirectoryOptions,
  callList: CallListOptions,
  certificates: CertificateOptions,
  register: RegisterOptions,
  annualReport: ReportOptions,
};
