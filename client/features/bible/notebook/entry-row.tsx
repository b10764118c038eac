import { Bookmark, Highlighter, MessageCircleQuestion, NotebookPen } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { NotebookEntriesQuery } from '#generated/notebook.ts';
import { useFormat } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { useNotebookTexts } from './texts.ts';
import { useEntry } from './use-entry.ts';
import { WritingBox } from './writing-box.tsx';

type Listed = NotebookEntriesQuery['viewer']['studyEntries']['nodes'][number];

const ICONS = { bookmark: Bookmark, highlight: Highlighter, note: NotebookPen, answer: MessageCircleQuestion };

export function EntryRow({ entry }: { entry: Listed }): ReactNode {
  const t = useNotebookTexts();
  const format = useFormat();
  const { kind, passage, guide, excerpt, translation } = entry;
  const { value, write } = useEntry(entry);
  const [removed, setRemoved] = useState(entry.value);
  function toggle(): void {
    if (value) setRemoved(value);
    write(value ? '' : removed);
  }
  const Icon = ICONS[kind];
  const link = passage ?? (guide && { name: guide.title, path: guide.path });
  const isText = kind === 'note' || kind === 'answer';
  return (
    <li className="flex flex-wrap items-start gap-x-8 gap-y-2 py-5">
      <div className="md:w-64">
        <h2 className="flex items-center gap-2.5 text-xl">
          <Icon className="text-clay size-5" role="img" aria-label={t(`kind.${kind}`)} />
          {link ? (
            <Link to={link.path} className="tap underline decoration-1 underline-offset-4">
              {link.name}
            </Link>
          ) : (
            t('earlierGuide')
          )}
        </h2>
        <p className="text-soft text-sm">
          {[translation, format.instant(entry.updatedAt)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className={`grid grid-cols-1 gap-2 ${excerpt || isText ? 'flex-[1_1_20rem]' : 'flex-[1_1_5rem]'}`}>
        {excerpt && (
          <p className="font-display md:pt-2">
            <span data-highlight={kind === 'highlight' ? value : undefined} className="bg-(--highlight)">
              {excerpt}
            </span>
          </p>
        )}
        {isText && <WritingBox kind={kind} anchor={entry.anchor} translation={translation} value={entry.value} />}
        <p className="flex flex-wrap items-center justify-end gap-2 text-base">
          <span role="status">{!value && t('removed')}</span>
          <Button isSmall variant="quiet" onClick={toggle}>
            {t(value ? 'remove' : 'undo')}
          </Button>
        </p>
      </div>
    </li>
  );
}
