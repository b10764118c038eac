import { BookDashed, Library } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useBibleReaderQuery } from '#generated/bible-reader.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useSession } from '#shared/session/session.tsx';
import { Button } from '#shared/ui/button.tsx';
import { SearchForm } from '#shared/ui/search-form.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useOptionalCode } from '#shared/use-optional-code.ts';
import { useReaderAddress, useReaderChoice } from '../reader-state.ts';
import { useBibleTexts } from '../texts.ts';
import { ChapterView, ElsewhereLink } from './chapter-view.tsx';

const BookChooser = lazy(() => import('./book-chooser.tsx'));
const Matches = lazy(() => import('./matches.tsx'));
const loadMarks = (): Promise<typeof import('../notebook/reader-marks.tsx')> => import('../notebook/reader-marks.tsx');

/** `opensAt` is shown until the address names a passage or words. */
export function Reader({ opensAt }: { opensAt: string }): ReactNode {
  const t = useBibleTexts();
  const navigate = useNavigate();
  const { language } = useLanguage();
  const { typed, passage, bible, both, asWords, isOpen, linkTo } = useReaderAddress();
  const { after, before } = useListParams().page;
  const [preferred, prefer] = useReaderChoice(language);
  const [isChoosing, setChoosing] = useState(false);
  const hasNotebook = useSession().viewer?.isShared === false;
  const code = useOptionalCode(loadMarks, hasNotebook);
  const marks = hasNotebook ? code : undefined;
  const text = typed ?? passage ?? opensAt;
  const query = useBibleReaderQuery({
    variables: { text, bible: bible ?? preferred ?? null, isStandard: !typed && !bible, asWords, both, after, before },
  });
  const waiting = <Skeleton count={8} shape="h-10" />;
  return (
    <section
      aria-labelledby="bible"
      className={`shell max-w-[1040px] ${isOpen ? 'pt-6 pb-16' : 'band pt-10 md:pt-14'}`}
    >
      <h2 id="bible" className={isOpen ? 'sr-only' : 'text-title mb-6'}>
        {t('title')}
      </h2>
      <div className="mb-8 grid grid-cols-1 gap-3 print:hidden">
        <SearchForm
          label={t('box')}
          placeholder={t('example')}
          value={typed}
          onSearch={(q) => q && void navigate(linkTo({ q }))}
        />
        <div className="flex flex-wrap items-center gap-2">
          <Button isSmall aria-haspopup="dialog" onClick={() => setChoosing(true)}>
            <Library className="size-5" /> {t('books')}
          </Button>
          {marks && <marks.RecentBookmarks />}
        </div>
      </div>
      <Suspense>{isChoosing && <BookChooser onClose={() => setChoosing(false)} />}</Suspense>
      <Loaded query={query} placeholder={waiting}>
        {({ bibleLookup: lookup }) =>
          !lookup ? (
            <EmptyState icon={BookDashed} title={t('missing.title')} description={t('missing.description')}>
              <ElsewhereLink reference={text} />
            </EmptyState>
          ) : lookup.chapter ? (
            <ChapterView chapter={lookup.chapter} translation={lookup.translation} marks={marks} onPrefer={prefer} />
          ) : (
            <Suspense fallback={waiting}>
              <Matches {...lookup} />
            </Suspense>
          )
        }
      </Loaded>
    </section>
  );
}
