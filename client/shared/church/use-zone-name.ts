import { useLanguage } from '#shared/i18n/language.ts';
import { useChurch } from './church.tsx';

/** The church's time zone as people say it, such as "Pacific Time". */
export function useZoneName(): string {
  const { timeZone } = useChurch();
  const parts = new Intl.DateTimeFormat(useLanguage().language, {
    timeZone,
    timeZoneName: 'longGeneric',
  }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
