import type { ReactNode } from 'react';
import { EmailField, PhoneField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useAuthTexts } from '../texts.ts';

export type Channel = 'email' | 'phone';

export interface ChannelChoice {
  channel: Channel;
  /** Absent when the channel was chosen before the form. */
  onChannel?: (channel: Channel) => void;
}

/** The API takes exactly one of the two. */
export function chosenAddress(values: Record<Channel, string>, channel: Channel): Partial<Record<Channel, string>> {
  return { [channel]: values[channel] };
}

export function AddressField({
  form,
  channel,
  onChannel,
  autoFocus,
}: ChannelChoice & { autoFocus?: boolean; form: { field: (name: Channel) => Bound<string> } }): ReactNode {
  const t = useAuthTexts();
  const isEmail = channel === 'email';
  return (
    <div className={onChannel && '-mb-3'}>
      {isEmail ? (
        <EmailField {...form.field('email')} autoFocus={autoFocus} />
      ) : (
        <PhoneField {...form.field('phone')} autoFocus={autoFocus} />
      )}
      {onChannel && (
        <button
          type="button"
          className="link tap text-left text-base"
          onClick={() => onChannel(isEmail ? 'phone' : 'email')}
        >
          {t(isEmail ? 'usePhone' : 'useEmail')}
        </button>
      )}
    </div>
  );
}
