import type { ReactNode } from 'react';
import type { MutationAnswer, Problem } from '#shared/api/outcome.ts';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useReportTexts } from './texts.ts';

const REASONS = ['unkind', 'private', 'spam', 'other'] as const;
const BLANK_REPORT: { reason: (typeof REASONS)[number]; note: string } = { reason: 'unkind', note: '' };

type Reported = Record<string, { hasModerator?: boolean | null; userErrors: Problem[] }>;

interface Props {
  send: (values: typeof BLANK_REPORT) => Promise<MutationAnswer<Reported>>;
  /** False while only its author moderates. Where that is not known beforehand, the answer says it. */
  hasModerator?: boolean;
  onClose: () => void;
}

export function ReportDialog({ send, hasModerator = true, onClose }: Props): ReactNode {
  const t = useReportTexts();
  const form = useForm({
    initial: BLANK_REPORT,
    send,
    onSuccess(payload) {
      showToast({ title: t((payload.hasModerator ?? hasModerator) ? 'sent' : 'saved') });
      onClose();
    },
  });
  return (
    <FormDialog {...{ form, onClose }} title={t('title')} submitLabel={t('open')}>
      {!hasModerator && <Notice>{t('noModerator')}</Notice>}
      <RadioCards
        {...form.field('reason')}
        label={t('why')}
        choices={REASONS.map((value) => ({ value, label: t(value) }))}
      />
      <TextAreaField {...form.field('note')} label={t('note')} hint={t('hint')} rows={2} isOptional />
    </FormDialog>
  );
}
