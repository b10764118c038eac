// Every thread loads this file, and the whole package would double the cost of starting one.
import { GraphQLError } from 'graphql/error/GraphQLError.js';
import type { Bilingual, Language } from '#platform/text/locale.ts';

export type ErrorParams = Record<string, string | number>;

export interface Problem {
  code: string;
  field?: string;
  params?: ErrorParams;
  wording: Bilingual;
}

/** Something the caller can put right. A mutation returns it in `userErrors`. */
export class UserError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map(({ code }) => code).join(', '));
  }
}

type Raise = (field?: string, params?: ErrorParams) => UserError;

/** A module's errors, by their codes. `{name}` in a message is filled from the params, and `{wait}` from `minutes`. */
export function defineErrors<Code extends string>(messages: Record<Code, Bilingual>): Record<Code, Raise> {
  const entries = Object.entries<Bilingual>(messages).map(([code, wording]): [string, Raise] => [
    code,
    (field, params) => new UserError([{ code, field, params, wording }]),
  ]);
  return Object.fromEntries(entries) as Record<Code, Raise>;
}

function spokenWait(minutes: number, language: Language): string {
  const [count, unit] = minutes < 60 ? [minutes, 'minute'] : [Math.ceil(minutes / 60), 'hour'];
  return count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

export function describeProblem({ wording, params }: Problem, language: Language): string {
  return wording[language].replace(/\{(\w+)\}/g, (_, name: string) =>
    name === 'wait' ? spokenWait(Number(params?.minutes), language) : String(params?.[name] ?? ''),
  );
}

export const commonErrors = defineErrors({
  REQUIRED: { en: 'Please fill this in.', es: 'Por favor, complete este campo.' },
  TOO_LONG: { en: 'Use at most {limit} characters.', es: 'Use un máximo de {limit} caracteres.' },
  TOO_MANY: { en: 'Use at most {limit} entries.', es: 'Use un máximo de {limit} elementos.' },
  OUT_OF_RANGE: { en: 'Use a number from {min} to {max}.', es: 'Use un número del {min} al {max}.' },
  INVALID_TEXT: {
    en: 'The text has a character that cannot be stored.',
    es: 'El texto tiene un carácter que no se puede guardar.',
  },
  INVALID_EMAIL: {
    en: 'Enter an email address such as name@example.org.',
    es: 'Escriba un correo electrónico como nombre@ejemplo.org.',
  },
  INVALID_PHONE: {
    en: 'Enter a phone number with its area code, such as (559) 555-0123.',
    es: 'Escriba un teléfono con su código de área, como (559) 555-0123.',
  },
  INVALID_LINK: {
    en: 'Enter a web address such as https://example.org.',
    es: 'Escriba una dirección web como https://ejemplo.org.',
  },
  INVALID_DAY: { en: 'Enter a real date, such as 2027-03-28.', es: 'Escriba una fecha válida, como 2027-03-28.' },
  INVALID_TIME: { en: 'Enter a time such as 9:30 AM.', es: 'Escriba una hora como 9:30 a. m.' },
  INVALID_CURSOR: {
    en: 'This page of the list no longer exists. Go back to the first page.',
    es: 'Esta página de la lista ya no existe. Vuelva a la primera página.',
  },
  NOT_FOUND: { en: 'This no longer exists.', es: 'Esto ya no existe.' },
  EDIT_CONFLICT: {
    en: 'Someone else saved changes while you were editing.',
    es: 'Otra persona guardó cambios mientras usted editaba.',
  },
  REQUEST_TOO_LARGE: {
    en: 'This is too much to send at once. The limit is {kilobytes} KB.',
    es: 'Es demasiado para enviarlo de una vez. El límite es de {kilobytes} KB.',
  },
  ANSWER_TOO_LARGE: {
    en: 'The answer is too large. The limit is a cost of {limit}. Ask for less at a time.',
    es: 'La respuesta es demasiado grande. El límite es un costo de {limit}. Pida menos a la vez.',
  },
  READING_PAUSED: {
    en: 'Too much was asked for in a short time. The limit is a cost of {limit} a minute. Try again in a moment.',
    es: 'Se pidió demasiado en poco tiempo. El límite es un costo de {limit} por minuto. Inténtelo en un momento.',
  },
  RATE_LIMITED: {
    en: 'Too many attempts. Please try again in {wait}.',
    es: 'Demasiados intentos. Vuelva a intentarlo en {wait}.',
  },
});

const REFUSALS = {
  UNAUTHENTICATED: { en: 'Please sign in first.', es: 'Por favor, inicie sesión primero.' },
  FORBIDDEN: { en: 'You do not have permission to do this.', es: 'Usted no tiene permiso para hacer esto.' },
} satisfies Record<string, Bilingual>;

export function refusal(code: keyof typeof REFUSALS, language: Language): GraphQLError {
  return new GraphQLError(REFUSALS[code][language], { extensions: { code } });
}

export function found<Row>(row: Row | null | undefined, field?: string): Row {
  if (row === null || row === undefined) throw commonErrors.NOT_FOUND(field);
  return row;
}
