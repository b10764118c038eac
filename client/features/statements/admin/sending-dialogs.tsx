import type { ReactNode } from 'react';
import {
  useStatementsEmailMutation,
  useStatementsJoinCouplesMutation,
  useStatementsPrintMutation,
  type StatementYearQuery,
} from '#generated/statements.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useStatementAdminTexts } from './texts.ts';

interface Props {
  overview: StatementYearQuery['statementYear'];
  onClose: () => void;
}

export function EmailAllDialog({ overview: { year, isOver, toEmailCount, dueCount }, onClose }: Props): ReactNode {
  const t = useStatementAdminTexts();
  const [, email] = useStatementsEmailMutation();
  const form = useForm({ initial: {}, send: () => email({ year }), onSuccess: onClose });
  return (
    <FormDialog
      title={t('email.title', { year })}
      submitLabel={t('email.send', { count: toEmailCount })}
      form={form}
      onClose={onClose}
    >
      {!isOver && <Notice>{t('notOver', { year })}</Notice>}
      <p>{t('email.text')}</p>
      {dueCount > toEmailCount && <p>{t('email.left', { count: dueCount - toEmailCount })}</p>}
    </FormDialog>
  );
}

export function PrintDialog({ overview, onClose }: Props): ReactNode {
  const { year, isOver, toPrintCount: count, dueToPrintCount: dueCount } = overview;
  const t = useStatementAdminTexts();
  const [, print] = useStatementsPrintMutation();
  const hasChoice = dueCount > 0 && dueCount < count;
  const form = useForm({
    initial: { which: hasChoice ? 'due' : 'all' },
    send: ({ which }) => print({ year, isOnlyDue: which === 'due' }),
    onSuccess: onClose,
  });
  const choices = [
    { value: 'due', label: t('print.due', { total: dueCount }) },
    { value: 'all', label: t('print.all', { total: count }) },
  ];
  return (
    <FormDialog title={t('print.title', { year })} submitLabel={t('print.make')} form={form} onClose={onClose}>
      {!isOver && <Notice>{t('notOver', { year })}</Notice>}
      <p>{t('print.text')}</p>
      {overview.count > count && <Notice>{t('print.held', { count: overview.count - count })}</Notice>}
      <RadioCards label={t('print.which')} choices={choices.slice(hasChoice ? 0 : 1)} {...form.field('which')} />
    </FormDialog>
  );
}

export function CouplesDialog({ overview: { year }, onClose }: Props): ReactNode {
  const t = useStatementAdminTexts();
  const [, join] = useStatementsJoinCouplesMutation();
  const form = useForm({
    initial: {},
    send: () => join({ year }),
    onSuccess({ count }) {
      showToast({ title: count ? t('couples.done', { count }) : t('couples.none') });
      onClose();
    },
  });
  return (
    <FormDialog title={t('couples.title')} submitLabel={t('couples.title')} form={form} onClose={onClose}>
      <p>{t('couples.text', { year })}</p>
      <Notice>{t('couples.warning')}</Notice>
    </FormDialog>
  );
}
