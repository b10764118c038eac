import type { ReactNode } from 'react';
import {
  useGivingSettingsToEditQuery,
  useGivingSettingsUpdateMutation,
  type GivingSettingsToEditQuery,
} from '#generated/online-giving.ts';
import { centsIn } from '#platform/money/dollars.ts';
import { feeToCover, type FeeRate } from '#platform/money/fee-cover.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { formatDollars } from '#shared/format.ts';
import { CheckboxField, TextField } from '#shared/forms/fields.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { NotConnectedNotice } from './parts.tsx';
import { useOnlineAdminTexts } from './texts.ts';

/** `basisPoints` holds the typed percentage. It has the server's field name so that errors reach the field. */
interface TypedRate {
  basisPoints: string;
  fixedCents: number | null;
  mostCents: number | null;
}

const EXAMPLE_CENTS = 10_000;
const WAYS = ['inPerson', 'byMail', 'otherWays'] as const;

const typed = ({ basisPoints, fixedCents, mostCents }: FeeRate): TypedRate => ({
  basisPoints: String(basisPoints / 100),
  fixedCents,
  mostCents,
});

/**
 * Parses a percentage as it does dollars, into hundredths. Unreadable text becomes a number that the server refuses.
 */
function rateOf({ basisPoints, fixedCents, mostCents }: TypedRate): FeeRate {
  const points = basisPoints.trim() ? (centsIn(basisPoints.replace('%', '')) ?? -1) : 0;
  return { basisPoints: points > 1000 ? -1 : Math.max(points, -1), fixedCents: fixedCents ?? 0, mostCents };
}

function RateFields({ label, ...bound }: Bound<TypedRate> & { label: string }): ReactNode {
  const t = useOnlineAdminTexts();
  const rate = rateOf(bound.value);
  const isReadable = Math.min(rate.basisPoints, rate.fixedCents, rate.mostCents ?? 0) >= 0;
  return (
    <fieldset className="min-w-0">
      <legend className="font-display mb-2 text-lg">{label}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8rem),1fr))] gap-4">
        <TextField label={t('settings.percent')} inputMode="decimal" {...partOf(bound, 'basisPoints')} />
        <MoneyField label={t('settings.fixed')} {...partOf(bound, 'fixedCents')} />
        <MoneyField isOptional label={t('settings.cap')} {...partOf(bound, 'mostCents')} />
      </div>
      {isReadable && (
        <p className="text-soft mt-2 text-sm">
          {t('settings.example', { total: formatDollars(EXAMPLE_CENTS + feeToCover(EXAMPLE_CENTS, rate)) })}
        </p>
      )}
    </fieldset>
  );
}

function SettingsForm({ givingSettings: settings }: GivingSettingsToEditQuery): ReactNode {
  const t = useOnlineAdminTexts();
  return (
    <PageEditor
      item={settings}
      update={useGivingSettingsUpdateMutation()}
      initial={{
        offersBank: settings.offersBank,
        cardFee: typed(settings.cardFee),
        bankFee: typed(settings.bankFee),
        inPerson: bothLanguages(settings.inPerson),
        byMail: bothLanguages(settings.byMail),
        otherWays: bothLanguages(settings.otherWays),
      }}
      toInput={(values) => ({ ...values, cardFee: rateOf(values.cardFee), bankFee: rateOf(values.bankFee) })}
    >
      {({ field }) => (
        <>
          <Card title={t('settings.fees')} description={t('settings.feesHint')}>
            <div className="grid max-w-2xl grid-cols-1 gap-6">
              <RateFields label={t('settings.card')} {...field('cardFee')} />
              <RateFields label={t('settings.bank')} {...field('bankFee')} />
              <CheckboxField
                label={t('settings.offersBank')}
                hint={t('settings.offersBankHint')}
                {...field('offersBank')}
              />
            </div>
          </Card>
          <Card title={t('settings.ways')} description={t('settings.waysHint')}>
            <div className="grid grid-cols-1 gap-5">
              {WAYS.map((way) => (
                <TranslatedField key={way} isLong label={t(`settings.${way}`)} {...field(way)} />
              ))}
            </div>
          </Card>
        </>
      )}
    </PageEditor>
  );
}

export default function GivingSettingsPage(): ReactNode {
  const t = useOnlineAdminTexts();
  return (
    <AdminPage title={t('settings.title')} description={t('settings.description')}>
      <NotConnectedNotice />
      <Loaded query={useGivingSettingsToEditQuery({ requestPolicy: 'network-only' })}>
        {(data) => <SettingsForm {...data} />}
      </Loaded>
    </AdminPage>
  );
}
