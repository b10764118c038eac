import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useDashboardTexts } from '../texts.ts';
import { QuickSearchDialog } from './quick-search-dialog.tsx';

/** A button, and Ctrl-K or Cmd-K, to jump to a person, an event or a page. */
export function QuickSearch(): ReactNode {
  const t = useDashboardTexts();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function openByKey(event: KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || !/^k$/i.test(event.key)) return;
      event.preventDefault();
      // Leaving the page would lose what is typed in another dialog.
      if (!document.querySelector('dialog[open]')) setOpen(true);
    }
    document.addEventListener('keydown', openByKey);
    return () => document.removeEventListener('keydown', openByKey);
  }, []);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
        className="tap border-line text-soft hover:border-ink min-w-11 justify-center rounded-full border bg-white sm:px-4"
      >
        <Search className="size-4.5" />
        <span className="max-sm:sr-only">{t('search.title')}</span>
        <kbd aria-hidden className="bg-sand ml-6 rounded-md px-1.5 font-sans text-sm max-lg:hidden">
          {/Mac|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K'}
        </kbd>
      </button>
      {isOpen && <QuickSearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}
