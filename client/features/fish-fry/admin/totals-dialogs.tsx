import type { ReactNode } from 'react';
import {
  useFishFryPaperTotalsSetMutation,
  useFishFryPastAddMutation,
  type WholeFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { NumberField } from '#shared/forms/number-field.tsx';
import { TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { USUAL_TITLE } from './start-dialog.tsx';
import { useFishFryAdminTexts } from './texts.ts';

type Totals = Record<'orders' | 'plates' | 'cashCents' | 'onlineCents', number | null>;
const NO_TOTALS: Totals = { orders: null, plates: null, cashCents: null, onlineCents: null };

function TotalsFields({ field }: { field: FormState<Totals>['field'] }): ReactNode {
  const t = useFishFryAdminTexts();
  return (
    <div className={FIELD_PAIR}>
      <NumberField {...field('orders')} label={t('figure.orders')} />
      <NumberField {...field('plates')} label={t('figure.plates')} />
      <MoneyField {...field('cashCents')} label={t('figure.cash')} />
      <MoneyField {...field('onlineCents')} label={t('figure.online')} />
    </div>
  );
}

export function PastDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useFishFryAdminTexts();
  const [, add] = useFishFryPastAddMutation();
  const form = useForm({
    initial: { title: USUAL_TITLE, day: '', ...NO_TOTALS },
    send: (input) => add({ input }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog isWide title={t('past.add')} form={form} onClose={onClose}>
      <p>{t('past.lead')}</p>
      <TranslatedField {...form.field('title')} label={t('name')} />
      <TextField {...form.field('day')} type="date" label={t('day')} />
      <TotalsFields field={form.field} />
    </FormDialog>
  );
}

export function PaperTotalsDialog({ fry, onClose }: { fry: WholeFishFryFragment; onClose: () => void }): ReactNode {
  const t = useFishFryAdminTexts();
  const [, save] = useFishFryPaperTotalsSetMutation();
  const { orders, plates, cashCents, onlineCents } = fry.paperTotals ?? NO_TOTALS;
  const form = useForm({
    initial: { orders, plates, cashCents, onlineCents },
    send: (input) => save({ id: fry.id, input }),
    onSuccess: useSavedThen(onClose),
  });
  return (
    <FormDialog title={t('paper.title')} form={form} onClose={onClose}>
      <p>{t('paper.lead')}</p>
      <TotalsFields field={form.field} />
    </FormDialog>
  );
}
