import { CalendarPlus, Navigation } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useVisitPlanMutation, type PlanVisitPageQuery } from '#generated/ways-in.ts';
import { directionsUrl, useChurch } from '#shared/church/church.tsx';
import { BLANK_CONTACT, ContactFields } from '#shared/contact/contact-fields.tsx';
import { formatDay, useFormat, wallClock } from '#shared/format.ts';
import { SelectField, TextAreaField, TextField, type Choice } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { buttonClass } from '#shared/ui/button.tsx';
import { useVisitTexts } from '../texts.ts';
import { Confirmation, type Sent } from './confirmation.tsx';
import { PrivacyNote } from './way-in-sections.tsx';

type Services = PlanVisitPageQuery['visitServices'];

const LARGEST_PARTY = 20;

function countsFrom(least: number): Choice<number>[] {
  const counts = Array.from({ length: LARGEST_PARTY + 1 }, (_, value) => ({ value, label: String(value) }));
  return counts.slice(least);
}

function VisitConfirmation({ sent, service }: { sent: Sent; service: string | undefined }): ReactNode {
  const t = useVisitTexts();
  const format = useFormat();
  const church = useChurch();
  const { startsAt, calendarUrl } = sent.receipt ?? {};
  if (!startsAt || !calendarUrl) return null;
  const [day = '', time = ''] = wallClock(startsAt, church.timeZone).split('T');
  return (
    <Confirmation title={t('visit.done', { name: sent.contact.firstName })} sent={sent}>
      <div className="border-line border-y py-4">
        <p className="font-display text-xl first-letter:uppercase">{format.day(day, 'full')}</p>
        <p>{`${format.clockTime(time)} · ${service}`}</p>
        <p className="text-soft">{`${church.street}, ${church.city}`}</p>
      </div>
      <div className="flex flex-wrap gap-3 max-sm:flex-col">
        <a href={calendarUrl} className={buttonClass({ variant: 'primary' })}>
          <CalendarPlus className="size-5" /> {t('visit.addToCalendar')}
        </a>
        <a href={directionsUrl(church)} target="_blank" rel="noreferrer" className={buttonClass({})}>
          <Navigation className="size-5" /> {t('visit.directions')}
        </a>
      </div>
    </Confirmation>
  );
}

export function VisitForm({ services }: { services: Services }): ReactNode {
  const t = useVisitTexts();
  const format = useFormat();
  const { language } = useLanguage();
  const [, plan] = useVisitPlanMutation();
  const [sent, setSent] = useState<Sent>();
  const main = services.find(({ isMain }) => isMain) ?? services[0];
  const form = useForm({
    initial: {
      ...BLANK_CONTACT,
      serviceId: main?.id ?? '',
      day: main?.dates[0]?.day ?? '',
      adults: 1,
      children: 0,
      childrenAges: '',
    },
    send: (input) => plan({ input }),
    onSuccess: ({ receipt }, contact) => setSent({ receipt, contact }),
  });
  const service = services.find(({ id }) => id === form.values.serviceId);
  if (sent) return <VisitConfirmation sent={sent} service={service?.name} />;

  function chooseService(serviceId: string): void {
    const dates = services.find(({ id }) => id === serviceId)?.dates ?? [];
    form.field('serviceId').onChange(serviceId);
    if (!dates.some(({ day }) => day === form.values.day)) form.field('day').onChange(dates[0]?.day ?? '');
  }
  const monthAndDay = (day: string): string => formatDay(day, language, 'monthDay');

  return (
    <Form form={form}>
      <RadioCards
        label={t('visit.service')}
        {...form.field('serviceId')}
        onChange={chooseService}
        choices={services.map(({ id, name, weekday, time }) => ({
          value: id,
          label: name,
          hint: `${format.weekday(weekday)} · ${format.clockTime(time)}`,
        }))}
      />
      <RadioCards
        isCompact
        label={t('visit.day')}
        {...form.field('day')}
        choices={(service?.dates ?? []).map(({ day }) => ({ value: day, label: monthAndDay(day) }))}
      />
      <div className="grid grid-cols-2 gap-5">
        <SelectField label={t('visit.adults')} choices={countsFrom(1)} {...form.field('adults')} />
        <SelectField label={t('visit.children')} choices={countsFrom(0)} {...form.field('children')} />
      </div>
      {form.values.children > 0 && (
        <TextField isOptional label={t('visit.ages')} hint={t('visit.agesHint')} {...form.field('childrenAges')} />
      )}
      <hr className="border-line" />
      <ContactFields field={form.field} />
      <TextAreaField
        isOptional
        rows={3}
        label={t('visit.message')}
        hint={t('visit.messageHint')}
        {...form.field('message')}
      />
      <SubmitButton form={form}>{t('visit.submit')}</SubmitButton>
      <PrivacyNote>{t('privacy')}</PrivacyNote>
    </Form>
  );
}
