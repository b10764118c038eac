import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';

@InputType({ description: 'An email address or a phone number. With both, the email counts.' })
export class AddressInput {
  @Field(() => String, { nullable: true, description: 'In any case.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'In any usual spelling; without a country code it is +1.' })
  phone?: string | null;
}

@InputType({ description: 'An email address or phone number with its password.' })
export class CredentialsInput extends AddressInput {
  @Field(() => String, { description: 'The password.' })
  password!: string;
}

@InputType({ description: 'A new account. A phone given beside an email is kept for verifying later.' })
export class SignUpInput extends CredentialsInput {
  @Field(() => String, { description: 'Given and family names.' })
  fullName!: string;

  @Field(() => String, { nullable: true, description: 'If blank, the full name in lower case without spaces.' })
  username?: string | null;

  @Field(() => String, { nullable: true, description: 'If given, it must equal the password.' })
  passwordConfirmation?: string | null;
}

@InputType({ description: 'The email address or phone number to sign in with from now on.' })
export class AddressChangeInput extends AddressInput {
  @Field(() => String, { nullable: true, description: 'Needed when `viewer.mustGivePassword` is true.' })
  currentPassword?: string | null;
}

@InputType({ description: 'A new password.' })
export class PasswordChangeInput {
  @Field(() => String, { nullable: true, description: 'Needed when `viewer.mustGivePassword` is true.' })
  currentPassword?: string | null;

  @Field(() => String, { description: 'At least 6 characters for members. Staff need 12, and not a common password.' })
  password!: string;

  @Field(() => String, { nullable: true, description: 'If given, it must equal the password.' })
  passwordConfirmation?: string | null;
}

@InputType({ description: "Changes to one's own profile. Omitted means unchanged; null clears." })
export class ProfileInput {
  @Field(() => String, { nullable: true, description: 'Given and family names.' })
  fullName?: string | null;

  @Field(() => String, { nullable: true, description: 'The name one goes by.' })
  displayName?: string | null;

  @Field(() => String, { nullable: true, description: 'Stored in lower case without spaces.' })
  username?: string | null;

  @Field(() => LanguageEnum, { nullable: true, description: 'The language of emails and texts.' })
  language?: Language | null;
}

@ArgsType()
export class CodeArgs {
  @Field(() => String, { description: 'From the mutation that sent the code.' })
  requestId!: string;

  @Field(() => String, { description: 'The six digits. Five wrong guesses end it.' })
  code!: string;
}

@ArgsType()
export class WhoArgs {
  @Field(() => Boolean, {
    nullable: true,
    description:
      'Answer with `choices` where the address may be more than one adult’s. Without it, its first account opens.',
  })
  asksWho?: boolean | null;

  @Field(() => ID, { nullable: true, description: 'One of the `choices`.' })
  choiceId?: string | null;

  @Field(() => String, { nullable: true, description: 'The full name of someone who is not among the `choices`.' })
  newName?: string | null;
}

@InputType({ description: 'A code that the office gave in person, and the password that it sets.' })
export class OfficeCodeInput {
  @Field(() => String, { description: 'The six digits. Five wrong guesses end it.' })
  code!: string;

  @Field(() => String, { description: 'As for `passwordChange`.' })
  password!: string;

  @Field(() => String, { nullable: true, description: 'If given, it must equal the password.' })
  passwordConfirmation?: string | null;
}
