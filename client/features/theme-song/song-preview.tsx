import { ArrowUpRight, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SongFragment } from '#generated/theme-song.ts';
import { Button } from '#shared/ui/button.tsx';
import { useSongTexts } from './texts.ts';

export const PROVIDERS = ['spotify', 'apple'] as const;
export type Provider = (typeof PROVIDERS)[number];

const SERVICES = { spotify: { name: 'Spotify', height: 152 }, apple: { name: 'Apple Music', height: 175 } };

interface Props {
  song: SongFragment;
  wanted: Provider;
  onChoose: (provider: Provider) => void;
  /** Whether the visitor opened it. Until then, the music service is not contacted. */
  wasTapped?: boolean;
}

export function SongPreview({ song, wanted, onChoose, wasTapped = false }: Props): ReactNode {
  const t = useSongTexts();
  const [isLoaded, setLoaded] = useState(wasTapped);
  const offered = PROVIDERS.filter((each) => song[each]);
  const provider = offered.find((each) => each === wanted) ?? offered[0];
  const source = provider && song[provider];
  if (!source) return null;
  const { name: service, height } = SERVICES[provider];
  return (
    <div className="grid grid-cols-1 gap-2">
      {offered.length > 1 && (
        <div role="group" aria-label={t('provider')} className="flex flex-wrap gap-2">
          {offered.map((each) => (
            <button
              key={each}
              type="button"
              className="chip"
              aria-pressed={each === provider}
              onClick={() => {
                setLoaded(true);
                onChoose(each);
              }}
            >
              {SERVICES[each].name}
            </button>
          ))}
        </div>
      )}
      {isLoaded ? (
        // Keyed, because a new address in the same frame would add a step to the Back button.
        <iframe
          key={source.embedUrl}
          src={source.embedUrl}
          title={t('preview', { service })}
          height={height}
          allow="autoplay; encrypted-media"
          sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox allow-forms"
          className="bg-sand w-full rounded-xl"
        />
      ) : (
        <div className="bg-sand grid place-items-center rounded-xl p-3" style={{ minHeight: height }}>
          <Button isSmall onClick={() => setLoaded(true)}>
            <Play className="size-5" /> {t('load', { service })}
          </Button>
        </div>
      )}
      <a href={source.url} target="_blank" rel="noreferrer" className="link tap gap-1 justify-self-start">
        {t('fullTrack', { service })} <ArrowUpRight className="size-4" />
      </a>
    </div>
  );
}
