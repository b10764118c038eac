import { BookDashed, Download, FileArchive } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useAdminBiblesQuery,
  useBibleInstallMutation,
  useBibleRemoveMutation,
  useBibleUploadMutation,
  type AdminBiblesQuery,
} from '#generated/admin-bibles.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { useUpload } from '#shared/admin/use-upload.ts';
import { useOutcome, type Problem } from '#shared/api/outcome.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatCount } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { FileButton } from '#shared/ui/file-button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useBibleAdminTexts } from './texts.ts';

const MODULE_MEGABYTES = 20;

type Bible = AdminBiblesQuery['bibleTranslations'][number];

function Installed({ bibles }: { bibles: Bible[] }): ReactNode {
  const t = useBibleAdminTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, remove] = useBibleRemoveMutation();
  if (bibles.length === 0)
    return <EmptyState icon={BookDashed} title={t('empty.title')} description={t('empty.description')} />;
  const columns: Column<Bible>[] = [
    {
      title: t('name'),
      cell: (bible) => (
        <span className="font-semibold">
          {bible.name} ({bible.id}){' '}
          {bibles.find(({ language }) => language === bible.language) === bible && <Badge>{t('default')}</Badge>}
        </span>
      ),
    },
    { title: common('language'), cell: ({ language }) => t(`language.${language}`) },
    { title: t('verses'), cell: ({ verseCount }) => formatCount(verseCount) },
    {
      cell: ({ id: code, name }) => (
        <ConfirmButton
          isSmall
          title={t('remove.title', { name })}
          consequence={t('remove.consequence')}
          confirmLabel={t('remove.action')}
          onConfirm={() => act(remove({ code }), t('remove.done'))}
        >
          {t('remove.action')}
        </ConfirmButton>
      ),
    },
  ];
  return <Table rows={bibles} columns={columns} />;
}

function Offered({ missing }: { missing: AdminBiblesQuery['missingBibles'] }): ReactNode {
  const t = useBibleAdminTexts();
  const outcomeOf = useOutcome();
  const [, install] = useBibleInstallMutation();
  const [progress, setProgress] = useState<{ name: string; fraction: number }>();
  const [problems, setProblems] = useState<Problem[]>([]);
  async function installAll(): Promise<void> {
    const found: Problem[] = [];
    setProblems([]);
    for (const [index, { code, name }] of missing.entries()) {
      setProgress({ name, fraction: (index + 0.5) / missing.length });
      found.push(...(outcomeOf(await install({ code })).problems ?? []));
    }
    setProgress(undefined);
    setProblems(found);
    if (found.length === 0) showToast({ title: t('installed') });
  }
  if (missing.length === 0) return null;
  const names = missing.map(({ name }) => name).join(', ');
  return (
    <Card title={t('missing.title')} description={t('missing.description', { names })}>
      {progress ? (
        <ProgressBar label={t('missing.installing', { name: progress.name })} fraction={progress.fraction} />
      ) : (
        <Button variant="primary" onClick={() => void installAll()}>
          <Download className="size-5" /> {t('missing.install')}
        </Button>
      )}
      <FieldProblems problems={problems} />
    </Card>
  );
}

function OwnModule(): ReactNode {
  const t = useBibleAdminTexts();
  const upload = useUpload();
  const [, send] = useBibleUploadMutation();
  async function choose([file]: File[]): Promise<void> {
    if (file && (await upload.start(send, file, MODULE_MEGABYTES))) showToast({ title: t('installed') });
  }
  return (
    <Card title={t('upload.title')} description={t('upload.description', { megabytes: MODULE_MEGABYTES })}>
      {upload.progress === undefined && (
        <FileButton accept=".zip,application/zip" onFiles={(files) => void choose(files)}>
          <FileArchive className="size-5" /> {t('upload.choose')}
        </FileButton>
      )}
      <UploadStatus upload={upload} />
    </Card>
  );
}

export default function BiblesPage(): ReactNode {
  const t = useBibleAdminTexts();
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <Loaded query={useAdminBiblesQuery()}>
        {({ bibleTranslations, missingBibles }) => (
          <>
            <Installed bibles={bibleTranslations} />
            <ForChanges>
              <Offered missing={missingBibles} />
            </ForChanges>
          </>
        )}
      </Loaded>
      <ForChanges>
        <OwnModule />
      </ForChanges>
    </AdminPage>
  );
}
