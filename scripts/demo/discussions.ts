import { DiscussionTopic, Post, PostReport, Reaction } from '#modules/discussions';
import { shareWithGroup } from '#modules/groups';
import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { sampleEmail } from './accounts.ts';

const HOUR_MS = 60 * 60_000;
const SALES_PITCH = 'I can get everyone a great price on solar panels. Call me this week!';

interface Sample {
  title: string;
  isPinned?: boolean;
  isInGroup?: boolean;
  posts: [role: string, body: string][];
}

const SAMPLES: Sample[] = [
  {
    title: 'Welcome · Bienvenidos',
    isPinned: true,
    posts: [
      [
        'pastor',
        'Tell us your name and how you found the church.\n\nCuéntenos cómo se llama y cómo conoció la iglesia.',
      ],
      ['member', 'A neighbor brought us to the potluck, and we never left.'],
      ['office', 'Yo llegué por el coro. ¡Qué gusto leerlos!'],
    ],
  },
  {
    title: '¿Alguien tiene una cuna que ya no use?',
    posts: [
      ['office', 'Una familia nueva espera a su bebé en marzo. Podemos pasar por ella.'],
      ['editor', 'We have one in the garage, with a good mattress.'],
      ['treasurer', SALES_PITCH],
    ],
  },
  {
    title: 'Who brings what on Tuesday?',
    isInGroup: true,
    posts: [
      ['member', 'I will make pozole. We still need a salad and something sweet.'],
      ['office', 'Yo llevo el flan.'],
    ],
  },
];

/** A few topics, one of them in a group, and one report for the moderator. */
export async function addSampleDiscussions(ctx: Context, groupId: string): Promise<void> {
  const { db, now } = ctx;
  const accountOf = async (role: string): Promise<string> =>
    (await db.findOneByOrFail(Account, { email: sampleEmail(role) })).id;
  const memberId = await accountOf('member');
  for (const [index, { posts, isInGroup, ...details }] of SAMPLES.entries()) {
    const at = (place: number): Date => new Date(now.getTime() - (70 - 20 * index - 3 * place) * HOUR_MS);
    const dates = { createdAt: at(0), lastPostAt: at(posts.length - 1) };
    const topic = await db.save(DiscussionTopic, { ...details, ...dates, groupId: isInGroup ? groupId : null });
    if (isInGroup) await shareWithGroup(ctx, groupId, topic.id);
    for (const [place, [role, body]] of posts.entries()) {
      const post = { topicId: topic.id, authorId: await accountOf(role), body, isOpening: place === 0 };
      const { id: postId } = await db.save(Post, { ...post, createdAt: at(place) });
      if (body === SALES_PITCH)
        await db.insert(PostReport, { postId, reporterId: memberId, reason: 'spam', quote: body });
      else if (role !== 'member') await db.insert(Reaction, { postId, accountId: memberId, kind: 'love' });
    }
  }
}
