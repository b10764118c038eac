import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePeopleImportUploadMutation } from '#generated/people-transfer.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useOutcome } from '#shared/api/outcome.ts';
import { importPath } from '#shared/importing/layout.ts';
import { SheetChooser } from '#shared/importing/sheet-chooser.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Card } from '#shared/ui/card.tsx';
import { TRANSFER_PATH } from './choices.ts';
import { ExportCard } from './export-card.tsx';
import { ImportHistory } from './import-history.tsx';
import { OneImport } from './one-import.tsx';
import { PhotosCard } from './photos-card.tsx';
import { useTransferTexts } from './texts.ts';

export default function TransferPage(): ReactNode {
  const t = useTransferTexts();
  const navigate = useNavigate();
  const outcomeOf = useOutcome();
  const [, upload] = usePeopleImportUploadMutation();
  const id = useListParams().get('file');
  if (id) return <OneImport key={id} id={id} />;
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <div className="grid grid-cols-1 gap-5 xl:grid-cols-2">
        <Card title={t('import.title')} description={t('import.description')}>
          <SheetChooser
            upload={async (file, context) => {
              const { payload, problems } = outcomeOf(await upload({ file }, context));
              if (payload?.peopleImport) void navigate(importPath(TRANSFER_PATH, payload.peopleImport.id));
              return problems;
            }}
          />
        </Card>
        <ExportCard />
      </div>
      <PhotosCard />
      <ImportHistory />
    </AdminPage>
  );
}
