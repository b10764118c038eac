import { CalendarCheck, CalendarPlus } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import {
  useMeetingRequestAcceptMutation,
  useMeetingRequestCancelMutation,
  type Channel,
  type InboxDetailFragment,
} from '#generated/inbox.ts';
import { useChurch } from '#shared/church/church.tsx';
import { SharedAddress } from '#shared/follow-up/shared-address.tsx';
import { useFormat, wallClock } from '#shared/format.ts';
import { SelectField, TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { ProviderNotice } from './provider-notice.tsx';
import { addressFor, ClosedWays, OtherAddress, spellAddress } from './recipient-notices.tsx';
import { useInboxTexts } from './texts.ts';

/** These go to the person who asked, so they are in that person's language and not the pastor's. */
const PLACES = {
  byPhone: { en: 'By phone', es: 'Por teléfono' },
  atHome: { en: 'Your home', es: 'Su casa' },
};

const LENGTHS = [15, 30, 45, 60, 90, 120];

interface DialogProps {
  item: InboxDetailFragment;
  onClose: () => void;
}

/** How the person will be told. */
function channelsFor({ recipient, person }: InboxDetailFragment, allowsShared: boolean): Channel[] {
  if (person?.status === 'deceased') return [];
  return recipient.noticeChannels.filter((channel) => allowsShared || !recipient.shared.includes(channel));
}

interface DeliveryProps {
  item: InboxDetailFragment;
  note: Bound<string>;
  allowsShared: Bound<boolean>;
}

function NoteAndDelivery({ item, note, allowsShared }: DeliveryProps): ReactNode {
  const t = useInboxTexts();
  const { name, recipient } = item;
  const channels = channelsFor(item, allowsShared.value);
  const shared = channelsFor(item, true).filter((channel) => recipient.shared.includes(channel));
  const warning = shared.length > 0 && (
    <SharedAddress addresses={shared.map((channel) => addressFor(recipient, channel) ?? '')} choice={allowsShared} />
  );
  if (channels.length === 0) {
    return (
      <>
        {warning}
        <ClosedWays item={item} />
        <p className="font-semibold">{t('meeting.notTold', { name })}</p>
      </>
    );
  }
  const [first = '', second = ''] = channels.map((channel) => spellAddress(addressFor(recipient, channel) ?? ''));
  return (
    <>
      {warning}
      <TextAreaField
        isOptional
        rows={2}
        label={t('meeting.note')}
        hint={t(`compose.writeIn.${recipient.language}`)}
        {...note}
      />
      <p className="text-soft text-base">
        {t(`meeting.toldBy.${second ? 'both' : (channels[0] ?? 'email')}`, { name, first, second })}
      </p>
      {channels.map((channel) => (
        <Fragment key={channel}>
          <OtherAddress item={item} channel={channel} />
          <ProviderNotice channel={channel} />
        </Fragment>
      ))}
    </>
  );
}

function TimeDialog({ item, onClose }: DialogProps): ReactNode {
  const t = useInboxTexts();
  const { timeZone } = useChurch();
  const [, accept] = useMeetingRequestAcceptMutation();
  const { id, appointment, meetingWay, recipient, availability } = item;
  const [step] = useState<'move' | 'accept'>(appointment && !appointment.isCancelled ? 'move' : 'accept');
  const [day = '', time = ''] = appointment ? wallClock(appointment.startsAt, timeZone).split('T') : [];
  const suggestion = meetingWay && meetingWay !== 'atChurch' ? PLACES[meetingWay][recipient.language] : '';
  const form = useForm({
    initial: {
      day,
      time,
      minutes: appointment?.minutes ?? 45,
      place: appointment ? (appointment.place ?? '') : suggestion,
      note: '',
      allowsShared: false,
    },
    send: (input) => accept({ id, input }),
    onSuccess() {
      showToast({ title: t(`meeting.${step}Done`) });
      onClose();
    },
  });
  const lengths = [...new Set([...LENGTHS, form.values.minutes])].map((count) => ({
    value: count,
    label: t('minutes', { count }),
  }));
  return (
    <FormDialog
      title={t(`meeting.${step}`)}
      submitLabel={channelsFor(item, form.values.allowsShared).length > 0 ? t('meeting.send') : undefined}
      form={form}
      onClose={onClose}
    >
      {availability && <p className="text-soft text-base">{`${t('availability')}: ${availability}`}</p>}
      <TextField type="date" label={t('meeting.day')} {...form.field('day')} />
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,8.5rem),1fr))] gap-x-3 gap-y-5">
        <TextField type="time" label={t('meeting.time')} {...form.field('time')} />
        <SelectField label={t('meeting.length')} choices={lengths} {...form.field('minutes')} />
      </div>
      <TextField isOptional label={t('meeting.place')} hint={t('meeting.placeHint')} {...form.field('place')} />
      <NoteAndDelivery item={item} note={form.field('note')} allowsShared={form.field('allowsShared')} />
    </FormDialog>
  );
}

function CancelDialog({ item, onClose }: DialogProps): ReactNode {
  const t = useInboxTexts();
  const [, cancel] = useMeetingRequestCancelMutation();
  const form = useForm({
    initial: { note: '', allowsShared: false },
    send: (news) => cancel({ id: item.id, ...news }),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={t('meeting.callOffTitle')}
      submitLabel={t(
        channelsFor(item, form.values.allowsShared).length > 0 ? 'meeting.callOffSubmit' : 'meeting.callOff',
      )}
      form={form}
      onClose={onClose}
    >
      <NoteAndDelivery item={item} note={form.field('note')} allowsShared={form.field('allowsShared')} />
    </FormDialog>
  );
}

export function MeetingCard({ item }: { item: InboxDetailFragment }): ReactNode {
  const t = useInboxTexts();
  const format = useFormat();
  const [open, setOpen] = useState<'time' | 'cancel'>();
  const { appointment } = item;
  const close = (): void => setOpen(undefined);
  const waiting = appointment
    ? t('meeting.calledOff', { when: format.instant(appointment.startsAt) })
    : t('meeting.waiting');
  const agreed = appointment && !appointment.isCancelled ? appointment : undefined;
  return (
    <Card title={t('meeting.title')} description={agreed ? undefined : waiting}>
      {agreed ? (
        <>
          <p className="text-lg font-semibold">{format.instant(agreed.startsAt)}</p>
          <p className="text-soft">{`${t('minutes', { count: agreed.minutes })} · ${agreed.place ?? t('way.atChurch')}`}</p>
          <div className="mt-4 flex flex-wrap gap-2">
            <a href={agreed.calendarUrl} className={buttonClass({ isSmall: true })}>
              <CalendarPlus className="size-4.5" /> {t('meeting.addToCalendar')}
            </a>
            <Button isSmall onClick={() => setOpen('time')}>
              {t('meeting.move')}
            </Button>
            <Button isSmall variant="quiet" onClick={() => setOpen('cancel')}>
              {t('meeting.callOff')}
            </Button>
          </div>
        </>
      ) : (
        <Button variant="primary" onClick={() => setOpen('time')}>
          <CalendarCheck className="size-5" /> {t('meeting.accept')}
        </Button>
      )}
      {open === 'time' && <TimeDialog item={item} onClose={close} />}
      {open === 'cancel' && <CancelDialog item={item} onClose={close} />}
    </Card>
  );
}
