import type { ReactNode } from 'react';
import { useStoreSettingsQuery, useStoreUpdateMutation, type StoreSettingsQuery } from '#generated/store-products.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { typedCount } from './product-fields.tsx';
import { useStoreAdminTexts } from './texts.ts';

function SettingsForm({ store }: StoreSettingsQuery): ReactNode {
  const t = useStoreAdminTexts();
  const common = useCommonTexts();
  const [, update] = useStoreUpdateMutation();
  const { taxPercent, shippingCents, isShippingTaxed, allowsPayingAtPickup } = store;
  const form = useForm({
    initial: {
      taxPercent,
      shippingCents,
      isShippingTaxed,
      allowsPayingAtPickup,
      pickupDays: String(store.pickupDays),
      pickupInstructions: bothLanguages(store.pickupInstructions),
    },
    version: store.version,
    send: (values, version) => update({ input: { ...values, pickupDays: typedCount(values.pickupDays) }, version }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
  return (
    <Form form={form}>
      {!store.canPayOnline && <Notice>{t('settings.noStripe')}</Notice>}
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-2">
        <Card title={t('settings.tax')}>
          <TextField
            inputMode="decimal"
            autoComplete="off"
            label={t('settings.taxPercent')}
            hint={t('settings.taxHint')}
            {...form.field('taxPercent')}
          />
        </Card>
        <Card title={t('delivery.shipping')}>
          <MoneyField
            label={t('settings.flatRate')}
            hint={t('settings.flatRateHint')}
            {...form.field('shippingCents')}
          />
          <CheckboxField label={t('settings.isShippingTaxed')} {...form.field('isShippingTaxed')} />
        </Card>
      </div>
      <Card title={t('delivery.pickup')}>
        <div className="grid grid-cols-1 gap-4">
          <TranslatedField isLong label={t('settings.instructions')} {...form.field('pickupInstructions')} />
          <CheckboxField label={t('settings.payAtPickup')} {...form.field('allowsPayingAtPickup')} />
          <div className="max-w-md">
            <TextField
              inputMode="numeric"
              autoComplete="off"
              label={t('settings.days')}
              hint={t('settings.daysHint')}
              {...form.field('pickupDays')}
            />
          </div>
        </div>
      </Card>
      <SubmitButton form={form} className="justify-self-start">
        {common('save')}
      </SubmitButton>
      {form.isDirty && <UnsavedWarning />}
    </Form>
  );
}

export default function StoreSettingsPage(): ReactNode {
  const t = useStoreAdminTexts();
  return (
    <AdminPage title={t('settings.title')} description={t('settings.description')}>
      <Loaded query={useStoreSettingsQuery()}>{({ store }) => <SettingsForm store={store} />}</Loaded>
    </AdminPage>
  );
}
