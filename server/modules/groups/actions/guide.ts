import { loadPublishedGuide } from '#modules/study-guides';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { optional, paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Group } from '../entities/group.ts';
import { groupNotification, notifyMembers } from '../notifications.ts';
import { lockAsLeader, spendChange } from './authority.ts';

interface GivenGuide {
  studyGuideId?: OptionalString;
  text?: OptionalString;
  tellsMembers: boolean;
}

/** Replaces the group's guide. With neither part, it takes the guide down. */
export function postGuide(ctx: Context, groupId: string, input: GivenGuide): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeader(tx, groupId);
    const { text } = readFields(input, { text: optional(paragraphs(10_000)) });
    const guide = input.studyGuideId ? found(await loadPublishedGuide(tx, input.studyGuideId), 'studyGuideId') : null;
    const guideId = guide?.id ?? null;
    await tx.db.update(Group, { id: groupId }, { guideId, guideText: text });
    const isNews = (guide ?? text) !== null && (guideId !== group.guideId || text !== group.guideText);
    if (!isNews || !input.tellsMembers) return;
    await spendChange(tx, group);
    const details = inEachLanguage((language) => (guide ? [inLanguage(guide.title, language)] : []));
    await notifyMembers(tx, group, { ...groupNotification('guide', group), details });
  });
}
