import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useClient } from 'urql';
import {
  DataExportDocument,
  useAccountDeleteMutation,
  useAccountDeletionQuery,
  type AccountDeletionQuery,
  type DataExportQuery,
} from '#generated/own-data.ts';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { CurrentPasswordField } from '#shared/credentials/password-form.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { saveFile } from '#shared/save-file.ts';
import { useSession } from '#shared/session/session.tsx';
import { useStepUp } from '#shared/step-up/use-step-up.tsx';
import { store } from '#shared/storage.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useAccountTexts } from '../texts.ts';

type Deletion = AccountDeletionQuery['viewer']['deletion'];

function DownloadButton(): ReactNode {
  const t = useAccountTexts();
  const client = useClient();
  const messageOf = useErrorMessage();
  const { stepUp, stepUpDialog } = useStepUp();
  const [isBusy, setBusy] = useState(false);
  async function download(): Promise<void> {
    setBusy(true);
    const { data, error } = await stepUp(() =>
      client.query<DataExportQuery>(DataExportDocument, {}, { requestPolicy: 'network-only' }),
    );
    setBusy(false);
    if (!data) return showToast({ title: messageOf(error), tone: 'destructive' });
    saveFile(
      new File([JSON.stringify(data.viewer.dataExport, null, 2)], t('data.fileName'), { type: 'application/json' }),
    );
  }
  return (
    <>
      <Button isBusy={isBusy} onClick={() => void download()}>
        <Download className="size-5" /> {t('data.download')}
      </Button>
      {stepUpDialog}
    </>
  );
}

function DeleteDialog({ deletion, onClose }: { deletion: Deletion; onClose: () => void }): ReactNode {
  const t = useAccountTexts();
  const common = useCommonTexts();
  const navigate = useNavigate();
  const { signOut } = useSession();
  const { stepUp, stepUpDialog } = useStepUp();
  const [, remove] = useAccountDeleteMutation();
  const form = useForm({
    initial: { currentPassword: '' },
    send: (proof) => stepUp(() => remove(proof, { refetch: false })),
    async onSuccess() {
      await navigate('/', { replace: true });
      store('unsentEntries', null);
      await signOut();
      showToast({ title: t('leave.done') });
    },
  });
  const { recordName: name, erasesRecord, keptRecords, apiTokenNames, awaitsConfirmation } = deletion;
  const whyKept = awaitsConfirmation ? 'leave.held' : 'leave.shared';
  return (
    <Dialog title={t('leave.title')} onClose={onClose}>
      <Form form={form}>
        <div>
          <p>{t('leave.lost')}</p>
          <ul className="mt-2 list-disc space-y-1 pl-6">
            <li>{t('leave.account')}</li>
            {name !== null && erasesRecord && <li>{t('leave.record', { name })}</li>}
            <li>{t(erasesRecord ? 'leave.gifts' : 'leave.accountGifts')}</li>
          </ul>
        </div>
        {!erasesRecord && <Notice>{t(name === null ? 'leave.unlinked' : whyKept)}</Notice>}
        {keptRecords.length > 0 && <Notice>{t('leave.kept', { records: keptRecords.join(', ') })}</Notice>}
        {apiTokenNames.length > 0 && <Notice>{t('leave.tokens', { names: apiTokenNames.join(', ') })}</Notice>}
        <CurrentPasswordField {...form.field('currentPassword')} />
        <div className="flex flex-wrap justify-end gap-3">
          <Button onClick={onClose}>{common('cancel')}</Button>
          <SubmitButton form={form} variant="danger">
            {t('leave.confirm')}
          </SubmitButton>
        </div>
      </Form>
      {stepUpDialog}
    </Dialog>
  );
}

export function OwnDataCard(): ReactNode {
  const t = useAccountTexts();
  const [isLeaving, setLeaving] = useState(false);
  return (
    <Card title={t('data.title')} description={t('data.description')}>
      <Loaded query={useAccountDeletionQuery()} placeholder={<Skeleton count={1} />}>
        {({ viewer: { deletion } }) => (
          <>
            {deletion.recordName === null && <Notice className="mb-5">{t('data.unlinked')}</Notice>}
            {deletion.awaitsConfirmation && <Notice className="mb-5">{t('data.held')}</Notice>}
            <div className="flex flex-wrap gap-3">
              <DownloadButton />
              <Button variant="quiet" className="text-danger" onClick={() => setLeaving(true)}>
                {t('leave.button')}
              </Button>
            </div>
            {isLeaving && <DeleteDialog deletion={deletion} onClose={() => setLeaving(false)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
