import { useId, type ReactNode } from 'react';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { useZoneName } from '#shared/church/use-zone-name.ts';
import { useFormat, wallClock } from '#shared/format.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { FieldProblems } from './field-frame.tsx';
import { TextField, Tick } from './fields.tsx';
import { partOf, type Bound } from './use-form.ts';

const STATUSES = ['published', 'scheduled', 'draft'] as const;

export interface Publishing {
  status: (typeof STATUSES)[number];
  day: string;
  time: string;
}

export interface Publishable {
  status: Publishing['status'];
  publishAt: string | null;
}

/** A form's value for an item; without one, for a new item that is published at once. */
export function publishingOf(item: Publishable | undefined, timeZone: string): Publishing {
  const scheduledFor = item?.status === 'scheduled' && item.publishAt;
  const [day = '', time = ''] = scheduledFor ? wallClock(scheduledFor, timeZone).split('T') : [];
  return { status: item?.status ?? 'published', day, time };
}

export function PublishingField({ hint, ...bound }: Bound<Publishing> & { hint?: string }): ReactNode {
  const t = useAdminTexts();
  const zone = useZoneName();
  const name = useId();
  const status = partOf(bound, 'status');
  return (
    <fieldset className="bg-sand min-w-0 rounded-2xl px-4 pt-3 pb-2">
      <legend className="float-left w-full text-base font-semibold">{t('publishing.title')}</legend>
      <div className="clear-both flex flex-wrap gap-x-6">
        {STATUSES.map((each) => (
          <Tick
            key={each}
            type="radio"
            name={name}
            label={t(`publishing.choice.${each}`)}
            checked={status.value === each}
            onChange={() => status.onChange(each)}
          />
        ))}
      </div>
      <FieldProblems problems={status.problems} />
      {status.value === 'scheduled' && (
        <div className="grid gap-4 pb-2 sm:grid-cols-2">
          <TextField {...partOf(bound, 'day')} type="date" label={t('publishing.day')} />
          <TextField
            {...partOf(bound, 'time')}
            type="time"
            label={t('publishing.time')}
            hint={t('publishing.zone', { zone })}
          />
        </div>
      )}
      {status.value !== 'published' && <p className="text-soft pb-1 text-sm">{hint ?? t('publishing.hidden')}</p>}
    </fieldset>
  );
}

/** Marks what guests do not see yet, and what is only a sample. */
export function PublishingBadges({ item }: { item: Publishable & { isSample?: boolean } }): ReactNode {
  const t = useAdminTexts();
  const format = useFormat();
  const { status, publishAt, isSample } = item;
  return (
    <span className="flex flex-wrap gap-1.5 empty:hidden">
      {isSample && <Badge>{t('publishing.sample')}</Badge>}
      {status === 'draft' && <Badge>{t('publishing.draft')}</Badge>}
      {status === 'scheduled' && publishAt && (
        <Badge>{t('publishing.scheduledFor', { when: format.instant(publishAt) })}</Badge>
      )}
    </span>
  );
}
