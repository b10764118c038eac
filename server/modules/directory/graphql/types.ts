import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { ImageType } from '#modules/media';
import { enumOf } from '#platform/graphql/enum.ts';
import { SHAREABLE, type Shareable } from '../entities/listing.ts';

const ShareableEnum = enumOf('DirectoryDetail', SHAREABLE, 'Something that a member may share besides their name.');

@ObjectType('DirectoryEntry', { description: 'An adult in the member directory. What they do not share is null.' })
export class DirectoryEntryType {
  @Field(() => ID, { description: 'Identifies the entry.' })
  id!: string;

  @Field(() => String, { description: 'The name they go by.' })
  name!: string;

  @Field(() => String, { description: 'Up to two letters for an avatar.' })
  initials!: string;

  @Field(() => Boolean, { description: 'Whether their account has a role, which a name cannot prove.' })
  isStaff!: boolean;

  @Field(() => String, { nullable: true, description: 'A line about themselves, as plain text.' })
  about!: string | null;

  @Field(() => ImageType, { nullable: true, description: 'Their profile photo.' })
  photo!: ImageType | null;

  @Field(() => String, { nullable: true, description: 'Their email address.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'Their phone, in E.164 form.' })
  phone!: string | null;

  @Field(() => String, { nullable: true, description: 'Their home address, on one line.' })
  address!: string | null;

  @Field(() => String, { nullable: true, description: 'As `--MM-DD`. The year is never shared.' })
  birthday!: string | null;
}

@ObjectType('DirectoryListing', { description: "The viewer's own choices for the member directory." })
export class OwnListingType {
  @Field(() => Boolean, { description: 'Whether they chose to be in it.' })
  isListed!: boolean;

  @Field(() => [ShareableEnum], { description: 'What they share.' })
  shares!: Shareable[];

  @Field(() => [ShareableEnum], {
    description: 'What they shared and someone else has since changed. It is hidden until they share it again.',
  })
  changedDetails!: Shareable[];

  @Field(() => String, { nullable: true, description: 'Their line about themselves.' })
  about!: string | null;

  @Field(() => DirectoryEntryType, { description: 'Their entry as it would be if they shared everything.' })
  available!: DirectoryEntryType;
}

@InputType({ description: 'All that a member shares in the directory. It replaces their earlier choices.' })
export class DirectoryListingInput {
  @Field(() => [ShareableEnum], { description: 'What to show besides their name.' })
  shares!: Shareable[];

  @Field(() => String, { nullable: true, description: 'Up to 200 characters about themselves.' })
  about?: string | null;
}
