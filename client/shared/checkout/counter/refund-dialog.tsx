import type { ReactNode } from 'react';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { formatDollars } from '#shared/format.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { useCounterTexts } from './texts.ts';

interface Props {
  title: string;
  refundableCents: number;
  paysOnline: boolean;
  /** The button's words while no amount is typed, where that saves something else. */
  emptyLabel?: string;
  send: (cents: number | null) => Promise<MutationAnswer<MutationData>>;
  onClose: () => void;
  /** Goes above the amount, and may fill it in. */
  children?: (suggest: (cents: number) => void) => ReactNode;
}

export function RefundDialog(props: Props): ReactNode {
  const { title, refundableCents, paysOnline, emptyLabel, send, onClose, children } = props;
  const t = useCounterTexts();
  const form = useForm({
    initial: { cents: null as number | null },
    send: ({ cents }) => send(cents),
    onSuccess: onClose,
  });
  const cents = form.field('cents');
  const amount = cents.value ?? 0;
  const submitLabel =
    amount > 0 ? t('refund.confirm', { amount: formatDollars(amount) }) : (emptyLabel ?? t('refund.start'));
  return (
    <FormDialog title={title} submitLabel={submitLabel} form={form} onClose={onClose}>
      {children?.((suggested) => cents.onChange(Math.min(refundableCents, suggested)))}
      <MoneyField label={t('refund.amount')} hint={t(paysOnline ? 'refund.online' : 'refund.byHand')} {...cents} />
      {refundableCents > 0 && (
        <Button isSmall className="justify-self-start" onClick={() => cents.onChange(refundableCents)}>
          {t('refund.all', { amount: formatDollars(refundableCents) })}
        </Button>
      )}
    </FormDialog>
  );
}
