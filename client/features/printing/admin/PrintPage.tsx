import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePrintoutCreateMutation, type PrintoutKind } from '#generated/printing.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { SelectField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { LANGUAGE_NAMES, LANGUAGES, useLanguage } from '#shared/i18n/language.ts';
import { ListPicker } from '#shared/lists/list-picker.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Card } from '#shared/ui/card.tsx';
import { firstChoices, inputOf, KINDS } from './choices.ts';
import { OPTION_FIELDS } from './options.tsx';
import { Preview } from './preview.tsx';
import { usePrintingTexts } from './texts.ts';
import { useDownload } from './use-download.ts';

function PrintForm({ kind }: { kind: PrintoutKind }): ReactNode {
  const t = usePrintingTexts();
  const { language } = useLanguage();
  const params = useListParams();
  const [, create] = usePrintoutCreateMutation();
  const [isDownloading, download] = useDownload();
  const form = useForm({
    initial: firstChoices(useToday(), params.get('list') || null),
    send: (choices) => create({ input: inputOf(kind, choices) }, { refetch: false }),
    onSuccess: download,
  });
  const people = form.field('people');
  function chooseList(list: string | null): void {
    people.onChange(list);
    params.set({ list });
  }
  const Options = OPTION_FIELDS[kind];
  const isPersonal = kind === 'labels' || kind === 'certificates';
  const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return (
    <Form form={form}>
      {kind !== 'annualReport' && <ListPicker {...people} onChange={chooseList} />}
      <Options field={form.field} />
      <SelectField
        {...form.field('language')}
        label={t('language')}
        value={form.values.language ?? (isPersonal ? null : language)}
        choices={isPersonal ? [{ value: null, label: t('ownLanguage') }, ...languages] : languages}
      />
      <Preview input={inputOf(kind, form.values)} />
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SubmitButton form={form} isBusy={form.isSubmitting || isDownloading}>
          <Download className="size-5" /> {t('download')}
        </SubmitButton>
        <p role="status" className="text-soft text-base">
          {isDownloading && t(kind === 'directory' ? 'directory.making' : 'making')}
        </p>
      </div>
    </Form>
  );
}

export default function PrintPage(): ReactNode {
  const t = usePrintingTexts();
  const params = useListParams();
  const kind = params.choice('what', KINDS) ?? 'labels';
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[14rem_minmax(0,44rem)]">
        <RadioCards
          isCompact
          name="what"
          label={t('what')}
          choices={KINDS.map((value) => ({ value, label: t(`${value}.name`) }))}
          value={kind}
          onChange={(what) => params.set({ what })}
          problems={[]}
        />
        <Card title={t(`${kind}.name`)} description={t(`${kind}.description`)}>
          <PrintForm key={kind} kind={kind} />
        </Card>
      </div>
    </AdminPage>
  );
}
