import { BookOpen, Coffee, HeartHandshake } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useJoinRequestSendMutation, type JoinPath } from '#generated/ways-in.ts';
import { BLANK_CONTACT, ContactFields, type Contact } from '#shared/contact/contact-fields.tsx';
import { TextAreaField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Confirmation, type Sent } from '../components/confirmation.tsx';
import { RequestPage } from '../components/request-page.tsx';
import { PrivacyNote } from '../components/way-in-sections.tsx';
import { useVisitTexts } from '../texts.ts';

const PATHS: JoinPath[] = ['baptism', 'profession', 'transfer', 'unsure'];

const BLANK: Contact & { path: JoinPath } = { ...BLANK_CONTACT, path: 'unsure' };

const POINTS = [
  ['talk', Coffee],
  ['learn', BookOpen],
  ['belong', HeartHandshake],
] as const;

function JoinForm({ nextStep }: { nextStep: string }): ReactNode {
  const t = useVisitTexts();
  const [, send] = useJoinRequestSendMutation();
  const [sent, setSent] = useState<Sent>();
  const form = useForm({
    initial: BLANK,
    send: (input) => send({ input }),
    onSuccess: ({ receipt }, contact) => setSent({ receipt, contact }),
  });
  if (sent) {
    return (
      <Confirmation title={t('join.done', { name: sent.contact.firstName })} sent={sent}>
        <p>{nextStep}</p>
      </Confirmation>
    );
  }
  return (
    <Form form={form}>
      <RadioCards
        label={t('join.path')}
        {...form.field('path')}
        choices={PATHS.map((value) => ({ value, label: t(`join.by.${value}`), hint: t(`join.byHint.${value}`) }))}
      />
      <hr className="border-line" />
      <ContactFields field={form.field} />
      <TextAreaField isOptional label={t('join.message')} hint={t('join.messageHint')} {...form.field('message')} />
      <SubmitButton form={form}>{t('join.submit')}</SubmitButton>
      <PrivacyNote>{t('privacy')}</PrivacyNote>
    </Form>
  );
}

export default function JoinChurchPage(): ReactNode {
  const t = useVisitTexts();
  const points = POINTS.map(([key, Icon]) => ({ key, Icon, title: t(`join.point.${key}`) }));
  return <RequestPage way="join" art="welcome" points={points} RequestForm={JoinForm} />;
}
