import type { ReactNode } from 'react';
import type { ChurchSettingsFragment } from '#generated/church-settings.ts';
import { formatPhone } from '#shared/format.ts';
import { EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { bothLanguages } from '#shared/forms/translated-field.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import type { ServiceValues } from './service-times-field.tsx';
import { useChurchAdminTexts } from './texts.ts';

const DETAILS = [
  'name',
  'street',
  'city',
  'region',
  'postalCode',
  'mapPlace',
  'phone',
  'email',
  'timeZone',
  'facebookUrl',
  'youtubeUrl',
] as const;
type Detail = (typeof DETAILS)[number];

/** The fields named in `blank` start empty. */
export function detailsOf(church: ChurchSettingsFragment, blank: string[] = []): Record<Detail, string> {
  const shown = { ...church, phone: formatPhone(church.phone) };
  return Object.fromEntries(DETAILS.map((name) => [name, blank.includes(name) ? '' : (shown[name] ?? '')])) as Record<
    Detail,
    string
  >;
}

export function servicesOf({ serviceTimes }: ChurchSettingsFragment): ServiceValues[] {
  return serviceTimes.map(({ id, names, weekday, time, isMain }) => ({
    id,
    name: bothLanguages(names),
    weekday,
    time,
    isMain,
  }));
}

export function DetailsCards({ field }: { field: (name: Detail) => Bound<string> }): ReactNode {
  const t = useChurchAdminTexts();
  const zones = [...new Set([field('timeZone').value, ...Intl.supportedValuesOf('timeZone')])].sort();
  return (
    <>
      <Card title={t('details')}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField {...field('name')} label={t('name')} />
          <TextField {...field('street')} label={t('street')} />
          <TextField {...field('city')} label={t('city')} />
          <div className="grid grid-cols-2 gap-4">
            <TextField {...field('region')} label={t('region')} />
            <TextField {...field('postalCode')} label={t('postalCode')} />
          </div>
          <PhoneField {...field('phone')} autoComplete="off" />
          <EmailField {...field('email')} isOptional autoComplete="off" />
          <SelectField
            {...field('timeZone')}
            label={t('timeZone')}
            choices={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
          />
          <TextField {...field('mapPlace')} label={t('mapPlace')} hint={t('mapPlaceHint')} isOptional />
        </div>
      </Card>
      <Card title={t('social')}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField {...field('facebookUrl')} label="Facebook" type="url" isOptional />
          <TextField {...field('youtubeUrl')} label="YouTube" type="url" isOptional />
        </div>
      </Card>
    </>
  );
}
