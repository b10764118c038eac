import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { PICTURE_FILE, type FileUpload } from '#modules/media';
import { ChannelEnum } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { setConsent } from '../actions/consent.ts';
import { deletePerson } from '../actions/erase.ts';
import { createPerson, setPersonPhoto, updatePerson } from '../actions/people.ts';
import { shareAllergies } from '../actions/withhold-allergies.ts';
import type { Consent } from '../entities/consent.ts';
import { findPerson, tagsInUse } from '../queries/people.ts';
import { PersonInput } from './inputs.ts';
import { PersonType } from './person-type.ts';

@ObjectType({ description: 'The outcome of adding or changing a person.' })
export class PersonPayload extends Payload {
  @Field(() => PersonType, { nullable: true, description: 'The person as they now stand.' })
  person?: PersonType;
}

@Resolver()
export class PeopleResolver {
  @Scoped('admin:people')
  @Query(() => PersonType, { nullable: true, description: 'One person; null once deleted or merged away.' })
  person(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PersonType | null> {
    return findPerson(ctx, id);
  }

  @Scoped('admin:people')
  @Query(() => [String], { description: 'Every tag that someone has, in alphabetical order.' })
  personTags(@Ctx() ctx: Context): Promise<string[]> {
    return tagsInUse(ctx);
  }

  @Scoped('admin:people')
  @Mutation(() => PersonPayload, { description: 'Adds a person. Ask `likelyDuplicates` first.' })
  async personCreate(@Ctx() ctx: Context, @Arg('input', () => PersonInput) input: PersonInput): Promise<PersonPayload> {
    return { person: await createPerson(ctx, input) };
  }

  @Scoped('admin:people')
  @Mutation(() => PersonPayload, { description: 'Changes a person’s details.' })
  async personUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PersonInput) input: PersonInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<PersonPayload> {
    return { person: await updatePerson(ctx, id, input, version) };
  }

  @Scoped('admin:people')
  @Mutation(() => PersonPayload, {
    description: 'Replaces a person’s picture with one of up to 30 MB. No file removes it.',
  })
  async personPhotoSet(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @FileArg(PICTURE_FILE, { nullable: true }) file?: FileUpload | null,
  ): Promise<PersonPayload> {
    return { person: await setPersonPhoto(ctx, id, file) };
  }

  @Scoped('admin:people', 'admin:medical')
  @Mutation(() => Payload, { description: 'Lets every adult now at home read a child’s allergies.' })
  personAllergiesShare(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return shareAllergies(ctx, id);
  }

  @Scoped('admin:people')
  @Mutation(() => PersonPayload, { description: 'Records a yes or no to news that someone gave the office.' })
  async personConsentSet(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('channel', () => ChannelEnum) channel: Consent['channel'],
    @Arg('isGranted', () => Boolean) isGranted: boolean,
  ): Promise<PersonPayload> {
    return { person: await setConsent(ctx, id, { channel, isGranted }) };
  }

  @Scoped('admin:people')
  @Mutation(() => Payload, {
    description: 'Erases a person. Only admin:giving still sees their giving, with their name and addresses.',
  })
  personDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePerson(ctx, id);
  }
}
