import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import type { MutationAnswer, MutationData, PayloadOf, Problem } from '#shared/api/outcome.ts';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { keepAttempt, lastAttempt } from './attempt.ts';
import { useCheckout } from './checkout.ts';

interface Options<Values, Data> {
  name: string;
  initial: Values;
  send: (values: Values) => Promise<MutationAnswer<Data>>;
  /** The new order's own page, and Stripe's if there is something to pay there now. */
  onOrdered: (payload: PayloadOf<Data>) => { path: string; checkoutUrl: string | null };
  onFailure?: (problems: Problem[]) => void;
}

/** A form that makes an order and goes on to its payment. Until the order is placed, it opens again as it was sent. */
export function useOrderForm<Values extends object, Data extends MutationData>({
  name,
  onOrdered,
  ...options
}: Options<Values, Data>): FormState<Values> {
  const navigate = useNavigate();
  const { isLeaving, goToCheckout } = useCheckout();
  const form = useForm({
    ...options,
    onSuccess(payload, values) {
      const { path, checkoutUrl } = onOrdered(payload);
      keepAttempt({ form: name, values, path });
      return checkoutUrl ? goToCheckout(checkoutUrl) : navigate(path);
    },
  });
  const restore = useEffectEvent(() => {
    const attempt = lastAttempt();
    if (attempt?.form === name) form.reset({ ...options.initial, ...attempt.values });
  });
  useEffect(() => restore(), [name]);
  return { ...form, isSubmitting: form.isSubmitting || isLeaving };
}
