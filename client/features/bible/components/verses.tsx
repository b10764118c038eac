import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { VerseFragment } from '#generated/bible-reader.ts';
import type { Chapter, Lookup } from '../reader-state.ts';
import { useBibleTexts } from '../texts.ts';

const VerseTools = lazy(() => import('./verse-tools.tsx'));

/** The code for a member's own marks, which a guest never loads. */
export type Marks = typeof import('../notebook/reader-marks.tsx');

interface Props {
  rows: Chapter['rows'];
  chapter: string;
  translation: Lookup['translation'];
  parallel: Chapter['parallel'];
  marks: Marks | undefined;
  size: number;
}

const Heading = ({ heading }: VerseFragment): ReactNode =>
  heading && <span className="text-soft block text-[0.8em] italic">{heading}</span>;

function Verse({ verse, chapter, translation, marks }: Props & { verse: VerseFragment }): ReactNode {
  const t = useBibleTexts();
  const [isOpen, setOpen] = useState(false);
  const { number, anchor } = verse;
  const place = { anchor, translation: translation.code };
  return (
    <div className="verse">
      {/* The button serves the keyboard; its click, and a tap anywhere on the verse, arrive here. */}
      <div
        className="flex cursor-pointer items-baseline"
        onClick={() => getSelection()?.isCollapsed !== false && setOpen(!isOpen)}
      >
        <button
          type="button"
          aria-label={t('verse', { number })}
          aria-expanded={isOpen}
          className="text-clay min-h-11 min-w-11 flex-none rounded-lg font-sans text-[max(0.6em,0.9rem)] font-semibold"
        >
          {number}
        </button>
        <p lang={translation.language} className="min-w-0 py-1.5 pr-2">
          <Heading {...verse} />
          <span data-text>{verse.text}</span>
        </p>
      </div>
      <div className="px-2 font-sans text-base leading-normal sm:pl-11">
        {marks && <marks.VerseMarks {...place} isOpen={isOpen} />}
        <Suspense>
          {isOpen && (
            <VerseTools path={`/study?passage=${chapter}.${number}&bible=${translation.code}`}>
              {marks && <marks.VerseEditor {...place} />}
            </VerseTools>
          )}
        </Suspense>
      </div>
    </div>
  );
}

export function Verses(props: Props): ReactNode {
  const { rows, parallel, size } = props;
  return (
    <ul
      className={`font-display @container leading-[1.55] ${parallel ? '' : 'max-w-[36em]'}`}
      style={{ fontSize: `${size}rem` }}
    >
      {rows.map((row, index) => (
        <li
          key={index}
          data-asked={row.isAsked || undefined}
          className={`data-asked:border-clay data-asked:bg-sand -mx-3 grid grid-cols-1 border-l-4 border-transparent ${parallel ? 'border-b-line gap-x-6 border-b py-2 @[30em]:grid-cols-2' : ''}`}
        >
          <div>
            {row.verses.map((verse) => (
              <Verse key={verse.number} {...props} verse={verse} />
            ))}
          </div>
          {parallel && (
            <div lang={parallel.language} className="text-sage">
              {row.parallel.map((verse) => (
                <p key={verse.number} className="flex items-baseline py-1.5 pr-2">
                  <span className="min-w-11 flex-none text-center font-sans text-[max(0.6em,0.9rem)]">
                    {verse.number}
                  </span>
                  <span className="min-w-0">
                    <Heading {...verse} />
                    {verse.text}
                  </span>
                </p>
              ))}
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
