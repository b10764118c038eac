import type { ReactNode } from 'react';
import { useStoreSettingsQuery, useStoreUpdateMutation, type StoreSettingsQuery } from '#generated/store-products.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { typedCount } from './product-fields.tsx';
import { useStoreAdminTexts } from './texts.ts';

function SettingsForm({ store }: StoreSettingsQuery): ReactNode {
  const t = useStoreAdminTexts();
  const { taxPercent, shippingCents, isShippingTaxed, allowsPayingAtPickup } = store;
  return (
    <PageEditor
      item={store}
      update={useStoreUpdateMutation()}
      initial={{
        taxPercent,
        shippingCents,
        isShippingTaxed,
        allowsPayingAtPickup,
        pickupDays: String(store.pickupDays),
        pickupInstructions: bothLanguages(store.pickupInstructions),
      }}
      toInput={(values) => ({ ...values, pickupDays: typedCount(values.pickupDays) })}
    >
      {({ field }) => (
        <>
          {!store.canPayOnline && <Notice>{t('settings.noStripe')}</Notice>}
          <div className="grid grid-cols-1 gap-5 xl:grid-cols-2">
            <Card title={t('settings.tax')}>
              <TextField
                inputMode="decimal"
                autoComplete="off"
                label={t('settings.taxPercent')}
                hint={t('settings.taxHint')}
                {...field('taxPercent')}
              />
            </Card>
            <Card title={t('delivery.shipping')}>
              <MoneyField
                label={t('settings.flatRate')}
                hint={t('settings.flatRateHint')}
                {...field('shippingCents')}
              />
              <CheckboxField label={t('settings.isShippingTaxed')} {...field('isShippingTaxed')} />
            </Card>
          </div>
          <Card title={t('delivery.pickup')}>
            <div className="grid grid-cols-1 gap-4">
              <TranslatedField isLong label={t('settings.instructions')} {...field('pickupInstructions')} />
              <CheckboxField label={t('settings.payAtPickup')} {...field('allowsPayingAtPickup')} />
              <div className="max-w-md">
                <TextField
                  inputMode="numeric"
                  autoComplete="off"
                  label={t('settings.days')}
                  hint={t('settings.daysHint')}
                  {...field('pickupDays')}
                />
              </div>
            </div>
          </Card>
        </>
      )}
    </PageEditor>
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
