import type { ReactNode } from 'react';
import { useAudienceTagsQuery, useExpectedReachQuery, type EditableCampaignFragment } from '#generated/campaigns.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import type { Choice } from '#shared/forms/fields.tsx';
import { partOf, type Bound } from '#shared/forms/use-form.ts';
import type { Bilingual } from '#shared/i18n/language.ts';
import { ListPicker } from '#shared/lists/list-picker.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { Reach } from './reach.tsx';
import { useCampaignTexts } from './texts.ts';

type Audience = EditableCampaignFragment['audience'] & { listId: string | null };

const STATUSES: Audience['statuses'] = ['visitor', 'regular', 'member', 'inactive'];

function Chips<Value extends string>(
  props: Bound<Value[]> & { label: string; hint: string; choices: Choice<Value>[] },
): ReactNode {
  const { label, hint, choices, value: chosen, onChange, problems } = props;
  const toggled = (value: Value): Value[] =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  return (
    <fieldset className="min-w-0">
      <legend className="text-base font-semibold">{label}</legend>
      <p className="text-soft text-sm">{hint}</p>
      <div className="mt-2 flex flex-wrap gap-2">
        {choices.map(({ value, label: name }) => (
          <button
            key={value}
            type="button"
            className="chip"
            aria-pressed={chosen.includes(value)}
            onClick={() => onChange(toggled(value))}
          >
            {name}
          </button>
        ))}
      </div>
      <FieldProblems problems={problems} />
    </fieldset>
  );
}

interface Props {
  audience: Bound<Audience>;
  channel: 'email' | 'text';
  body: Bilingual;
}

export function AudienceFields({ audience, channel, body }: Props): ReactNode {
  const t = useCampaignTexts();
  const [{ data }] = useAudienceTagsQuery();
  const tags = [...new Set([...(data?.audienceTags ?? []), ...audience.value.tags])];
  // The count depends only on which languages are written, so typing does not ask for it again.
  const written = { en: body.en.trim() && '…', es: body.es.trim() && '…' };
  const reach = useExpectedReachQuery({ variables: { input: { channel, body: written, audience: audience.value } } });
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[3fr_2fr]">
      <div className="grid gap-5">
        <ListPicker {...partOf(audience, 'listId')} label={t('audience.list')} />
        <Chips
          {...partOf(audience, 'statuses')}
          label={t('audience.statuses')}
          hint={t(audience.value.listId ? 'audience.narrowsList' : 'audience.statusesHint')}
          choices={STATUSES.map((value) => ({ value, label: t(`personStatus.${value}`) }))}
        />
        <Chips
          {...partOf(audience, 'tags')}
          label={t('audience.tags')}
          hint={t(tags.length > 0 ? 'audience.tagsHint' : 'audience.noTags')}
          choices={tags.map((value) => ({ value, label: value }))}
        />
      </div>
      <div aria-live="polite" className="bg-cream rounded-xl p-5">
        <Loaded query={reach}>
          {({ campaignEstimate }) => <Reach reach={campaignEstimate.reach} channel={channel} />}
        </Loaded>
      </div>
    </div>
  );
}
