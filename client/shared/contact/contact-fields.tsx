import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useOwnContactDetailsQuery } from '#generated/contact.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { CheckboxField, EmailField, PhoneField, TextField } from '#shared/forms/fields.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
import { useSession } from '#shared/session/session.tsx';
import { useContactTexts } from './texts.ts';

export const BLANK_CONTACT = {
  firstName: '',
  lastName: '',
  email: '',
  phone: '',
  wantsTexts: false,
  message: '',
  website: '',
};

export type Contact = typeof BLANK_CONTACT;

export const FIELD_PAIR = 'grid grid-cols-[repeat(auto-fit,minmax(min(100%,13rem),1fr))] gap-5';

interface Props {
  field: FormState<Contact>['field'];
  hint?: string;
}

/** The page arrives as a guest's, so a member's details are added afterwards, and only where nothing is typed yet. */
function usePrefill(field: Props['field']): void {
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnContactDetailsQuery({ pause: !isMember });
  const viewer = isMember ? data?.viewer : undefined;
  const fill = useEffectEvent(() => {
    if (!viewer) return;
    const known = { ...viewer.contactDetails, phone: formatPhone(viewer.contactDetails.phone ?? '') };
    for (const name of ['firstName', 'lastName', 'email', 'phone'] as const) {
      if (!field(name).value) field(name).onChange(known[name] ?? '');
    }
  });
  useEffect(() => fill(), [viewer?.id]);
}

export function ContactFields({ field, hint }: Props): ReactNode {
  const t = useContactTexts();
  const { name: church } = useChurch();
  const trap = field('website');
  usePrefill(field);
  return (
    <>
      <div className={FIELD_PAIR}>
        <TextField label={t('firstName')} autoComplete="given-name" {...field('firstName')} />
        <TextField label={t('lastName')} autoComplete="family-name" {...field('lastName')} />
      </div>
      <div>
        <div className={FIELD_PAIR}>
          <EmailField {...field('email')} />
          <PhoneField {...field('phone')} />
        </div>
        <p className="text-soft mt-2 text-sm">{hint ?? t('eitherAddress')}</p>
      </div>
      <CheckboxField label={t('consent')} hint={t('consentTerms', { church })} {...field('wantsTexts')} />
      {/* Programs fill in every field; people, screen readers and the keyboard never meet this one. */}
      <div inert className="absolute size-px overflow-hidden opacity-0">
        <label>
          {t('leaveEmpty')}
          <input
            name="website"
            autoComplete="off"
            value={trap.value}
            onChange={({ target }) => trap.onChange(target.value)}
          />
        </label>
      </div>
    </>
  );
}
