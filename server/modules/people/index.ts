import type { Module } from '#platform/module.ts';
import { Consent } from './entities/consent.ts';
import { Distinction } from './entities/distinction.ts';
import { Household } from './entities/household.ts';
import { Milestone } from './entities/milestone.ts';
import { PersonNote } from './entities/note.ts';
import { Person } from './entities/person.ts';
import { RecordHold } from './entities/record-hold.ts';
import { DuplicateResolver } from './graphql/duplicates.ts';
import { HouseholdResolver } from './graphql/households.ts';
import { NoteResolver } from './graphql/notes.ts';
import { PeopleResolver } from './graphql/people.ts';
import { PersonFieldsResolver } from './graphql/person-fields.ts';
import { personHandlers } from './person-handlers.ts';

export { answersFrom, peopleAt, recordConsent, restoreConsent, wantsNews, withdrawConsent } from './actions/consent.ts';
export { erasePerson } from './actions/erase.ts';
export { holdingChanges } from './actions/hold-changes.ts';
export { holdAfterUnlink, holdAutomaticLink, holdOfficeLink } from './actions/hold-links.ts';
export { holdNewRecords, holdSignUp } from './actions/hold-names.ts';
export { releaseProvedAddresses } from './actions/holds.ts';
export { reviseHousehold } from './actions/households.ts';
export { addNote } from './actions/notes.ts';
export { revisePerson } from './actions/people.ts';
export { lockPeople, recognisePerson } from './actions/recognise.ts';
export { birthDatesAgree, fullerBirthDate } from './birth-dates.ts';
export { Household } from './entities/household.ts';
export { Person, PERSON_STATUSES, type PersonStatus } from './entities/person.ts';
export { RecordHold, type HoldCause, type RoutingDetail } from './entities/record-hold.ts';
export { PersonConnection, PersonStatusEnum, PersonType } from './graphql/person-type.ts';
export { HISTORY_SCOPES, NAMED_SCOPES, type HistoryScope } from './history-scopes.ts';
export { personName, splitName } from './names.ts';
export { allHandlers, exportPerson, recordsToKeep } from './queries/handlers.ts';
export {
  detailIsVouched,
  hasGivingByOthers,
  hasHistory,
  identityIsAwaited,
  linkIsVouched,
  unconfirmedDonors,
  vouchedContacts,
  vouchedPersonId,
  type VouchedContact,
} from './queries/holds.ts';
export { loadHousehold, loadPerson } from './queries/loaders.ts';
export { newVisitorsByDay, searchWords, tagsInUse } from './queries/people.ts';
export { withdrawalAt } from './queries/withdrawals.ts';
export { signedUp } from './signed-up.ts';
export { unifyTags } from './tags.ts';
export { spellBirthDate, STATUSES } from './wording.ts';

export const people: Module = {
  entities: [Person, Household, Consent, PersonNote, Milestone, Distinction, RecordHold],
  personHandlers,
  resolvers: [PersonFieldsResolver, PeopleResolver, HouseholdResolver, NoteResolver, DuplicateResolver],
};
