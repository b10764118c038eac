import { Download, NotebookPen, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useClient } from 'urql';
import { NotebookPartDocument, useNotebookEntriesQuery, type NotebookPartQuery } from '#generated/notebook.ts';
import { useErrorMessage } from '#shared/api/outcome.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { saveFile } from '#shared/save-file.ts';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { SearchForm } from '#shared/ui/search-form.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { EntryRow } from '../notebook/entry-row.tsx';
import { useNotebookTexts } from '../notebook/texts.ts';
import { useKnownEntries } from '../notebook/use-entry.ts';

const KINDS = ['bookmark', 'highlight', 'note', 'answer'] as const;

function ExportButton(): ReactNode {
  const t = useNotebookTexts();
  const client = useClient();
  const messageOf = useErrorMessage();
  const [isBusy, setBusy] = useState(false);
  async function download(parts: string[], after?: string): Promise<void> {
    const { data, error } = await client.query<NotebookPartQuery>(
      NotebookPartDocument,
      { after },
      { requestPolicy: 'network-only' },
    );
    if (!data || error) return showToast({ title: messageOf(error), tone: 'destructive' });
    const { text, next } = data.viewer.studyEntriesPart;
    if (next) return download([...parts, text], next);
    // The byte order mark lets a phone's text viewer show the accents.
    saveFile(new File(['\ufeff', ...parts, text], t('fileName'), { type: 'text/plain' }));
  }
  function start(): void {
    setBusy(true);
    void download([]).finally(() => setBusy(false));
  }
  return (
    <Button isBusy={isBusy} onClick={start}>
      <Download className="size-5" /> {t('export')}
    </Button>
  );
}

function Notebook(): ReactNode {
  const t = useNotebookTexts();
  const { page, choice, set, linkWith } = useListParams();
  const kind = choice('kind', KINDS);
  const query = useNotebookEntriesQuery({ variables: { first: 20, kind, ...page }, requestPolicy: 'network-only' });
  useKnownEntries(query[0].data?.viewer.studyEntries.nodes);
  return (
    <div className="shell pt-8 *:max-w-[960px] pb-20">
      <SearchForm label={t('search')} value={page.search} onSearch={(search) => set({ search })}>
        <ExportButton />
      </SearchForm>
      <nav aria-label={t('kinds')} className="my-5 flex flex-wrap gap-2">
        {[undefined, ...KINDS].map((each) => (
          <Link key={each ?? ''} replace to={linkWith({ kind: each })} className="chip" aria-current={each === kind}>
            {t(each ? `kind.${each}` : 'all')}
          </Link>
        ))}
      </nav>
      <Loaded query={query}>
        {({ viewer: { studyEntries } }) => (
          <div>
            <ul className="divide-line divide-y empty:hidden">
              {studyEntries.nodes.map((entry) => (
                <EntryRow key={entry.id} entry={entry} />
              ))}
            </ul>
            {studyEntries.nodes.length === 0 &&
              (page.search ? (
                <EmptyState icon={SearchX} title={t('noMatch')} />
              ) : (
                <EmptyState icon={NotebookPen} title={t('empty')} description={t('emptyHint')}>
                  <ButtonLink to="/study#bible">{t('openBible')}</ButtonLink>
                </EmptyState>
              ))}
            <Pager pageInfo={studyEntries.pageInfo} />
          </div>
        )}
      </Loaded>
    </div>
  );
}

export default function NotebookPage(): ReactNode {
  const t = useNotebookTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      <MembersOnly>
        <PrivateOnly className="shell pt-8 pb-20">
          <Notebook />
        </PrivateOnly>
      </MembersOnly>
    </>
  );
}
