import type { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { NoticeChoice } from '../entities/notice-choice.ts';
import { TOPICS, type Topic } from '../entities/notice.ts';

export interface Ways {
  topic: Topic;
  byEmail: boolean;
  byText: boolean;
}

/** Someone with no email would otherwise miss a change to what they signed up for. */
const TEXTED_WITHOUT_EMAIL: Topic[] = ['events', 'volunteering', 'account'];

export function waysOf({ email, phone }: Account, topic: Topic, choice: NoticeChoice | undefined): Ways {
  return {
    topic,
    byEmail: email !== null && (choice?.byEmail ?? true),
    byText: phone !== null && (choice?.byText ?? (email === null && TEXTED_WITHOUT_EMAIL.includes(topic))),
  };
}

export async function waysForEveryTopic({ db }: Context, account: Account): Promise<Ways[]> {
  const choices = await db.findBy(NoticeChoice, { accountId: account.id });
  // The notice that an account was approved is sent once, so it has no setting.
  return TOPICS.filter((topic) => topic !== 'account').map((topic) =>
    waysOf(
      account,
      topic,
      choices.find((choice) => choice.topic === topic),
    ),
  );
}
