import type { Module } from '#platform/module.ts';
import { namesakes } from './actions/await-approval.ts';
import { sweepSignIns } from './actions/challenges.ts';
import { accountLinks } from './actions/office-link.ts';
import { authenticateMember } from './actions/sessions.ts';
import { addressSharers } from './actions/sharing.ts';
import { Account } from './entities/account.ts';
import { AddressSharer } from './entities/address-sharer.ts';
import { Challenge } from './entities/challenge.ts';
import { PasskeyChallenge } from './entities/passkey-challenge.ts';
import { Passkey } from './entities/passkey.ts';
import { SecondFactor } from './entities/second-factor.ts';
import { Session } from './entities/session.ts';
import { MemberProfileResolver } from './graphql/member-profile.ts';
import { OwnAccountResolver } from './graphql/own-account.ts';
import { OwnDataResolver } from './graphql/own-data.ts';
import { PasskeyResolver } from './graphql/passkeys.ts';
import { PersonAccountResolver, PersonLinkResolver } from './graphql/person-link.ts';
import { RecordChangeResolver } from './graphql/record-changes.ts';
import { SharingResolver } from './graphql/sharing.ts';
import { SignInResolver } from './graphql/sign-in.ts';
import { OwnTwoFactorResolver } from './graphql/two-factor.ts';
import { ViewerResolver } from './graphql/viewer.ts';
import { TOTP_KEY } from './two-factor.ts';

export { beginAppEnrolment, confirmApp } from './actions/authenticator-app.ts';
export { awaitApprovalAfterRole } from './actions/await-approval.ts';
export { cancelSignInLinks, createChallenge, sendChallenge } from './actions/challenges.ts';
export { spendCodeAllowance } from './actions/code-allowance.ts';
export { accountForPassword } from './actions/password-sign-in.ts';
export { agreesToTexts, ownPersonOrVisitor, personForSender } from './actions/person-for-sender.ts';
export { confirmedPerson, linkedPerson, ownLink, ownPerson, vouchedPerson } from './actions/person-link.ts';
export { proveWithCode } from './actions/second-factor-codes.ts';
export { openSession } from './actions/sessions.ts';
export { acceptPassword } from './actions/staff-passwords.ts';
export { removeAllFactors } from './actions/two-factor.ts';
export { Account } from './entities/account.ts';
export { Session } from './entities/session.ts';
export { identityErrors } from './errors.ts';
export { asAssignee, AssigneeType, assigneeWith } from './graphql/assignee.ts';
export { MemberProfileType } from './graphql/member-profile.ts';
export { CodeRequestPayload } from './graphql/payloads.ts';
export { DepartureType } from './graphql/own-data.ts';
export { ViewerType } from './graphql/viewer.ts';
export { accountIsKnown, knownAmong, requireKnown } from './queries/known-accounts.ts';
export { initialsOf, isStaff, nameAmongMembers, nameInMessages, NAMELESS, officialName, staffName } from './names.ts';
export { protectPassword, STAFF_PASSWORD_LENGTH } from './passwords.ts';
export { claimsOffice, plainName } from './plain-name.ts';
export {
  accountsInSession,
  accountAt,
  accountsAt,
  accountsOfOnePerson,
  countSuperAdmins,
  loadAccount,
  ownAccount,
  soleAccountAt,
  staffWith,
} from './queries/accounts.ts';
export { loadPastoralContact, vouchedAccounts } from './queries/person-links.ts';
export { countRecordChanges } from './queries/record-changes.ts';
export { recoveryCodesLeft } from './queries/second-factors.ts';
export { isReadByOthers, privateAddresses } from './queries/private-addresses.ts';
export { SESSION_IS_SHARED } from './queries/sharing.ts';
export { readToken, signToken } from './signed-tokens.ts';
export { WORDINGS } from './templates.ts';
export { isTwoFactorRequired } from './two-factor.ts';

export const identity: Module = {
  entities: [Account, AddressSharer, Session, Challenge, SecondFactor, Passkey, PasskeyChallenge],
  resolvers: [
    ViewerResolver,
    MemberProfileResolver,
    SignInResolver,
    SharingResolver,
    OwnAccountResolver,
    OwnDataResolver,
    OwnTwoFactorResolver,
    PasskeyResolver,
    PersonLinkResolver,
    PersonAccountResolver,
    RecordChangeResolver,
  ],
  personHandlers: [namesakes, accountLinks, ...addressSharers],
  jobs: [sweepSignIns],
  sealedColumns: [{ table: 'second_factor', column: 'sealed_secret', purpose: TOTP_KEY }],
  authenticate: authenticateMember,
};
