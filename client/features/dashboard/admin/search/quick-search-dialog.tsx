import { Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Modal } from '#shared/ui/dialog.tsx';
import { useDashboardTexts } from '../texts.ts';
import { useDestinations, type Destination } from './use-destinations.ts';

const KINDS = ['pages', 'people', 'events'] as const;

export function QuickSearchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [t, admin, common] = [useDashboardTexts(), useAdminTexts(), useCommonTexts()];
  const navigate = useNavigate();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [place, setPlace] = useState(0);
  const [isEnterWaiting, setEnterWaiting] = useState(false);
  const { destinations, isSearching, hasFailed } = useDestinations(typed.trim());
  const active = destinations[place];
  const optionId = ({ path }: Destination): string => `${id}-${path}`;
  const activeId = active && optionId(active);
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function open({ path }: Destination): void {
    onClose();
    void navigate(path);
  }

  // A quick typist presses Enter before the answer has come.
  const openActive = useEffectEvent(() => active && open(active));
  useEffect(() => {
    if (isEnterWaiting && !isSearching) openActive();
  }, [isEnterWaiting, isSearching]);

  function answerKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: destinations.length - 1, Enter: 0, Escape: 0 }[event.key];
    if (step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.key === 'Escape') onClose();
    else if (event.key === 'Enter' && active) open(active);
    else if (event.key === 'Enter') setEnterWaiting(true);
    else if (active) setPlace((place + step) % destinations.length);
  }

  const option = (destination: Destination): ReactNode => (
    <button
      key={destination.path}
      id={optionId(destination)}
      type="button"
      role="option"
      tabIndex={-1}
      aria-selected={destination === active}
      onClick={() => open(destination)}
      className="hover:bg-sand/60 aria-selected:bg-sand aria-selected:ring-clay flex min-h-11 w-full scroll-my-10 items-center gap-3 rounded-xl px-3 py-1 text-left leading-tight ring-inset aria-selected:ring-1"
    >
      <destination.icon className="text-clay size-4.5" />
      <span className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-4">
        <span className="font-semibold">{destination.name}</span>{' '}
        <span className="text-soft min-w-0 text-sm">{destination.clue}</span>
      </span>
    </button>
  );
  const nothing = destinations.length === 0 && `${admin('list.noMatch')}. ${admin('list.noMatchHint')}`;
  return (
    <Modal
      aria-label={t('search.title')}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      className="on-light bg-cream backdrop:bg-night/70 mx-auto mt-2 flex max-h-[min(36rem,calc(100dvh-16px))] w-[calc(100vw-16px)] max-w-xl flex-col rounded-3xl text-base shadow-2xl sm:mt-[10dvh] sm:max-h-[min(36rem,80dvh)]"
    >
      <div className="border-line relative flex items-center gap-1 border-b p-3">
        <Search className="text-muted pointer-events-none absolute left-6.5 size-5" />
        <input
          role="combobox"
          className="input pl-11"
          aria-label={t('search.title')}
          aria-expanded={destinations.length > 0}
          aria-controls={id}
          aria-activedescendant={activeId}
          aria-autocomplete="list"
          placeholder={t('search.placeholder')}
          autoComplete="off"
          enterKeyHint="go"
          maxLength={200}
          data-first-focus
          value={typed}
          onKeyDown={answerKey}
          onChange={({ target }) => {
            setTyped(target.value);
            setPlace(0);
            setEnterWaiting(false);
          }}
        />
        <button type="button" className="icon-button" aria-label={common('close')} onClick={onClose}>
          <X />
        </button>
      </div>
      <div
        id={id}
        role="listbox"
        aria-label={t('search.results')}
        hidden={destinations.length === 0}
        className="overflow-y-auto px-3 pb-3"
      >
        {KINDS.filter((kind) => destinations.some((each) => each.kind === kind)).map((kind) => (
          <div key={kind} role="group" aria-label={t(`search.${kind}`)}>
            <p aria-hidden className="text-soft px-3 pt-3 pb-1 text-xs font-semibold tracking-widest uppercase">
              {t(`search.${kind}`)}
            </p>
            {destinations.filter((each) => each.kind === kind).map(option)}
          </div>
        ))}
      </div>
      <p role="status" className="text-soft px-6 not-empty:py-4">
        {isSearching ? t('search.searching') : hasFailed ? t('search.failed') : nothing}
      </p>
    </Modal>
  );
}
