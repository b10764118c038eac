import { Args, Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { churchToday } from '#modules/church';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { nextBirthday } from '../birth-dates.ts';
import { isChildToday } from '../childhood.ts';
import type { Person } from '../entities/person.ts';
import { gradeOf } from '../grades.ts';
import { personName } from '../names.ts';
import { customValuesOf, visibleCustomFields, type CustomValue } from '../queries/custom-fields.ts';
import { likelyDuplicates } from '../queries/duplicates.ts';
import { TIMELINE_LENGTH, timelineOf } from '../queries/handlers.ts';
import { loadConsents, loadHousehold, loadMembers } from '../queries/loaders.ts';
import { listNotes } from '../queries/notes.ts';
import { CustomValueType } from './custom-fields.ts';
import { PersonType } from './person-type.ts';
import { ConsentType, HouseholdType, NoteType, TimelineEntryType } from './record-types.ts';

const NoteConnection = connectionOf('PersonNote', NoteType);

@Resolver(() => PersonType)
export class PersonFieldsResolver {
  @FieldResolver(() => String, {
    description: 'Given and family names with any suffix, or else the email address or phone.',
  })
  name(@Root() person: Person): string {
    return personName(person);
  }

  @Scoped('admin:people')
  @FieldResolver(() => Boolean, {
    description: 'Under 18 or, without a year of birth, marked as a child. No account is linked to one automatically.',
  })
  isChild(@Ctx() ctx: Context, @Root() person: Person): Promise<boolean> {
    return isChildToday(ctx, person);
  }

  @Scoped('admin:people')
  @FieldResolver(() => Day, { nullable: true, description: 'Today or later. Null if unknown, and for the deceased.' })
  async nextBirthday(@Ctx() ctx: Context, @Root() { birthDate, status }: Person): Promise<string | null> {
    return birthDate && status !== 'deceased' ? nextBirthday(birthDate, await churchToday(ctx)) : null;
  }

  @Scoped('admin:people')
  @FieldResolver(() => ImageType, {
    nullable: true,
    description: 'The office’s picture of them, apart from their account’s.',
  })
  photo(@Ctx() ctx: Context, @Root() { photoId }: Person): Promise<ImageType | null> | null {
    return photoId ? loadImage(ctx, photoId) : null;
  }

  @Scoped('admin:people')
  @FieldResolver(() => Int, {
    nullable: true,
    description: '-1 is preschool and 0 kindergarten. It rises each August 1, and is null after 12.',
  })
  async grade(@Ctx() ctx: Context, @Root() { graduationYear }: Person): Promise<number | null> {
    return gradeOf(graduationYear, await churchToday(ctx));
  }

  @Scoped('admin:people', 'admin:medical')
  @Rows(2)
  @FieldResolver(() => [PersonType], {
    description: 'The adults at home who do not see this child’s allergies until `personAllergiesShare`.',
  })
  async allergiesWithheldFrom(@Ctx() ctx: Context, @Root() person: Person): Promise<PersonType[]> {
    const members =
      person.householdId && (await isChildToday(ctx, person)) ? await loadMembers(ctx, person.householdId) : [];
    return members.filter(({ id, isChild }) => !isChild && person.allergiesWithheldFrom.includes(id));
  }

  @Scoped('admin:people')
  @Rows(5)
  @FieldResolver(() => [CustomValueType], {
    description: 'The church’s own fields that are filled in, of those that the caller may see.',
  })
  async customValues(@Ctx() ctx: Context, @Root() person: Person): Promise<CustomValue[]> {
    return customValuesOf(person, await visibleCustomFields(ctx));
  }

  @Scoped('admin:people')
  @FieldResolver(() => Boolean, { description: 'Whether the email or phone came from a guest’s unverified form.' })
  hasUnverifiedAddress(@Root() { addressTrust }: Person): boolean {
    return addressTrust !== 'trusted';
  }

  @Scoped('admin:people')
  @FieldResolver(() => HouseholdType, { nullable: true, description: 'Where and with whom they live.' })
  household(@Ctx() ctx: Context, @Root() { householdId }: Person): Promise<HouseholdType | null> | null {
    return householdId ? loadHousehold(ctx, householdId) : null;
  }

  @Scoped('admin:people')
  @Rows(4)
  @FieldResolver(() => [ConsentType], { description: 'Each yes and no to news, the newest first.' })
  consents(@Ctx() ctx: Context, @Root() { id }: Person): Promise<ConsentType[]> {
    return loadConsents(ctx, id);
  }

  @Scoped('admin:people')
  @FieldResolver(() => NoteConnection, { description: 'Newest first. Pastor-only notes need admin:pastoral.' })
  notes(@Ctx() ctx: Context, @Root() { id }: Person, @Args(() => PageArgs) page: PageArgs): Promise<Page<NoteType>> {
    return listNotes(ctx, id, page);
  }

  @Scoped('admin:people')
  @Costs(COSTS.statement * 2)
  @Rows(15)
  @FieldResolver(() => [TimelineEntryType], {
    description: `The newest ${TIMELINE_LENGTH} entries from every part of the site that the caller’s scopes open.`,
  })
  timeline(@Ctx() ctx: Context, @Root() person: Person): Promise<TimelineEntryType[]> {
    return timelineOf(ctx, person);
  }

  @Scoped('admin:people')
  @Rows(10)
  @Costs(COSTS.statement)
  @FieldResolver(() => [PersonType], { description: 'Up to ten records that seem to be the same person.' })
  likelyDuplicates(@Ctx() ctx: Context, @Root() person: Person): Promise<PersonType[]> {
    return likelyDuplicates(ctx, person);
  }
}
