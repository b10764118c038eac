import type { Module } from '#platform/module.ts';
import { Consent } from './entities/consent.ts';
import { CustomField } from './entities/custom-field.ts';
import { Distinction } from './entities/distinction.ts';
import { Household } from './entities/household.ts';
import { HistoryEntry } from './entities/history-entry.ts';
import { PersonNote } from './entities/note.ts';
import { Person } from './entities/person.ts';
import { RecordHold } from './entities/record-hold.ts';
import { customFieldEdits, CustomFieldResolver, CustomValueResolver } from './graphql/custom-fields.ts';
import { DuplicateResolver } from './graphql/duplicates.ts';
import { HouseholdResolver } from './graphql/households.ts';
import { NoteResolver } from './graphql/notes.ts';
import { PeopleResolver } from './graphql/people.ts';
import { PersonFieldsResolver } from './graphql/person-fields.ts';
import { personHandlers } from './person-handlers.ts';
import { translations } from './translations.ts';

export { answersFrom, peopleAt, recordConsent, restoreConsent, wantsNews, withdrawConsent } from './actions/consent.ts';
export { createCustomField, MOST_FIELDS } from './actions/custom-fields.ts';
export { erasePerson } from './actions/erase.ts';
export { holdingChanges } from './actions/hold-changes.ts';
export { holdAfterUnlink, holdAutomaticLink, holdOfficeLink } from './actions/hold-links.ts';
export { holdNewRecords, holdSignUp } from './actions/hold-names.ts';
export { releaseProvedAddresses } from './actions/holds.ts';
export { greetingIncludes, reviseHousehold, startHousehold } from './actions/households.ts';
export { lockPerson } from './actions/lock.ts';
export { mergePeople } from './actions/merge.ts';
export { addNote } from './actions/notes.ts';
export { addPerson, revisePerson } from './actions/people.ts';
export { knownPerson, lockPeople, recognisePerson } from './actions/recognise.ts';
export { ageOn, birthDatesAgree, birthdaysWithin, fullerBirthDate } from './birth-dates.ts';
export { adultsFirst, childCondition, churchDayAt, countsAsChild, isChildToday, isMinor } from './childhood.ts';
export { withConsequences } from './consequences.ts';
export { readCustomValue, spellCustomValue } from './custom-values.ts';
export { DETAIL_SCOPES, MOST_TAGS, readDetails, readPerson } from './details.ts';
export { AUDIENCE_SCOPES, CustomField } from './entities/custom-field.ts';
export { Household } from './entities/household.ts';
export {
  MILESTONE_KINDS,
  Person,
  PERSON_STATUSES,
  type Milestone,
  type OtherContact,
  type PersonStatus,
} from './entities/person.ts';
export { RecordHold, type HoldCause, type RoutingDetail } from './entities/record-hold.ts';
export { ContactKindEnum, CustomValueInput, GenderEnum } from './graphql/detail-types.ts';
export { PersonListArgs } from './graphql/inputs.ts';
export { MilestoneKindEnum } from './graphql/detail-types.ts';
export { PersonConnection, PersonStatusEnum, PersonType } from './graphql/person-type.ts';
export { gradeName, gradeOf, graduationYearOf, LAST_GRADE, PRESCHOOL } from './grades.ts';
export { HISTORY_SCOPES, NAMED_SCOPES, type HistoryScope } from './history-scopes.ts';
export { answersTo, areLikelyOnePerson, isSameName } from './likeness.ts';
export { mergedPerson } from './merging.ts';
export { coupleName, formalName, householdGreeting, nameSuffix, personName, splitName } from './names.ts';
export { visibleCustomFields } from './queries/custom-fields.ts';
export { likelyDuplicates } from './queries/duplicates.ts';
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
export {
  filterPeople,
  listPeople,
  newVisitorsByDay,
  searchWords,
  tagsInUse,
  type PersonFilter,
} from './queries/people.ts';
export { replyContact, replyIsAwaited } from './queries/reply-contacts.ts';
export { withdrawalAt } from './queries/withdrawals.ts';
export { signedUp } from './signed-up.ts';
export { splitTags, unifyTags } from './tags.ts';
export {
  CONTACT_KIND_NAMES,
  GENDER_NAMES,
  MARITAL_STATUS_NAMES,
  MILESTONE_NAMES,
  spellBirthDate,
  STATUSES,
} from './wording.ts';

export const people: Module = {
  entities: [Person, Household, Consent, PersonNote, HistoryEntry, Distinction, RecordHold, CustomField],
  personHandlers,
  translations,
  resolvers: [
    PersonFieldsResolver,
    PeopleResolver,
    HouseholdResolver,
    NoteResolver,
    DuplicateResolver,
    CustomFieldResolver,
    customFieldEdits.resolver,
    CustomValueResolver,
  ],
};
