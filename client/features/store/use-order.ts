import { useEffect } from 'react';
import { useOrderByLinkQuery } from '#generated/store-orders.ts';
import { useEndAttempt } from '#shared/checkout/attempt.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { settleCart } from './cart.ts';

/** Follows an order while its payment is unfinished, and brings the cart in line with how it ends. */
export function useOrder(token: string): ReturnType<typeof useOrderByLinkQuery> {
  const query = useOrderByLinkQuery({ variables: { token }, requestPolicy: 'network-only' });
  const [{ data }, refetch] = query;
  const status = data && (data.order?.status ?? 'abandoned');
  const isProcessing = data?.order?.payment === 'processing';
  useWatchPayment(status === 'checkout' ? 'open' : isProcessing ? 'processing' : null, refetch);
  useEndAttempt(token, status === 'open');
  useEffect(() => {
    if (status && status !== 'checkout') settleCart(token, status !== 'abandoned');
  }, [token, status]);
  return query;
}
