import type { ReactNode } from 'react';
import {
  useSermonSeriesCreateMutation,
  useSermonSeriesDeleteMutation,
  useSermonSeriesUpdateMutation,
  type EditableSeriesFragment,
} from '#generated/admin-sermons.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useInLanguage, useSavedThen } from '#shared/admin/editing.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useSermonAdminTexts } from './texts.ts';

export function SeriesDialog({ series, onClose }: { series?: EditableSeriesFragment; onClose: () => void }): ReactNode {
  const t = useSermonAdminTexts();
  const inLanguage = useInLanguage();
  const [, create] = useSermonSeriesCreateMutation();
  const [, update] = useSermonSeriesUpdateMutation();
  const [, remove] = useSermonSeriesDeleteMutation();
  const form = useForm({
    initial: { title: bothLanguages(series?.title), description: bothLanguages(series?.description) },
    version: series?.version,
    send: (input, version): Promise<MutationAnswer<MutationData>> =>
      series ? update({ id: series.id, input, version }) : create({ input }),
    onSuccess: useSavedThen(onClose),
  });
  const deleteButton = series && (
    <DeleteButton
      title={t('deleteNamed', { name: inLanguage(series.title) })}
      consequence={t('series.deleteConsequence')}
      remove={() => remove({ id: series.id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog
      isWide
      title={t(series ? 'series.edit' : 'series.add')}
      extraAction={deleteButton}
      {...{ form, onClose }}
    >
      <TranslatedField {...form.field('title')} label={t('field.title')} />
      <TranslatedField {...form.field('description')} label={t('series.about')} isLong />
    </FormDialog>
  );
}
