import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useTwoFactorBeginMutation,
  useTwoFactorConfirmMutation,
  useTwoFactorTurnOffMutation,
} from '../../../../generated/own-admin-session.ts';
import { useAdmin } from '../../../../shared/admin/admin.ts';
import { useAction } from '../../../../shared/api/use-action.ts';
import { CodeField } from '../../../../shared/credentials/code-form.tsx';
import { FormDialog } from '../../../../shared/forms/form-dialog.tsx';
import { useForm } from '../../../../shared/forms/use-form.ts';
import { Button, buttonClass } from '../../../../shared/ui/button.tsx';
import { Card } from '../../../../shared/ui/card.tsx';
import { Dialog } from '../../../../shared/ui/dialog.tsx';
import { Badge } from '../../../../shared/ui/notice.tsx';
import { useStaffTexts } from '../texts.ts';

interface Enrolment {
  secret: string | null;
  qrCode: string | null;
}

interface Closable {
  onClose: () => void;
}

function RecoveryCodes({ codes, onClose }: Closable & { codes: string[] }): ReactNode {
  const t = useStaffTexts();
  return (
    <Dialog title={t('twoFactor.codesTitle')} onClose={onClose}>
      <p>{t('twoFactor.codesDescription')}</p>
      <ul className="card my-5 grid grid-cols-2 gap-2 text-center font-mono">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap justify-end gap-3">
        <a
          download="recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
          className={buttonClass({})}
        >
          <Download className="size-5" /> {t('twoFactor.download')}
        </a>
        <Button variant="primary" onClick={onClose}>
          {t('twoFactor.kept')}
        </Button>
      </div>
    </Dialog>
  );
}

/** With an enrolment it turns two-factor on; without one it replaces the recovery codes. */
function ConfirmDialog({ enrolment, onClose }: Closable & { enrolment?: Enrolment }): ReactNode {
  const t = useStaffTexts();
  const [, confirm] = useTwoFactorConfirmMutation();
  const [codes, setCodes] = useState<string[] | null>(null);
  const form = useForm({
    initial: { code: '' },
    send: (values) => confirm(values),
    onSuccess: ({ recoveryCodes }) => setCodes(recoveryCodes),
  });
  if (codes) return <RecoveryCodes codes={codes} onClose={onClose} />;
  return (
    <FormDialog
      title={t(enrolment ? 'twoFactor.turnOn' : 'twoFactor.newCodes')}
      form={form}
      submitLabel={t('twoFactor.verify')}
      onClose={onClose}
    >
      <p>{t(enrolment ? 'twoFactor.scan' : 'twoFactor.newCodesConsequence')}</p>
      {enrolment && (
        <div className="grid justify-items-center gap-2 text-center">
          <img
            src={enrolment.qrCode ?? undefined}
            alt={t('twoFactor.qrCode')}
            width={208}
            height={208}
            className="rounded-xl"
          />
          <p className="text-soft text-sm">{t('twoFactor.key')}</p>
          <code className="select-all">{enrolment.secret}</code>
        </div>
      )}
      <CodeField {...form.field('code')} {...(!enrolment && { label: t('twoFactor.anyCode'), inputMode: 'text' })} />
    </FormDialog>
  );
}

function TurnOffDialog({ onClose }: Closable): ReactNode {
  const t = useStaffTexts();
  const [, turnOff] = useTwoFactorTurnOffMutation();
  const form = useForm({ initial: { code: '' }, send: (values) => turnOff(values), onSuccess: onClose });
  return (
    <FormDialog title={t('twoFactor.turnOff')} form={form} submitLabel={t('twoFactor.turnOff')} onClose={onClose}>
      <p>{t('twoFactor.turnOffConsequence')}</p>
      <CodeField {...form.field('code')} label={t('twoFactor.anyCode')} inputMode="text" />
    </FormDialog>
  );
}

export function TwoFactorCard(): ReactNode {
  const t = useStaffTexts();
  const act = useAction();
  const { hasTwoFactor, recoveryCodesLeft } = useAdmin().session;
  const [{ fetching }, begin] = useTwoFactorBeginMutation();
  const [task, setTask] = useState<Enrolment | 'newCodes' | 'turnOff'>();
  const close = (): void => setTask(undefined);
  return (
    <Card title={t('twoFactor.title')} description={t('twoFactor.description')}>
      <Badge tone={hasTwoFactor ? 'success' : 'info'}>{t(hasTwoFactor ? 'twoFactor.on' : 'twoFactor.off')}</Badge>
      {hasTwoFactor && <p className="text-soft mt-2">{t('twoFactor.codesLeft', { count: recoveryCodesLeft })}</p>}
      <div className="mt-5 flex flex-wrap gap-2">
        {hasTwoFactor ? (
          <>
            <Button isSmall onClick={() => setTask('newCodes')}>
              {t('twoFactor.newCodes')}
            </Button>
            <Button isSmall variant="quiet" onClick={() => setTask('turnOff')}>
              {t('twoFactor.turnOff')}
            </Button>
          </>
        ) : (
          <Button variant="primary" isBusy={fetching} onClick={() => void act(begin({})).then(setTask)}>
            {t('twoFactor.turnOn')}
          </Button>
        )}
      </div>
      {task === 'turnOff' && <TurnOffDialog onClose={close} />}
      {task && task !== 'turnOff' && (
        <ConfirmDialog enrolment={task === 'newCodes' ? undefined : task} onClose={close} />
      )}
    </Card>
  );
}
