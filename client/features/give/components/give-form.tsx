import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOnlineGiftStartMutation, useReceiptAddressQuery, type GivePageQuery } from '#generated/give.ts';
import { formatDollars, formatPhone } from '#shared/format.ts';
import { EmailField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { useCheckout } from '#shared/checkout/checkout.ts';
import { SecureNote } from '#shared/checkout/secure-note.tsx';
import { useSession } from '#shared/session/session.tsx';
import { beginAttempt, savedDraft, type Draft } from '../draft.ts';
import { useGiveTexts } from '../texts.ts';
import { AmountFields, priced } from './amount-fields.tsx';
import { Segments } from './segments.tsx';

const FREQUENCIES = ['once', 'week', 'month'] as const;
const METHODS = ['card', 'bank'] as const;

function Donor({ field }: Pick<FormState<Draft>, 'field'>): ReactNode {
  const t = useGiveTexts();
  const { viewer } = useSession();
  const [name, email] = [field('name'), field('email')];
  const address = useReceiptAddressQuery({ pause: !viewer })[0].data?.viewer.receiptAddress;
  // The server asks for a name and email when the session has just expired.
  if (viewer && name.problems.length === 0 && address === null)
    return <EmailField isOptional label={t('receiptTo')} hint={t('asSharer', { name: viewer.name })} {...email} />;
  if (viewer && name.problems.length + email.problems.length === 0)
    return (
      <p className="text-soft text-base">
        {address && t('asMember', { name: viewer.name, address: formatPhone(address) })}
      </p>
    );
  return (
    <div>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,13rem),1fr))] gap-5">
        <TextField label={t('name')} autoComplete="name" {...name} />
        <EmailField {...email} />
      </div>
      <p className="text-soft mt-2 text-base">
        {t('asGuest')}{' '}
        <Link to="/auth?next=/give" className="link">
          {t('signIn')}
        </Link>
      </p>
    </div>
  );
}

export function GiveForm({ funds, waysToGive: ways }: GivePageQuery): ReactNode {
  const t = useGiveTexts();
  const [, start] = useOnlineGiftStartMutation();
  const { isLeaving, goToCheckout } = useCheckout();
  const methodOf = ({ method }: Draft): Draft['method'] => (ways.offersBank ? method : 'card');
  const totalOf = (draft: Draft): number => priced(draft.shares, draft.coversFee, ways[`${methodOf(draft)}Fee`]).total;
  const initial: Draft = {
    shares: [{ fundId: funds[0]?.id ?? '', cents: null }],
    frequency: 'once',
    method: 'card',
    coversFee: false,
    name: '',
    email: '',
  };
  const form = useForm({
    initial,
    send: (draft) =>
      start({
        input: { ...draft, method: methodOf(draft), totalCents: totalOf(draft), attemptKey: beginAttempt(draft) },
      }),
    onSuccess: ({ url }) => url && goToCheckout(url),
  });
  const restore = useEffectEvent(() => {
    const draft = savedDraft();
    const isOffered = draft?.shares.every(({ fundId }) => funds.some(({ id }) => id === fundId));
    if (draft?.shares[0] && isOffered) form.reset({ ...initial, ...draft });
  });
  useEffect(() => restore(), []);
  const { values, field } = form;
  const total = totalOf(values);
  const amount = formatDollars(total, 'short');

  return (
    <Form form={form}>
      <Segments
        label={t('howOften')}
        choices={FREQUENCIES.map((value) => ({ value, label: t(`frequency.${value}`) }))}
        {...field('frequency')}
      />
      <AmountFields
        shares={field('shares')}
        coversFee={field('coversFee')}
        funds={funds}
        rate={ways[`${methodOf(values)}Fee`]}
      />
      {ways.offersBank && (
        <Segments
          label={t('payWith')}
          choices={METHODS.map((value) => ({ value, label: t(`method.${value}`) }))}
          {...field('method')}
        />
      )}
      <hr className="border-line" />
      <Donor field={field} />
      <SubmitButton form={form} isBusy={form.isSubmitting || isLeaving}>
        {total > 0 ? t(`submit.${values.frequency}`, { amount }) : t('submit.blank')}
      </SubmitButton>
      {values.frequency !== 'once' && <p className="text-base">{t(`repeats.${values.frequency}`)}</p>}
      <SecureNote />
    </Form>
  );
}
