import { ChevronDown, Music } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SongFragment } from '#generated/theme-song.ts';
import { readStoredObject, store } from '#shared/storage.ts';
import { PROVIDERS, SongPreview, type Provider } from './song-preview.tsx';
import { useSongTexts } from './texts.ts';

interface Preference {
  open: boolean;
  provider: Provider;
}

function storedPreference(): Preference {
  const { open, provider } = readStoredObject('player');
  return { open: open === true, provider: PROVIDERS.find((each) => each === provider) ?? 'spotify' };
}

export function Player({ song }: { song: SongFragment }): ReactNode {
  const t = useSongTexts();
  const [preference, setPreference] = useState(storedPreference);
  const [wasTapped, setTapped] = useState(false);
  const { open, provider } = preference;

  function change(changes: Partial<Preference>): void {
    const changed = { ...preference, ...changes };
    store('player', JSON.stringify(changed));
    setPreference(changed);
    setTapped(true);
  }

  return (
    <aside aria-label={t('label')} className="corner-card">
      <div className="flex flex-wrap items-center gap-x-2.5 pl-4">
        <Music className="text-accent size-5" />
        <p className="min-w-0 flex-auto py-1 leading-tight font-semibold">{(open && song.title) || t('label')}</p>
        <button
          type="button"
          aria-expanded={open}
          className="button button-small button-quiet text-accent ml-auto gap-1 -outline-offset-3"
          onClick={() => change({ open: !open })}
        >
          {t(open ? 'hide' : 'play')}
          {open && <ChevronDown className="size-5" />}
        </button>
      </div>
      {open && (
        <div className="px-4 pt-1 pb-2">
          <SongPreview
            song={song}
            wanted={provider}
            wasTapped={wasTapped}
            onChoose={(chosen) => change({ provider: chosen })}
          />
        </div>
      )}
    </aside>
  );
}
