import type { ReactNode } from 'react';
import {
  useGiftAttachMutation,
  useGiftMoveMutation,
  useGiftReinstateMutation,
  useGiftReverseMutation,
  type GiftDetailsFragment,
  type GiftReversalCause,
} from '#generated/ledger-gifts.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import type { MutationData } from '#shared/api/outcome.ts';
import { newRequestKey } from '#shared/api/request-key.ts';
import { formatDollars } from '#shared/format.ts';
import { CheckboxField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { choiceOf, useDonorLookup } from '../donors/donor-choice.ts';
import { DonorField } from '../donors/donor-field.tsx';
import { useFunds } from '../funds/use-funds.ts';
import { useGivingTexts } from '../texts.ts';
import { withAmounts } from './gift-words.ts';

interface Props {
  gift: GiftDetailsFragment;
  onClose: () => void;
}

const CAUSES = ['returned', 'refund', 'mistake'] as const;

export function ReverseDialog({ gift, onClose }: Props): ReactNode {
  const t = useGivingTexts();
  const [, reverse] = useGiftReverseMutation();
  const cause: GiftReversalCause = gift.method === 'check' ? 'returned' : 'mistake';
  const form = useForm<{ cause: GiftReversalCause; reason: string; cents: number | null; key: string }, MutationData>({
    initial: { cause, reason: '', cents: null, key: newRequestKey() },
    send: (input) => reverse({ id: gift.id, input }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog title={t('correct.reverse')} submitLabel={t('correct.reverseButton')} form={form} onClose={onClose}>
      <p>{t('correct.reverseHint', { year: gift.givenOn.slice(0, 4) })}</p>
      <SelectField
        {...form.field('cause')}
        label={t('correct.what')}
        choices={CAUSES.map((value) => ({ value, label: t(`cause.${value}`) }))}
      />
      <TextField {...form.field('reason')} label={t('correct.reason')} autoComplete="off" data-first-focus />
      {gift.method !== 'inKind' && (
        <MoneyField
          {...form.field('cents')}
          label={t('correct.part')}
          hint={t('correct.partHint', { amount: formatDollars(gift.cents) })}
          isOptional
        />
      )}
    </FormDialog>
  );
}

export function ReinstateDialog({ gift: { id }, onClose }: Props): ReactNode {
  const t = useGivingTexts();
  const [, reinstate] = useGiftReinstateMutation();
  const form = useForm({
    initial: { reason: '' },
    send: ({ reason }) => reinstate({ id, reason }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog title={t('correct.reinstate')} form={form} onClose={onClose}>
      <p>{t('correct.reinstateHint')}</p>
      <TextField {...form.field('reason')} label={t('correct.reason')} autoComplete="off" data-first-focus />
    </FormDialog>
  );
}

export function MoveDialog({ gift: { id, lines, method }, onClose }: Props): ReactNode {
  const t = useGivingTexts();
  const funds = useFunds().usable();
  const [, move] = useGiftMoveMutation();
  const form = useForm({
    initial: {
      fromFundId: lines[0]?.fund.id ?? '',
      toFundId: '',
      cents: null as number | null,
      reason: '',
      key: newRequestKey(),
    },
    send: (input) => move({ id, input }),
    onSuccess: useSavedThen(onClose),
  });
  const from = lines.find(({ fund }) => fund.id === form.values.fromFundId);
  return (
    <FormDialog title={t('correct.move')} form={form} onClose={onClose}>
      <SelectField
        {...form.field('fromFundId')}
        label={t('correct.fromFund')}
        choices={lines.map((line) => ({ value: line.fund.id, label: withAmounts([line]) }))}
      />
      <SelectField
        {...form.field('toFundId')}
        label={t('correct.toFund')}
        choices={[{ value: '', label: t('choose') }, ...funds]}
      />
      {method !== 'inKind' && (
        <MoneyField
          {...form.field('cents')}
          label={t('correct.part')}
          hint={t('correct.partHint', { amount: formatDollars(from?.cents ?? 0) })}
          isOptional
        />
      )}
      <TextField {...form.field('reason')} label={t('correct.reason')} autoComplete="off" />
    </FormDialog>
  );
}

export function AttachDialog({ gift, onClose }: Props): ReactNode {
  const t = useGivingTexts();
  const lookUp = useDonorLookup();
  const [, attach] = useGiftAttachMutation();
  const initial = { personId: choiceOf(gift.donor), withSameEmail: false };
  const form = useForm<typeof initial, MutationData>({
    initial,
    async send({ personId: choice, withSameEmail }) {
      const { id: personId, error } = await lookUp(choice);
      if (error) return { error };
      if (personId || (personId === null && gift.donor)) return attach({ id: gift.id, personId, withSameEmail });
      return {
        data: { attach: { userErrors: [{ code: 'NO_DONOR', field: 'personId', message: t('donor.unchosen') }] } },
      };
    },
    onSuccess: useSavedThen(onClose),
  });
  const guest = [gift.guestName, gift.guestEmail].filter(Boolean).join(' · ');
  return (
    <FormDialog title={t(gift.donor ? 'correct.reattach' : 'correct.attach')} form={form} onClose={onClose}>
      {guest && <p>{t('correct.givenAs', { guest })}</p>}
      <DonorField
        {...form.field('personId')}
        label={t('donor.label')}
        placeholder={t('donor.typeName')}
        hint={t(gift.donor ? 'correct.reattachHint' : 'correct.attachHint')}
        isListInFlow
      />
      {gift.othersWithSameEmail > 0 && (
        <CheckboxField
          {...form.field('withSameEmail')}
          label={t('correct.sameEmail', { count: gift.othersWithSameEmail })}
        />
      )}
    </FormDialog>
  );
}
