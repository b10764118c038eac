import { useState, type ReactNode } from 'react';
import {
  useThemeSongToEditQuery,
  useThemeSongUpdateMutation,
  type ThemeSongToEditQuery,
} from '#generated/theme-song.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { UnsavedWarning } from '#shared/forms/unsaved-warning.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { SongPreview, type Provider } from '../song-preview.tsx';
import { useSongAdminTexts } from './texts.ts';

const NO_SONG = { title: '', spotifyLink: '', appleLink: '' };
const LINK_FIELD = { isOptional: true, inputMode: 'url', autoCapitalize: 'none', autoComplete: 'off' } as const;

function SongEditor({ song }: { song: ThemeSongToEditQuery['themeSong'] }): ReactNode {
  const t = useSongAdminTexts();
  const common = useCommonTexts();
  const act = useAction();
  const [, update] = useThemeSongUpdateMutation();
  const [provider, setProvider] = useState<Provider>('spotify');
  const form = useForm({
    initial: { title: song.title ?? '', spotifyLink: song.spotify?.url ?? '', appleLink: song.apple?.url ?? '' },
    version: song.version,
    send: (input, version) => update({ input, version }),
    onSuccess: () => showToast({ title: common('saved') }),
  });
  const hasSong = Boolean(song.spotify ?? song.apple);

  async function remove(): Promise<void> {
    if (await act(update({ input: NO_SONG }), t('removed'))) form.reset(NO_SONG);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[3fr_2fr]">
      <Card title={t('links')} description={t('howTo')}>
        <Form form={form}>
          <TextField {...form.field('spotifyLink')} {...LINK_FIELD} label={t('spotify')} />
          <TextField {...form.field('appleLink')} {...LINK_FIELD} label={t('apple')} />
          <TextField {...form.field('title')} label={t('name')} isOptional />
          <div className="flex flex-wrap justify-end gap-3">
            {hasSong && (
              <ConfirmButton
                variant="quiet"
                title={t('removeTitle')}
                consequence={t('removeConsequence')}
                confirmLabel={t('remove')}
                onConfirm={remove}
              >
                {t('remove')}
              </ConfirmButton>
            )}
            <SubmitButton form={form}>{common('save')}</SubmitButton>
          </div>
          {form.isDirty && <UnsavedWarning />}
        </Form>
      </Card>
      {hasSong && (
        <Card title={t('preview')}>
          <SongPreview song={song} wanted={provider} onChoose={setProvider} />
        </Card>
      )}
    </div>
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
