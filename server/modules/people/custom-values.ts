import { day, line, paragraphs, type OptionalString } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { CustomField, CustomFieldType } from './entities/custom-field.ts';
import { peopleErrors } from './errors.ts';
import { spellBirthDate } from './wording.ts';

interface ValueType {
  /** From what was typed to what is stored. */
  read: (given: OptionalString, field: CustomField) => string;
  spell: (value: string, field: CustomField, language: Language) => string;
}

const YES_NO: Record<string, string> = { true: 'true', yes: 'true', si: 'true', false: 'false', no: 'false' };

const VALUE_TYPES: Record<CustomFieldType, ValueType> = {
  text: { read: (given) => paragraphs(2000)(given), spell: (value) => value },
  number: {
    read(given) {
      const text = line(40)(given);
      if (!/^-?(\d{1,12}|\d{1,3}(,\d{3}){1,3})(\.\d{1,3})?$/.test(text)) throw peopleErrors.INVALID_NUMBER();
      return String(Number(text.replaceAll(',', '')));
    },
    spell: (value) => value,
  },
  date: { read: (given) => day(given), spell: (value, _, language) => spellBirthDate(value, language) },
  yesNo: {
    read(given) {
      const text = fold(line(40)(given));
      const answer = Object.hasOwn(YES_NO, text) && YES_NO[text];
      if (!answer) throw peopleErrors.INVALID_YES_NO();
      return answer;
    },
    spell: (value, _, language) => (value === 'true' ? { en: 'Yes', es: 'Sí' }[language] : 'No'),
  },
  choice: {
    read(given, { choices }) {
      const text = fold(line(120)(given));
      const choice = choices.find(
        ({ id, label }) => id === text || LANGUAGES.some((each) => fold(label[each]) === text),
      );
      if (!choice) throw peopleErrors.INVALID_CHOICE();
      return choice.id;
    },
    spell(value, { choices }, language) {
      const choice = choices.find(({ id }) => id === value);
      return choice ? inLanguage(choice.label, language) : '';
    },
  },
};

/** A choice is given by its id or its label. */
export function readCustomValue(field: CustomField, given: OptionalString): string {
  return VALUE_TYPES[field.type].read(given, field);
}

export function spellCustomValue(field: CustomField, value: string, language: Language): string {
  return VALUE_TYPES[field.type].spell(value, field, language);
}
