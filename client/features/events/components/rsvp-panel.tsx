import { useState, type ReactNode } from 'react';
import type { ShownEventFragment } from '#generated/event.ts';
import { useCreateRsvpMutation, useOwnRsvpsQuery } from '#generated/rsvp.ts';
import { ActingFor, useForPersonId } from '#shared/acting/acting.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { BLANK_CONTACT, ContactFields, type Contact } from '#shared/contact/contact-fields.tsx';
import { formatDollars, formatPhone, useFormat, wallClock } from '#shared/format.ts';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { partOf, type FormState } from '#shared/forms/use-form.ts';
import { useOrderForm } from '#shared/checkout/use-order-form.ts';
import { SecureNote } from '#shared/checkout/secure-note.tsx';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useWhen } from '../dates/when.ts';
import { rsvpPath } from '../own/rsvp-path.ts';
import { useEventTexts } from '../texts.ts';
import { AnswerFields, answersFrom, asInput, PartySizeField } from './party-fields.tsx';

interface Props {
  event: ShownEventFragment;
}

type PanelProps = Props & { justCome: ReactNode };

function RsvpForm({ event }: Props): ReactNode {
  const t = useEventTexts();
  const { status, viewer } = useSession();
  const [, create] = useCreateRsvpMutation();
  const { date, priceCents, questions } = event;
  const isMember = status === 'member';
  const forPersonId = useForPersonId();
  const [refusedSize, setRefusedSize] = useState(Infinity);
  const mustWait = (size: number): boolean => size >= refusedSize || size > (date.seatsLeft ?? Infinity);
  const form = useOrderForm({
    name: date.id,
    initial: {
      contact: BLANK_CONTACT,
      partySize: 1,
      answers: answersFrom(questions),
      way: event.takesOnlinePayment ? 'online' : 'door',
    },
    send: ({ contact, partySize, answers, way }) => {
      const wishes = { forPersonId, joinsWaitlist: mustWait(partySize), paysOnline: way === 'online' };
      return create({
        dateId: date.id,
        input: { contact: isMember ? null : contact, partySize, answers: asInput(answers), ...wishes },
      });
    },
    onOrdered: ({ rsvp, checkoutUrl }) => ({ checkoutUrl, path: rsvp ? rsvpPath(rsvp) : '' }),
    onFailure(problems): void {
      if (problems.some(({ code }) => code === 'RSVP_FULL' || code === 'RSVP_TOO_FEW_SEATS'))
        setRefusedSize(form.values.partySize);
    },
  });
  const { partySize, way } = form.values;
  const isWaiting = mustWait(partySize);
  const paysNow = priceCents > 0 && way === 'online' && !isWaiting;
  const total = formatDollars(priceCents * partySize);
  const contactField: FormState<Contact>['field'] = (name) => partOf(form.field('contact'), name);
  return (
    <Form form={form}>
      {!isMember && <ContactFields field={contactField} hint={t('form.addressHint')} />}
      <PartySizeField
        {...form.field('partySize')}
        most={Math.min(event.largestParty, event.capacity ?? Infinity)}
        hint={t('form.partyHint')}
      />
      <AnswerFields {...form.field('answers')} questions={questions} />
      {priceCents > 0 && event.takesOnlinePayment && event.takesDoorPayment && (
        <RadioCards
          {...form.field('way')}
          label={t('form.way')}
          choices={[
            { value: 'online', label: t('form.online') },
            { value: 'door', label: t('form.door') },
          ]}
        />
      )}
      {priceCents > 0 && (
        <p className="border-line border-t pt-4">
          <span className="flex flex-wrap justify-between gap-x-4 font-semibold">
            {t(way === 'door' ? 'form.totalAtDoor' : 'form.total')} <span>{total}</span>
          </span>
          <span className="text-soft text-sm">{t('form.notAGift')}</span>
        </p>
      )}
      {isWaiting && <Notice role="status">{t('form.waitlistOffer')}</Notice>}
      <SubmitButton form={form}>
        {isWaiting
          ? t('form.joinWaitlist')
          : paysNow
            ? t('form.pay', { total })
            : t('form.submit', { count: partySize })}
      </SubmitButton>
      {paysNow && <SecureNote />}
      {viewer && !forPersonId && (
        <p className="text-soft -mt-2 text-center text-sm">{t('form.signedInAs', { name: viewer.name })}</p>
      )}
    </Form>
  );
}

/** A member sees their own RSVP even after the event stops asking for them. */
function OwnRsvpOrForm({ event, justCome }: PanelProps): ReactNode {
  const t = useEventTexts();
  const [when, format, { phone, timeZone }] = [useWhen(), useFormat(), useChurch()];
  const { date } = event;
  const isMember = useSession().status === 'member';
  const [{ data }] = useOwnRsvpsQuery({
    pause: !isMember,
    variables: { dateId: date.id, forPersonId: useForPersonId() },
  });
  const own = isMember ? data?.viewer.eventRsvps.find((rsvp) => rsvp.date.id === date.id) : undefined;
  if (own) {
    return (
      <>
        <h2 className="text-2xl">{t(`rsvp.title.${own.status}`)}</h2>
        <p className="text-soft mt-1 mb-5">
          {when.day(date.day)} · {t('people', { count: own.partySize })}
        </p>
        <ButtonLink variant="primary" to={rsvpPath(own)}>
          {t('form.openOwn')}
        </ButtonLink>
      </>
    );
  }
  if (!event.takesRsvps) return justCome;
  if (!date.isRsvpOpen) {
    return (
      <>
        <h2 className="text-2xl">{t('form.closed')}</h2>
        <p className="text-soft mt-2">{t('form.closedHint')}</p>
        <a href={`tel:${phone}`} className="link tap">
          {formatPhone(phone)}
        </a>
      </>
    );
  }
  const lastDay = date.rsvpDeadline && wallClock(Date.parse(date.rsvpDeadline) - 1, timeZone).slice(0, 10);
  const seats =
    date.seatsLeft !== null && (date.seatsLeft ? t('seatsLeft', { count: date.seatsLeft }) : t('fullWithWaitlist'));
  return (
    <>
      <h2 className="text-2xl">{t('form.title')}</h2>
      <p className="text-soft mt-1 mb-5 text-base">
        {[when.day(date.day), seats, lastDay && t('form.deadline', { day: format.day(lastDay) })]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <RsvpForm event={event} />
    </>
  );
}

export default function RsvpPanel(props: PanelProps): ReactNode {
  return (
    <>
      {props.event.takesRsvps && <ActingFor isChoice className="mb-6" />}
      <OwnRsvpOrForm {...props} />
    </>
  );
}
