import { AArrowDown, AArrowUp, ArrowLeft, ArrowRight, Columns2, ExternalLink } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useLanguage } from '#shared/i18n/language.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useReaderAddress, useReaderChoice, type Chapter, type Lookup } from '../reader-state.ts';
import { useBibleTexts } from '../texts.ts';
import { Verses, type Marks } from './verses.tsx';

const SIZES_REM = [1.05, 1.25, 1.6, 2, 2.5];
const USUAL_SIZE = 1.25;

interface Props {
  chapter: Chapter;
  translation: Lookup['translation'];
  marks: Marks | undefined;
  onPrefer: (code: string) => void;
}

/** The usual modern translations are under copyright, so they are only linked to. */
export function ElsewhereLink({ reference }: { reference: string }): ReactNode {
  const t = useBibleTexts();
  const version = useLanguage().language === 'es' ? 'RVR1960' : 'NIV';
  const href = `https://www.biblegateway.com/passage/?search=${encodeURIComponent(reference)}&version=${version}`;
  return (
    <a href={href} target="_blank" rel="noreferrer" className="link tap print:hidden">
      {t('elsewhere')} <ExternalLink className="size-4" />
    </a>
  );
}

function Controls(props: Props & { size: number; onResize: (size: string) => void }): ReactNode {
  const { chapter, translation, onPrefer, size, onResize } = props;
  const t = useBibleTexts();
  const navigate = useNavigate();
  const { language } = useLanguage();
  const { both, linkTo } = useReaderAddress();
  function show(code: string, isBoth: boolean): void {
    const version = chapter.versions.find((each) => each.translation.code === code);
    if (version?.translation.language === language) onPrefer(code);
    void navigate(linkTo({ passage: version?.passage.osis, bible: code, both: isBoth ? '1' : null }), {
      replace: true,
    });
  }
  const sizeButton = (step: number, label: string, icon: ReactNode): ReactNode => {
    const next = SIZES_REM[SIZES_REM.indexOf(size) + step];
    return (
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        disabled={!next}
        onClick={() => onResize(`${next}`)}
      >
        {icon}
      </button>
    );
  };
  return (
    <div className="border-line mt-4 mb-6 flex flex-wrap items-center gap-2 border-y py-3 print:hidden">
      <select
        className="input min-h-11 w-auto max-w-full text-base max-sm:flex-[1_1_9rem]"
        aria-label={t('translation')}
        value={translation.code}
        onChange={({ target }) => show(target.value, both)}
      >
        {chapter.versions.map(({ translation: { code, name } }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
      <div className="flex sm:order-last sm:ml-auto">
        {sizeButton(-1, t('smaller'), <AArrowDown />)}
        {sizeButton(1, t('larger'), <AArrowUp className="size-8" />)}
      </div>
      <button type="button" className="chip gap-2" aria-pressed={both} onClick={() => show(translation.code, !both)}>
        <Columns2 className="size-5" /> {t('both')}
      </button>
    </div>
  );
}

function Onward({ chapter: { previous, next, remainder }, translation }: Props): ReactNode {
  const t = useBibleTexts();
  const { linkTo } = useReaderAddress();
  return (
    <nav aria-label={t('chapters')} className="mt-8 flex flex-wrap gap-3">
      {previous && (
        <ButtonLink isSmall rel="prev" to={linkTo({ passage: previous.osis })}>
          <ArrowLeft className="size-4" /> {previous.name}
        </ButtonLink>
      )}
      {remainder ? (
        <ButtonLink
          variant="primary"
          className="ml-auto"
          to={linkTo({ passage: remainder.osis, bible: translation.code })}
        >
          {t('continue', { name: remainder.name })} <ArrowRight className="size-4" />
        </ButtonLink>
      ) : (
        next && (
          <ButtonLink isSmall rel="next" className="ml-auto" to={linkTo({ passage: next.osis })}>
            {next.name} <ArrowRight className="size-4" />
          </ButtonLink>
        )
      )}
    </nav>
  );
}

export function ChapterView(props: Props): ReactNode {
  const { chapter, translation, marks } = props;
  const { passage, asked, rows } = chapter;
  const t = useBibleTexts();
  const { language } = useLanguage();
  const { typed, both, isOpen, linkTo } = useReaderAddress();
  const [chosenSize, resize] = useReaderChoice('size');
  const size = SIZES_REM.find((each) => `${each}` === chosenSize) ?? USUAL_SIZE;
  const article = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    // Waits a frame, since navigation from another page first scrolls to the top.
    const frame = requestAnimationFrame(() => {
      const verse = article.current?.querySelector('li:not(:first-child)[data-asked]:not([data-asked] + *)');
      if (verse) verse.scrollIntoView({ block: 'center' });
      else if (matchMedia('(width < 640px)').matches) article.current?.scrollIntoView();
      else scrollTo(0, 0);
    });
    return () => cancelAnimationFrame(frame);
  }, [isOpen, asked.osis]);

  const isExcerpt = !isOpen && rows.some(({ isAsked }) => isAsked);
  const parallel = both ? chapter.parallel : null;
  const other = translation.language === 'en' ? 'es' : 'en';
  const lacksVerse = /^\w+\.\d+\.\d/.test(asked.osis) && !rows.some(({ isAsked }) => isAsked);
  return (
    <article ref={article}>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <h3 aria-live="polite" className="text-4xl">
          {isExcerpt ? asked.name : passage.name}
        </h3>
        {marks && <marks.ChapterMarks chapter={chapter} translation={translation.code} />}
      </div>
      {typed && !/\p{L}.*\d/u.test(typed) && (
        <Link className="link tap" to={linkTo({ q: typed, words: '1' })}>
          {t('searchInstead', { text: typed })}
        </Link>
      )}
      <Controls {...props} size={size} onResize={resize} />
      {!chapter.parallel && (both || other === language) && <Notice className="mb-6">{t(`missing.${other}`)}</Notice>}
      {(rows.length === 0 || lacksVerse) && (
        <Notice className="mb-6">{t('notHere', { name: translation.name })}</Notice>
      )}
      <Verses
        key={passage.osis}
        rows={isExcerpt ? rows.flatMap((row) => (row.isAsked ? { ...row, isAsked: false } : [])) : rows}
        chapter={passage.osis}
        {...{ translation, parallel, marks, size }}
      />
      {isExcerpt ? (
        <ButtonLink className="mt-6" to={linkTo({ passage: passage.osis })}>
          {t('wholeChapter', { name: passage.name })}
        </ButtonLink>
      ) : (
        <Onward {...props} />
      )}
      <div className="text-soft mt-8 text-sm">
        <p className="print:hidden">{t('hint')}</p>
        {[translation, parallel].map(
          (each) =>
            each && (
              <p key={each.code}>
                {each.name}. {/^(KJV|WEB|RV1909)$/.test(each.code) ? t('publicDomain') : each.credit}
              </p>
            ),
        )}
        <ElsewhereLink reference={passage.name} />
      </div>
    </article>
  );
}
