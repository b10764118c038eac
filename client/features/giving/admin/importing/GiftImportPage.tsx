import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useGiftImportQuery,
  useGiftImportsQuery,
  useGiftImportUploadMutation,
  type GiftImportRunFragment,
} from '#generated/gift-imports.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useOutcome } from '#shared/api/outcome.ts';
import { formatDollars } from '#shared/format.ts';
import { ImportList } from '#shared/importing/import-list.tsx';
import { ImportResult, ImportStage } from '#shared/importing/import-stage.tsx';
import { importPath } from '#shared/importing/layout.ts';
import { SheetChooser } from '#shared/importing/sheet-chooser.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useGivingTexts } from '../texts.ts';
import { GiftReview } from './gift-review.tsx';
import { IMPORT_PATH, ImportFigures, UndoButton } from './import-parts.tsx';

function Result({ run }: { run: GiftImportRunFragment }): ReactNode {
  const t = useGivingTexts();
  return (
    <ImportResult
      run={run}
      listPath={IMPORT_PATH}
      see={{ to: '/admin/giving/gifts', label: t('import.seeLedger') }}
      undo={<UndoButton run={run} />}
    >
      {run.status === 'undone' ? <p>{t('import.undone')}</p> : run.counts && <ImportFigures counts={run.counts} />}
    </ImportResult>
  );
}

function OneImport({ id }: { id: string }): ReactNode {
  const t = useGivingTexts();
  const query = useGiftImportQuery({ variables: { id }, requestPolicy: 'cache-and-network' });
  const run = query[0].data?.giftImport;
  return (
    <AdminPage title={t('import.title')} description={run?.fileName ?? t('import.description')}>
      <ImportStage
        {...{ query, run }}
        listPath={IMPORT_PATH}
        review={<GiftReview id={id} />}
        result={(ended) => <Result run={ended} />}
      />
    </AdminPage>
  );
}

function ChooseFile(): ReactNode {
  const t = useGivingTexts();
  const navigate = useNavigate();
  const outcomeOf = useOutcome();
  const [, upload] = useGiftImportUploadMutation();
  const { after, before } = useListParams().page;
  return (
    <AdminPage title={t('import.title')} description={t('import.description')}>
      <div className="card">
        <SheetChooser
          upload={async (file, context) => {
            const { payload, problems } = outcomeOf(await upload({ file }, context));
            if (payload?.giftImport) void navigate(importPath(IMPORT_PATH, payload.giftImport.id));
            return problems;
          }}
        />
      </div>
      <ImportList
        query={useGiftImportsQuery({ variables: { after, before }, requestPolicy: 'cache-and-network' })}
        connection={({ giftImports }) => giftImports}
        listPath={IMPORT_PATH}
        summary={({ counts }) =>
          counts && `${t('import.tally.added')}: ${counts.added} · ${formatDollars(counts.cents)}`
        }
        undo={(run) => <UndoButton run={run} />}
      />
    </AdminPage>
  );
}

export default function GiftImportPage(): ReactNode {
  const id = useListParams().get('file');
  return id ? <OneImport key={id} id={id} /> : <ChooseFile />;
}
