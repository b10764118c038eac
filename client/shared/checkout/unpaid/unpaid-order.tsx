import { useState, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { useCheckoutContinueMutation, useCheckoutQuery, type CheckoutQuery } from '#generated/unpaid-order.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { giveUpAttempt, lastAttempt, tokenIn } from '../attempt.ts';
import { useCheckout, useWatchPayment } from '../checkout.ts';
import { useUnpaidTexts } from './texts.ts';

interface Choices {
  /** Where it would be paid in person. */
  place: 'pickup' | 'door';
  /** Gives the order up, so that its form can be sent again. */
  onChange?: (token: string) => Promise<unknown>;
}

interface Props extends Choices {
  /** The order's own page. */
  path: string;
}

function Ways({
  checkout,
  path,
  place,
  onChange,
}: Props & { checkout: NonNullable<CheckoutQuery['checkout']> }): ReactNode {
  const t = useUnpaidTexts();
  const [format, act, navigate, { pathname }] = [useFormat(), useAction(), useNavigate(), useLocation()];
  const { isLeaving, goToCheckout } = useCheckout();
  const [, proceed] = useCheckoutContinueMutation();
  const [busy, setBusy] = useState<'online' | 'inPerson' | 'change'>();
  const token = tokenIn(path);

  async function choose(way: NonNullable<typeof busy>): Promise<void> {
    if (busy) return;
    setBusy(way);
    if (way === 'change') {
      giveUpAttempt(token);
      await onChange?.(token);
    } else {
      const answer = await act(proceed({ token, paysOnline: way === 'online' }));
      if (answer?.checkoutUrl) goToCheckout(answer.checkoutUrl);
      else if (answer && !path.startsWith(`${pathname}#`)) await navigate(path);
    }
    setBusy(undefined);
  }

  return (
    <div>
      <p>{t('lead')}</p>
      {checkout.heldUntil && (
        <p className="text-soft mt-1">{t('heldUntil', { when: format.instant(checkout.heldUntil) })}</p>
      )}
      <div className="mt-5 flex flex-wrap gap-3 max-sm:flex-col">
        {checkout.canPayOnline && (
          <Button variant="primary" isBusy={busy === 'online' || isLeaving} onClick={() => void choose('online')}>
            {t('pay', { total: formatDollars(checkout.dueCents) })}
          </Button>
        )}
        {checkout.canPayInPerson && (
          <Button isBusy={busy === 'inPerson'} onClick={() => void choose('inPerson')}>
            {t(place)}
          </Button>
        )}
        {onChange && (
          <Button isBusy={busy === 'change'} onClick={() => void choose('change')}>
            {t('change')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The ways on from a checkout that is not paid yet. */
export function UnpaidOrder(props: Props): ReactNode {
  return (
    <Loaded query={useCheckoutQuery({ variables: { token: tokenIn(props.path) }, requestPolicy: 'network-only' })}>
      {({ checkout }) => checkout && <Ways {...props} checkout={checkout} />}
    </Loaded>
  );
}

/** Stands in for an order's form while the order is unpaid, since a second one would compete with its hold. */
export default function ResumeCheckout({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const t = useUnpaidTexts();
  const query = useCheckoutQuery({ variables: { token: tokenIn(props.path) }, requestPolicy: 'network-only' });
  useWatchPayment(query[0].data?.checkout ? 'open' : null, query[1]);
  const link = (
    <Link to={props.path} className="link tap justify-self-start">
      {t('open')}
    </Link>
  );
  return (
    <Loaded query={query}>
      {({ checkout }) =>
        checkout ? (
          <div className="grid grid-cols-1 gap-3">
            <h2 className="text-2xl">{t('title')}</h2>
            <Ways {...props} checkout={checkout} />
            {link}
          </div>
        ) : (
          <div className="grid grid-cols-1 gap-5">
            {/* It may have been paid in another tab, and the form comes back filled in. */}
            {!lastAttempt()?.isGivenUp && (
              <Notice>
                <p>{t('sent')}</p>
                {link}
              </Notice>
            )}
            <div>{children}</div>
          </div>
        )
      }
    </Loaded>
  );
}
