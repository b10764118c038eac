import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { changePassword, confirmAddressChange, requestAddressChange } from '../actions/credentials.ts';
import { completeTour, setProfilePhoto, updateProfile } from '../actions/profile.ts';
import { signOutDevice, signOutOtherDevices } from '../actions/sessions.ts';
import { AddressChangeInput, CodeArgs, PasswordChangeInput, ProfileInput } from './inputs.ts';
import { CodeRequestPayload } from './payloads.ts';
import { ViewerType } from './viewer.ts';

@ObjectType({ description: "The outcome of changing one's own profile." })
class ViewerPayload extends Payload {
  @Field(() => ViewerType, { nullable: true, description: 'The account as it now stands.' })
  viewer?: ViewerType;
}

@Resolver()
export class OwnAccountResolver {
  @SignedIn()
  @Mutation(() => ViewerPayload, { description: "Changes one's own names or language." })
  async profileUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => ProfileInput) input: ProfileInput,
  ): Promise<ViewerPayload> {
    return { viewer: await updateProfile(ctx, input) };
  }

  @SignedIn()
  @Mutation(() => ViewerPayload, { description: "Replaces one's own photo, or without a file removes it." })
  async profilePhotoSet(
    @Ctx() ctx: Context,
    @FileArg(PICTURE_FILE, { nullable: true }) file?: FileUpload | null,
  ): Promise<ViewerPayload> {
    return { viewer: await setProfilePhoto(ctx, file) };
  }

  @SignedIn()
  @Mutation(() => ViewerPayload, { description: 'Records that the guided tour was finished or skipped.' })
  async tourComplete(@Ctx() ctx: Context): Promise<ViewerPayload> {
    return { viewer: await completeTour(ctx) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Sets one's own password and signs the other devices out." })
  passwordChange(
    @Ctx() ctx: Context,
    @Arg('input', () => PasswordChangeInput) input: PasswordChangeInput,
  ): Promise<void> {
    return changePassword(ctx, input);
  }

  @SignedIn()
  @Mutation(() => CodeRequestPayload, { description: 'Sends a code to a new email address or phone.' })
  async addressChangeRequest(
    @Ctx() ctx: Context,
    @Arg('input', () => AddressChangeInput) input: AddressChangeInput,
  ): Promise<CodeRequestPayload> {
    return { requestId: await requestAddressChange(ctx, input) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Moves the account to the address that received the code.' })
  addressChangeConfirm(@Ctx() ctx: Context, @Args(() => CodeArgs) typed: CodeArgs): Promise<void> {
    return confirmAddressChange(ctx, typed);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Signs one of one's own devices out at once." })
  deviceSignOut(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return signOutDevice(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Signs every other device out at once, of the admin portal too.' })
  otherDevicesSignOut(@Ctx() ctx: Context): Promise<void> {
    return signOutOtherDevices(ctx);
  }
}
