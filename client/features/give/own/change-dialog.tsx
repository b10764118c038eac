import type { ReactNode } from 'react';
import { useGivePageQuery, type GivePageQuery } from '#generated/give.ts';
import { useRecurringGiftChangeMutation, type OwnRecurringGiftFragment } from '#generated/own-giving.ts';
import { formatDollars } from '#shared/format.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { AmountFields, priced, type Share } from '../components/amount-fields.tsx';
import { useOwnGivingTexts } from './texts.ts';

interface Props {
  gift: OwnRecurringGiftFragment;
  token?: string;
  onClose: () => void;
}

function Change({ gift, token, onClose, funds, waysToGive }: Props & GivePageQuery): ReactNode {
  const t = useOwnGivingTexts();
  const [, change] = useRecurringGiftChangeMutation();
  const rate = waysToGive[`${gift.method}Fee`];
  const noLongerOffered = gift.shares.map(({ fund }) => fund).filter(({ id }) => !funds.some((fund) => fund.id === id));
  const form = useForm({
    initial: {
      shares: gift.shares.map(({ fund, cents }): Share => ({ fundId: fund.id, cents })),
      coversFee: gift.coversFee,
    },
    send: (values) =>
      change({
        id: gift.id,
        token,
        input: { ...values, totalCents: priced(values.shares, values.coversFee, rate).total },
      }),
    onSuccess() {
      showToast({ title: t('recurring.changed') });
      onClose();
    },
  });
  const { total } = priced(form.values.shares, form.values.coversFee, rate);
  return (
    <FormDialog title={t('recurring.changeTitle')} form={form} onClose={onClose}>
      <AmountFields
        shares={form.field('shares')}
        coversFee={form.field('coversFee')}
        funds={[...funds, ...noLongerOffered]}
        rate={rate}
      />
      <div>
        <p role="status" className="font-display text-xl">
          {total > 0 && t(`amount.${gift.frequency}`, { amount: formatDollars(total, 'short') })}
        </p>
        <p className="text-soft text-base">{t('recurring.changeHint')}</p>
      </div>
    </FormDialog>
  );
}

export function ChangeDialog(props: Props): ReactNode {
  return <Loaded query={useGivePageQuery()}>{(data) => <Change {...props} {...data} />}</Loaded>;
}
