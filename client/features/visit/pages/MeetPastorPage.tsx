import { LifeBuoy, Lock, MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMeetingRequestSendMutation, type MeetingWay } from '#generated/ways-in.ts';
import { BLANK_CONTACT, ContactFields, type Contact } from '#shared/contact/contact-fields.tsx';
import { TextAreaField, TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Confirmation, type Sent } from '../components/confirmation.tsx';
import { RequestPage } from '../components/request-page.tsx';
import { PrivacyNote } from '../components/way-in-sections.tsx';
import { useVisitTexts } from '../texts.ts';

const WAYS: MeetingWay[] = ['atChurch', 'byPhone', 'atHome'];

const BLANK: Contact & { way: MeetingWay; availability: string } = {
  ...BLANK_CONTACT,
  way: 'atChurch',
  availability: '',
};

const POINTS = [
  ['reasons', MessagesSquare],
  ['privacy', Lock],
  ['urgent', LifeBuoy],
] as const;

function MeetingForm({ nextStep }: { nextStep: string }): ReactNode {
  const t = useVisitTexts();
  const [, send] = useMeetingRequestSendMutation();
  const [sent, setSent] = useState<Sent>();
  const form = useForm({
    initial: BLANK,
    send: (input) => send({ input }),
    onSuccess: ({ receipt }, contact) => setSent({ receipt, contact }),
  });
  if (sent) {
    return (
      <Confirmation title={t('meeting.done', { name: sent.contact.firstName })} sent={sent}>
        <p>{nextStep}</p>
      </Confirmation>
    );
  }
  return (
    <Form form={form}>
      <RadioCards
        label={t('meeting.way')}
        {...form.field('way')}
        choices={WAYS.map((value) => ({ value, label: t(`meeting.at.${value}`) }))}
      />
      <TextField
        isOptional
        label={t('meeting.availability')}
        hint={t('meeting.availabilityHint')}
        {...form.field('availability')}
      />
      <TextAreaField
        isOptional
        label={t('meeting.message')}
        hint={t('meeting.messageHint')}
        {...form.field('message')}
      />
      <hr className="border-line" />
      <ContactFields field={form.field} hint={t('meeting.addressHint')} />
      <SubmitButton form={form}>{t('meeting.submit')}</SubmitButton>
      <PrivacyNote>{t('meeting.privacy')}</PrivacyNote>
    </Form>
  );
}

export default function MeetPastorPage(): ReactNode {
  const t = useVisitTexts();
  const points = POINTS.map(([key, Icon]) => ({ key, Icon, title: t(`meeting.point.${key}`) }));
  return <RequestPage way="meeting" art="about" points={points} RequestForm={MeetingForm} />;
}
