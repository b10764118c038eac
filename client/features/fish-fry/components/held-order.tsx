import type { ReactNode } from 'react';
import { useFishFryTicketCancelMutation } from '#generated/fish-fry-ticket.ts';
import { useAction } from '#shared/api/use-action.ts';
import ResumeCheckout from '#shared/checkout/unpaid/unpaid-order.tsx';

export default function HeldOrder(props: { path: string; children: ReactNode }): ReactNode {
  const act = useAction();
  const [, cancel] = useFishFryTicketCancelMutation();
  return <ResumeCheckout {...props} place="pickup" onChange={(token) => act(cancel({ token }))} />;
}
