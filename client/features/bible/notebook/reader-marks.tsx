import { Bookmark, Check, NotebookPen } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useNotebookEntriesQuery } from '#generated/notebook.ts';
import type { Chapter } from '../reader-state.ts';
import { useNotebookTexts } from './texts.ts';
import { useEntriesAt, useEntry, useSaveCount, type Entry } from './use-entry.ts';
import { SaveStatus, WritingBox } from './writing-box.tsx';

const COLORS = ['gold', 'green', 'rose'] as const;

interface Place {
  anchor: string;
  translation: string;
}

export function RecentBookmarks(): ReactNode {
  const t = useNotebookTexts();
  const [{ data }, refetch] = useNotebookEntriesQuery({
    variables: { first: 4, kind: 'bookmark' },
    requestPolicy: 'network-only',
  });
  const saves = useSaveCount('bookmark');
  useEffect(() => void (saves > 0 && refetch()), [saves, refetch]);
  return (
    <nav aria-label={t('bookmarks')} className="contents">
      {data?.viewer.studyEntries.nodes.map(
        ({ id, passage }) =>
          passage && (
            <Link key={id} to={passage.path} className="chip gap-1.5">
              <Bookmark className="text-clay size-4 fill-current" /> {passage.name}
            </Link>
          ),
      )}
      <Link to="/study/notebook" className="link tap px-1 text-base">
        <NotebookPen className="size-5" /> {t('title')}
      </Link>
    </nav>
  );
}

const Trouble = ({ entry }: { entry: Entry }): ReactNode =>
  (entry.state === 'waiting' || entry.state === 'refused') && <SaveStatus entry={entry} />;

function BookmarkButton({ label, ...place }: Place & { label: string }): ReactNode {
  const entry = useEntry({ ...place, kind: 'bookmark' });
  const isOn = Boolean(entry.value);
  return (
    <div className="min-w-0 print:hidden">
      <button type="button" className="chip gap-2" aria-pressed={isOn} onClick={() => entry.write(isOn ? '' : 'on')}>
        <Bookmark className={`size-5 ${isOn ? 'fill-current' : ''}`} /> {label}
      </button>
      <Trouble entry={entry} />
    </div>
  );
}

/** Also loads the entries of the chapter's verses. */
export function ChapterMarks({ chapter, translation }: { chapter: Chapter; translation: string }): ReactNode {
  const t = useNotebookTexts();
  const { osis } = chapter.passage;
  useEntriesAt([osis, ...chapter.rows.flatMap(({ verses }) => verses.map(({ anchor }) => anchor))]);
  return <BookmarkButton anchor={osis} translation={translation} label={t('bookmarkChapter')} />;
}

/** What shows under a verse. The verse's own style takes its colour from `data-highlight`. */
export function VerseMarks({ isOpen, ...place }: Place & { isOpen: boolean }): ReactNode {
  const t = useNotebookTexts();
  const highlight = useEntry({ ...place, kind: 'highlight' }).value;
  const bookmark = useEntry({ ...place, kind: 'bookmark' }).value;
  const note = useEntry({ ...place, kind: 'note' });
  return (
    <>
      {highlight && (
        <span data-highlight={highlight} className="sr-only">
          {t('highlighted')}
        </span>
      )}
      {!isOpen && bookmark && (
        <p className="text-clay mb-1 flex items-center gap-1.5 text-sm font-semibold">
          <Bookmark className="size-4 fill-current" /> {t('bookmarked')}
        </p>
      )}
      {!isOpen && note.value.trim() && (
        <div className="border-sage mb-3 border-l-2 pl-3">
          <p className="text-sage whitespace-pre-wrap">{note.value}</p>
          <Trouble entry={note} />
        </div>
      )}
    </>
  );
}

export function VerseEditor(place: Place): ReactNode {
  const t = useNotebookTexts();
  const highlight = useEntry({ ...place, kind: 'highlight' });
  return (
    <>
      <div className="flex flex-wrap items-start gap-2">
        <BookmarkButton {...place} label={t('bookmark')} />
        {COLORS.map((color) => (
          <button
            key={color}
            type="button"
            aria-label={t(`highlight.${color}`)}
            aria-pressed={highlight.value === color}
            data-highlight={color}
            className="border-ink/50 grid size-11 place-items-center rounded-full border bg-(--highlight)"
            onClick={() => highlight.write(highlight.value === color ? '' : color)}
          >
            {highlight.value === color && <Check className="size-5" />}
          </button>
        ))}
      </div>
      <Trouble entry={highlight} />
      <WritingBox {...place} kind="note" />
    </>
  );
}
