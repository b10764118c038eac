import { Mail, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useStatementEmailMutation,
  useStatementPartnerSetMutation,
  useStatementsPrintMutation,
  type ListedStatementFragment,
} from '#generated/statements.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { useAction } from '#shared/api/use-action.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useStatementAdminTexts } from './texts.ts';

interface Props {
  year: number;
  statement: ListedStatementFragment;
  onClose: () => void;
}

export function PartnerDialog({ year, statement: { people, possiblePartners }, onClose }: Props): ReactNode {
  const t = useStatementAdminTexts();
  const [, choose] = useStatementPartnerSetMutation();
  const [first, second] = people;
  const form = useForm({
    initial: { partnerId: second?.id ?? '' },
    send: ({ partnerId }) => choose({ year, personId: first?.id ?? '', partnerId: partnerId || null }),
    onSuccess: useSavedThen(onClose),
  });
  const choices = [
    { value: '', label: t('kind.single') },
    ...possiblePartners.map(({ id, name }) => ({ value: id, label: t('kind.jointWith', { name }) })),
  ];
  return (
    <FormDialog title={t('kind.title')} form={form} onClose={onClose}>
      <RadioCards label={first?.name ?? ''} choices={choices} {...form.field('partnerId')} />
      <p className="text-soft text-base">{t('kind.hint', { year })}</p>
    </FormDialog>
  );
}

export function SendOneDialog({ year, statement, canEmail, onClose }: Props & { canEmail: boolean }): ReactNode {
  const t = useStatementAdminTexts();
  const act = useAction();
  const [emailing, email] = useStatementEmailMutation();
  const [printing, print] = useStatementsPrintMutation();
  const { id, name, emails, hasUnconfirmedEmail, hasSharedEmail, held } = statement;
  const isEmailable = canEmail && emails.length > 0;
  async function send(way: 'email' | 'print'): Promise<void> {
    const isSent =
      way === 'email'
        ? await act(email({ year, id }), t('one.emailed'))
        : await act(print({ year, id, isOnlyDue: false }), t('one.printing'));
    if (isSent) onClose();
  }
  return (
    <Dialog title={t('one.title', { name })} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p>{isEmailable ? t('one.goesTo', { emails: emails.join(', ') }) : t('one.onlyPaper')}</p>
        {hasSharedEmail && <Notice>{t(statement.people.length > 0 ? 'one.shared' : 'one.sharedByGuest')}</Notice>}
        {held.length > 0 && <Notice>{t('one.held')}</Notice>}
        {isEmailable && hasUnconfirmedEmail && <Notice>{t('one.unconfirmed')}</Notice>}
        <div className="flex flex-wrap justify-end gap-3">
          <Button
            variant={isEmailable ? 'outline' : 'primary'}
            isBusy={printing.fetching}
            onClick={() => void send('print')}
          >
            <Printer className="size-5" /> {t('one.print')}
          </Button>
          {isEmailable && (
            <Button variant="primary" isBusy={emailing.fetching} onClick={() => void send('email')}>
              <Mail className="size-5" /> {t('one.email')}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
