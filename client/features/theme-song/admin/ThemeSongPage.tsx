import { useState, type ReactNode } from 'react';
import {
  useThemeSongToEditQuery,
  useThemeSongUpdateMutation,
  type ThemeSongToEditQuery,
} from '#generated/theme-song.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { PageEditor } from '#shared/admin/editor.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { SongPreview, type Provider } from '../song-preview.tsx';
import { useSongAdminTexts } from './texts.ts';

const NO_SONG = { title: '', spotifyLink: '', appleLink: '' };
const LINK_FIELD = { isOptional: true, inputMode: 'url', autoCapitalize: 'none', autoComplete: 'off' } as const;

function SongEditor({ song }: { song: ThemeSongToEditQuery['themeSong'] }): ReactNode {
  const t = useSongAdminTexts();
  const act = useAction();
  const [, update] = useThemeSongUpdateMutation();
  const [provider, setProvider] = useState<Provider>('spotify');
  return (
    <PageEditor
      item={{ version: song.version }}
      initial={{ title: song.title ?? '', spotifyLink: song.spotify?.url ?? '', appleLink: song.apple?.url ?? '' }}
      save={(input, version) => update({ input, version })}
    >
      {({ field, reset }) => (
        <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[3fr_2fr]">
          <Card title={t('links')} description={t('howTo')}>
            <div className="grid grid-cols-1 gap-5">
              <TextField {...field('spotifyLink')} {...LINK_FIELD} label={t('spotify')} />
              <TextField {...field('appleLink')} {...LINK_FIELD} label={t('apple')} />
              <TextField {...field('title')} label={t('name')} isOptional />
            </div>
          </Card>
          {(song.spotify ?? song.apple) && (
            <Card title={t('preview')}>
              <SongPreview song={song} wanted={provider} onChoose={setProvider} />
              <ConfirmButton
                isSmall
                className="mt-4"
                title={t('removeTitle')}
                consequence={t('removeConsequence')}
                confirmLabel={t('remove')}
                onConfirm={async () => (await act(update({ input: NO_SONG }), t('removed'))) && reset(NO_SONG)}
              >
                {t('remove')}
              </ConfirmButton>
            </Card>
          )}
        </div>
      )}
    </PageEditor>
  );
}

export default function ThemeSongPage(): ReactNode {
  const t = useSongAdminTexts();
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <Loaded query={useThemeSongToEditQuery({ requestPolicy: 'network-only' })}>
        {({ themeSong }) => <SongEditor song={themeSong} />}
      </Loaded>
    </AdminPage>
  );
}
