import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { AssigneeType, assigneeWith } from '#modules/identity';
import { DeliveryType, loadMessage } from '#modules/messaging';
import { loadPerson, PersonType } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { calendarUrl, isScheduled } from '../calendar-file.ts';
import type { InboxEntry } from '../entities/inbox-entry.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { isOverdue, itemName, lastWords, loadThread } from '../queries/items.ts';
import { recipientOf } from '../queries/recipient.ts';
import { AppointmentType, EntryType, ItemType, RecipientType } from './inbox-types.ts';

@Resolver(() => ItemType)
export class ItemFieldsResolver {
  @FieldResolver(() => String, { description: "The name given, or else the person's name or phone." })
  name(@Ctx() ctx: Context, @Root() item: InboxItem): Promise<string> {
    return itemName(ctx, item);
  }

  @FieldResolver(() => PersonType, { nullable: true, description: 'Null while the form is held as spam.' })
  person(@Ctx() ctx: Context, @Root() { personId }: InboxItem): Promise<PersonType | null> | null {
    return personId ? loadPerson(ctx, personId) : null;
  }

  @FieldResolver(() => RecipientType, { description: 'Where replies go.' })
  recipient(@Ctx() ctx: Context, @Root() item: InboxItem): Promise<RecipientType> {
    return recipientOf(ctx, item);
  }

  @FieldResolver(() => AssigneeType, { nullable: true, description: 'Who follows it up.' })
  assignee(@Ctx() ctx: Context, @Root() item: InboxItem): Promise<AssigneeType | null> {
    return assigneeWith(ctx, item.assigneeId);
  }

  @FieldResolver(() => Boolean, { description: "Whether it is still open after its due day, by the church's clock." })
  isOverdue(@Ctx() ctx: Context, @Root() item: InboxItem): Promise<boolean> {
    return isOverdue(ctx, item);
  }

  @FieldResolver(() => String, { nullable: true, description: 'What was signed up for, or a follow-up’s title.' })
  subject(@Ctx() { language }: Context, @Root() { subject }: InboxItem): string | null {
    return subject && inLanguage(subject, language);
  }

  @FieldResolver(() => String, { nullable: true, description: 'The last thing that the person wrote.' })
  lastWords(@Ctx() ctx: Context, @Root() item: InboxItem): Promise<string | null> {
    return lastWords(ctx, item);
  }

  @FieldResolver(() => AppointmentType, { nullable: true, description: 'When they are expected.' })
  appointment(@Ctx() ctx: Context, @Root() item: InboxItem): AppointmentType | null {
    return isScheduled(item) ? { ...item, calendarUrl: calendarUrl(ctx, item, ctx.language) } : null;
  }

  @Rows(10)
  @FieldResolver(() => [EntryType], { description: 'Messages both ways and notes, oldest first.' })
  thread(@Ctx() ctx: Context, @Root() { id }: InboxItem): Promise<EntryType[]> {
    return loadThread(ctx, id);
  }
}

@Resolver(() => EntryType)
export class EntryFieldsResolver {
  @FieldResolver(() => DeliveryType, { nullable: true, description: 'What became of an outgoing message.' })
  delivery(@Ctx() ctx: Context, @Root() { messageId }: InboxEntry): Promise<DeliveryType | null> | null {
    return messageId ? loadMessage(ctx, messageId) : null;
  }
}
