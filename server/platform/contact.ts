import { countLinks } from '#platform/access/guest-forms.ts';
import { defineErrors } from './errors.ts';
import { emailAddress, line, optional, paragraphs, phoneNumber, type OptionalString, type Validator } from './input.ts';

const errors = defineErrors({
  CONTACT_REQUIRED: {
    en: 'Give an email address or a phone number, so that we can answer you.',
    es: 'Escriba un correo electrónico o un teléfono para que podamos responderle.',
  },
  PHONE_NEEDED_FOR_TEXTS: {
    en: 'Give a phone number to get texts, or untick the box below.',
    es: 'Escriba un teléfono para recibir mensajes de texto, o desmarque la casilla de abajo.',
  },
  NAME_HAS_ADDRESS: {
    en: 'Enter only a name here, without a web or email address.',
    es: 'Escriba aquí solo un nombre, sin dirección web ni correo.',
  },
});

/** Who is filling in a public form, as they say. */
export interface Contact {
  firstName: string;
  lastName: string;
  email: string | null;
  phone: string | null;
  wantsTexts: boolean;
  message: string | null;
}

export interface GivenContact {
  firstName: string;
  lastName: string;
  email?: OptionalString;
  phone?: OptionalString;
  wantsTexts: boolean;
  message?: OptionalString;
  /** Hidden from people, so only a robot fills it in. */
  website?: OptionalString;
}

type ContactValidators = {
  [Name in keyof Contact]: Validator<Name extends 'wantsTexts' ? boolean : OptionalString, Contact[Name]>;
};

export function ownName(given: OptionalString): string {
  const text = line(80)(given);
  if (countLinks(text) > 0 || text.includes('@')) throw errors.NAME_HAS_ADDRESS();
  return text;
}

export function contactValidators({
  phone,
  wantsTexts,
}: {
  phone?: OptionalString;
  wantsTexts: boolean;
}): ContactValidators {
  return {
    firstName: ownName,
    lastName: ownName,
    email(given) {
      if (!given?.trim() && !phone?.trim()) throw errors.CONTACT_REQUIRED();
      return optional(emailAddress)(given);
    },
    phone(given) {
      if (!given?.trim() && wantsTexts) throw errors.PHONE_NEEDED_FOR_TEXTS();
      return optional(phoneNumber)(given);
    },
    wantsTexts: (given) => given,
    message: optional(paragraphs(2000)),
  };
}
