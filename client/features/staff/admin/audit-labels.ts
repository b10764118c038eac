import type { Language } from '#shared/i18n/language.ts';

/** Each feature names its own mutations under "audit" in its admin texts. */
const locales = import.meta.glob<{ audit?: Record<string, string> }>('/features/*/admin/locales/*.json', {
  eager: true,
  import: 'default',
});

export function auditLabel(action: string, language: Language): string {
  const labels = Object.entries(locales).map(
    ([path, { audit }]) => path.endsWith(`/${language}.json`) && audit?.[action],
  );
  return labels.find(Boolean) || action;
}
