import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ImagePayload, ImageType, loadImage, storeUploadedImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import { JoinsWaitlistArg } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { isId } from '#platform/input.ts';
import { addGroup, archiveGroup, deleteGroup, updateGroup } from '../actions/groups.ts';
import { addPersonToGroup } from '../actions/roster.ts';
import type { Group } from '../entities/group.ts';
import { listAllGroups, loadGroup } from '../queries/groups.ts';
import { countUnattendedRequests } from '../queries/roster.ts';
import { AdminGroupType } from './group-type.ts';
import { AdminGroupListArgs, GroupInput } from './inputs.ts';
import { LeaderViewType } from './leader-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a group.' })
class GroupPayload extends Payload {
  @Field(() => AdminGroupType, { nullable: true, description: 'As it now stands.' })
  group?: AdminGroupType;
}

const AdminGroupConnection = connectionOf('AdminGroup', AdminGroupType);

@Resolver(() => AdminGroupType)
export class AdminGroupResolver {
  @Scoped('admin:groups')
  @Query(() => AdminGroupConnection, { description: 'Every group, the private ones too, in the order of the week.' })
  adminGroups(
    @Ctx() ctx: Context,
    @Args(() => AdminGroupListArgs) args: AdminGroupListArgs,
  ): Promise<Page<AdminGroupType>> {
    return listAllGroups(ctx, args);
  }

  @Scoped('admin:groups')
  @Query(() => AdminGroupType, { nullable: true, description: 'One group of any kind.' })
  adminGroup(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminGroupType | null> | null {
    return isId(id) ? loadGroup(ctx, id) : null;
  }

  @Scoped('admin:groups')
  @Query(() => Int, { description: 'How many requests wait in groups where no leader can sign in.' })
  groupUnattendedRequestCount(@Ctx() ctx: Context): Promise<number> {
    return countUnattendedRequests(ctx);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: Group): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @FieldResolver(() => LeaderViewType, { description: 'Its roster, meetings and address.' })
  desk(@Root() group: Group): LeaderViewType {
    return group;
  }

  @Scoped('admin:groups')
  @Mutation(() => GroupPayload, { description: 'Adds a group.' })
  async groupCreate(@Ctx() ctx: Context, @Arg('input', () => GroupInput) input: GroupInput): Promise<GroupPayload> {
    return { group: await addGroup(ctx, input) };
  }

  @Scoped('admin:groups')
  @Mutation(() => GroupPayload, { description: 'Changes a group. Members are told of a new usual time or place.' })
  async groupUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GroupInput) input: GroupInput,
    @VersionArg() version?: number | null,
  ): Promise<GroupPayload> {
    return { group: await updateGroup(ctx, id, input, version) };
  }

  @Scoped('admin:groups')
  @Mutation(() => ImagePayload, { description: 'Stores a JPEG, PNG, WebP or HEIC file of up to 30 MB.' })
  async groupImageUpload(@Ctx() ctx: Context, @FileArg(PICTURE_FILE) file: FileUpload): Promise<ImagePayload> {
    return { image: await storeUploadedImage(ctx, file) };
  }

  @Scoped('admin:groups')
  @Mutation(() => Payload, { description: 'Ends a group and all access to it, or reopens it with the same roster.' })
  groupArchive(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isArchived', () => Boolean, { defaultValue: true }) isArchived: boolean,
  ): Promise<void> {
    return archiveGroup(ctx, id, isArchived);
  }

  @Scoped('admin:groups')
  @Mutation(() => Payload, { description: 'Removes a group that no one has been in.' })
  groupDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteGroup(ctx, id);
  }

  @Scoped('admin:groups', 'admin:people')
  @Mutation(() => Payload, { description: 'Puts a person on the roster. They need no account.' })
  adminGroupMemberAdd(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('personId', () => ID) personId: string,
    @JoinsWaitlistArg() joinsWaitlist: boolean,
  ): Promise<void> {
    return addPersonToGroup(ctx, groupId, personId, joinsWaitlist);
  }
}
