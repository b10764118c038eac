import { GraphQLError } from 'graphql';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';

/**
 * All that opens to a member who signed in by an email or phone that another adult has too. Every other field of
 * `Viewer`, and every other `@signedIn` field, is refused. Add one only if her husband may see or do it in her name.
 */
const OPEN_FIELDS = {
  Viewer: `id name initials fullName displayName username photo language email phone unverifiedPhone roles isStaff
    staffScopes isShared
    sharedAddresses approvalStatus hasCompletedTour tourCompletionDate hasTwoFactor minimumPasswordLength
    mustGivePassword contactDetails messagePreferences noticeWays notices unreadNoticeCount directoryListing
    classEnrollments eventRsvps fishFryTickets orders volunteerShifts coordinatedOpportunities readingProgress
    groups groupInvitations groupWaitlists discussionPosts discussionMuteEndsAt
    receiptAddress family trustedRelatives relativeActs`,
  Query: 'viewer directory discussionTopic discussionTopics secondFactorKinds',
  Mutation: `secondFactorVerify officeCodeRedeem profileUpdate profilePhotoSet tourComplete welcomeCodeRedeem
    messagePreferencesUpdate noticeMarkRead noticeWaysUpdate directoryListingRemove
    detailsCorrect addressCorrect childAdd childCorrect relativeEnd
    classEnroll volunteerShiftSignUp volunteerShiftWithdraw readingPlanStart readingPlanMark readingPlanLeave
    groupJoin groupLeave prayerAsk prayerPray prayerEncourage chatMessageSend chatMessageDelete chatMessageReport discussionTopicCreate
    discussionPostCreate discussionPostUpdate discussionPostDelete discussionPostReport discussionReactionSet`,
  Subscription: 'discussionChanged groupChanged',
};

export const OPEN_WHEN_SHARED: ReadonlySet<string> = new Set(
  Object.entries(OPEN_FIELDS).flatMap(([type, fields]) => fields.split(/\s+/).map((field) => `${type}.${field}`)),
);

const REFUSAL: Bilingual = {
  en: 'This is private, and you signed in with an email or phone that someone else uses too. Sign in with your own phone, password or passkey. If you have none, the church office can help.',
  es: 'Esto es privado, y usted entró con un correo o teléfono que también usa otra persona. Entre con su propio teléfono, contraseña o llave de acceso. Si no tiene ninguno, la oficina de la iglesia le puede ayudar.',
};

/** The schema calls it for its closed fields. A `@public` field that opens something private has to call it itself. */
export function requireOwnSignIn({ actor, language }: Context): void {
  if (!actor.isShared) return;
  throw new GraphQLError(REFUSAL[language], { extensions: { code: 'FORBIDDEN', reason: 'SHARED_SIGN_IN' } });
}
