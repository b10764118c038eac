// Who may reach what, stated apart from the directives and the roles' scopes so that a wrong one fails a test.
// Place a new name by asking who should see it, and not by copying its directive.

// The reviewer is not listed: access.test.ts works out what he reaches from REVIEWED.
export const REVIEWED = ['settings', 'content', 'people', 'messages', 'events', 'groups', 'store'].map(
  (name) => `admin:${name}`,
);

const STAFF = ['translator', 'moderator', 'editor', 'treasurer', 'office', 'pastor', 'admin'];
const SIGNED_IN = ['stranger', 'member', "admin's member token", ...STAFF];
export const EVERYONE = ['guest', 'forged token', ...SIGNED_IN];

/**
 * `callers` may use an area, and so may an API token that has all of `token`. `fields` are root fields, and nested ones
 * that are narrower than their type. `types` are all that those fields lead to, at any depth, besides the types open to
 * everyone. Which rows they then get is for privacy.test.ts.
 */
export const AREAS = [
  {
    callers: EVERYONE,
    token: [],
    fields: `announcements banners bibleBooks bibleLookup biblePassage bibleTranslations cart chatMessages church
      classEnrollment classTerms currentStudyGuide devotional devotionals event eventCategories eventDates
      helpedName
      checkout eventMonth eventRsvp fishFryCounter fishFryMenu fishFryTicket funds gallery giftOutcome group groups
      heroSlides isSetupOpen latestSermon leaders live nextEvents order pageTexts photoCategories photos
      prayer prayerWall product products readingPlan readingPlans recurringGift search sermon sermonFilters
      sermons store studyGuide studyGuides themeSong visitServices volunteerOpportunities waysToGive
      chatChanged liveChanged prayerChanged accountSignUp adminLinkSend adminLogin adminTwoFactorVerify
      browserErrorReport classGuestEnroll classWithdraw codeSend codeSignIn eventRsvpCancel eventRsvpCreate
      checkoutContinue eventRsvpPay eventRsvpUpdate firstAdminCreate fishFryHandOver fishFryHandOverUndo fishFryOrderPlace
      fishFryTicketCancel fishFryWalkUpSell joinRequestSend linkSignIn meetingRequestSend onlineGiftStart
      orderPay orderPlace orderWithdraw passwordResetSend passwordSignIn recurringGiftCardUpdate
      recurringGiftChange recurringGiftLinkRequest recurringGiftStop sessionEnd sessionRefresh visitPlan
      passkeyOrigin passkeyChallengeCreate passkeySignIn`,
    types: `Announcement Audio Banner BibleBook BibleChapter BibleLookup BiblePassage BibleRow BibleTranslation
      BibleVerse BibleVersion Cart CartLine ChatChange ChatMessage Church ClassEnrollment ClassMaterial
      ClassTerm Devotional Document Event EventAnswer EventBalance EventDate EventMonth EventQuestion
      Checkout EventRsvp EventRule FeeRate FishFryBatch FishFryCounter FishFryItem FishFryKitchenItem FishFryLine
      FishFryMenu FishFryOrder FishFryPickup FishFryQuantity FishFryTicket FormReceipt Fund FundAmount
      GiftOutcome Group GroupCompanion GroupDesk GroupInside GroupInvitation GroupMeeting GroupMessage
      GroupRosterEntry HeroSlide Image Leader Live LiveStream MemberProfile Order OrderLine PageInfo PageText
      Passage Photo Prayer PrayerChange PrayerEntry Product ProductVariant ReadingDay ReadingPlan
      RecurringGift SearchHit Sermon SermonFilters SermonSeries SecondCode SignInChoice ServiceTime ShippingAddress SongSource Store
      StudyGuide StudyQuestion ThemeSong Translation UserError Video VisitDate VisitService Volunteer
      VolunteerOpportunity VolunteerShift WaysToGive`,
  },
  {
    callers: SIGNED_IN,
    fields: `directory discussionTopic discussionTopics viewer discussionChanged groupChanged accountDelete
      addressClaim officeCodeRedeem
      addressChangeConfirm addressChangeRequest adminSessionStart chatMessageDelete chatMessageReport chatMessageSend classEnroll deviceSignOut
      directoryListingRemove directoryListingSave discussionPostCreate discussionPostDelete
      discussionPostReport discussionPostUpdate discussionReactionSet discussionTopicArrange
      discussionTopicCreate groupAttendanceSave groupGuidePost groupHandOver groupInvitationSend
      groupInvitationWithdraw groupJoin groupLeaderSet groupLeave groupMeetingCancel groupMeetingCreate
      groupMeetingUpdate groupMemberRemove groupMessageSend groupNewcomerAdd groupRearrange
      groupHistoryShare groupPrayerTakeDown groupRearrangePreview
      groupRequestApprove messagePreferencesUpdate noticeMarkRead noticeWaysUpdate otherDevicesSignOut
      passwordChange prayerAsk prayerEdit prayerEncourage prayerEntryRemove prayerMarkAnswered prayerPray
      prayerUpdatePost prayerWithdraw profilePhotoSet profileUpdate readingPlanLeave readingPlanMark
      addressCorrect childAdd childCorrect detailsCorrect relativeAccept relativeEnd relativeInvite
      readingPlanStart studyEntrySave tourComplete volunteerRelease volunteerShiftSignUp
      passkeyAdd passkeyAddBegin passkeyRemove passkeyRename recoveryCodesRenew secondFactorKinds secondFactorVerify twoFactorBegin
      twoFactorConfirm twoFactorTurnOff
      volunteerShiftWithdraw welcomeCodeRedeem Viewer.dataExport Viewer.deletion Viewer.messagePreferences
      Viewer.readingProgress Viewer.studyEntries Viewer.studyEntriesAt Viewer.studyEntriesPart
      Viewer.studyEntriesText`,
    types: `SchedulePreview SchedulePreviewDate ScheduleSlot
      Family HelpedPerson OtherPhone OwnChild OwnDetails OwnField OwnFieldChoice OwnHome RelativeAct TrustedRelative
      AccountDeletion ContactDetails Device DirectoryEntry DirectoryListing DiscussionPost DiscussionReaction
      DiscussionTopic ExportedFile GivingYear MessagePreferences Notice NoticeWays OwnDiscussionPost OwnEncouragement OwnGift OwnGiving
      NotebookPart OwnStatement Passkey ReadingProgress StudyEntry Viewer`,
  },
  {
    callers: STAFF,
    fields: `adminSession adminSessionEnd adminSessionExtend adminSessionSwitchRole`,
    types: `AdminSession StaffRole`,
  },
  {
    callers: STAFF,
    token: ['admin:portal'],
    fields: `attentionItems formattedPreview setupSteps translationGaps translationConfirm recordChanges
      recordChangeConfirm recordChangeRefuse myFollowUps`,
    types: `AttentionItem MyFollowUp RecordChange RecordChangeDetail SetupStep TranslationGap`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:people'],
    fields: `households likelyDuplicates people peopleImport peopleImportPreview peopleImports person
      listCriteria peopleList peopleLists peopleListCreate peopleListDelete peopleListUpdate peopleUpdate
      accountApprovals accountApprove accountDecline welcomeCode welcomeCodeReplace
      adminRelatives adminRelativeEnd childClaims childClaimAccept childClaimDismiss detailChanges detailChangesMarkSeen
      personMergePreview personTags unlinkedAccounts visitorTrend householdCreate householdUpdate peopleExport
      peopleImportDiscard peopleImportStart peopleImportUndo peopleImportUpload peoplePhotoImport
      officeCodeCreate personAccountLink
      personAccountUnlink personConsentSet personCreate personDelete personDuplicateDismiss personMerge
      personNoteCreate personNoteDelete personNoteUpdate personUpdate Person.accounts Person.birthDate
      Person.consents Person.hasUnverifiedAddress Person.household Person.isChild Person.likelyDuplicates
      Person.nextBirthday Person.notes Person.tags Person.timeline
      customFields customFieldCreate customFieldDelete customFieldUpdate personPhotoSet CustomField.filledCount
      Person.anniversary Person.customValues Person.diedOn Person.formerIds Person.gender Person.grade
      Person.maritalStatus Person.milestones Person.otherContacts Person.phoneKind Person.photo`,
    types: `Consent CountTrend ExportedFile Household ImportProblem MergePreview PeopleImport PeopleImportCounts
      ChildClaim DetailChange DetailDifference TrustedRelative
      PeopleImportCandidate PeopleImportChange PeopleImportDetail PeopleImportDoubt PeopleImportOwnField
      PeopleImportPreview PeopleImportRow PeopleImportUndoCounts Person PersonAccount PersonNote SheetColumn
      ListComparison ListCondition ListCriterion ListOption ListPeriod ListRules ListUse PeopleList PassedOver
      SheetDates SheetLayout SheetRow TimelineEntry AccountApproval WelcomeCode
      CustomField CustomFieldChoice CustomValue Milestone OtherContact`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:people', 'admin:events'],
    fields: `adminRelativeInvite`,
    types: ``,
  },
  {
    callers: ['pastor', 'admin'],
    token: ['admin:people', 'admin:medical'],
    fields: `personAllergiesShare Person.allergies Person.allergiesWithheldFrom Person.medicalNotes`,
  },
  {
    callers: ['pastor', 'admin'],
    token: ['admin:people', 'admin:screening'],
    fields: `Person.backgroundCheckedOn Person.backgroundCheckExpiresOn`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:people'],
    fields: `annualReportSections printoutPreview printoutCreate`,
    types: `AnnualReportSection LeftOut LeftOutPerson PrintoutPreview`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:inbox'],
    fields: `signUp signUpAssignees signUpUnreadCount signUps signUpMarkRead signUpNoteAdd signUpReply signUpUpdate
      followUp followUpAssignees followUps followUpDelete followUpMarkRead followUpNoteAdd followUpReply followUpStart
      followUpUpdate firstVisitSteps firstVisitStepCreate firstVisitStepDelete firstVisitStepUpdate phonedPrayerEnter`,
    types: `Appointment Assignee Delivery FirstVisitStep InboxEntry InboxItem InboxRecipient Person`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:inbox', 'admin:groups'],
    fields: `phonedPrayerGroups`,
    types: `PhonedPrayerGroup`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:inbox', 'admin:people'],
    fields: `followUpsStart`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:messages'],
    fields: `audienceTags campaign campaignEstimate campaigns campaignCancel campaignCreate campaignDelete
      campaignResend campaignSchedule campaignSend campaignTest campaignUpdate`,
    types: `Audience Campaign CampaignEstimate CampaignList CampaignPreview CampaignReach CampaignRecipient Delivery
      DeliveryCount LanguageCount SkipCount TextSegments`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:groups'],
    fields: `adminGroup adminGroups groupAttendanceTrend groupGatherings groupUnattendedRequestCount
      adminGroupAttendanceSave adminGroupLeaderSet adminGroupMeetingCancel adminGroupMeetingCreate
      adminGroupMeetingUpdate adminGroupMemberRemove adminGroupRequestApprove groupArchive groupCreate
      groupDelete groupImageUpload groupUpdate adminGroupRearrangePreview`,
    types: `AdminGroup CountTrend Gathering SchedulePreview SchedulePreviewDate ScheduleSlot`,
  },
  {
    callers: ['office', 'pastor', 'admin'],
    token: ['admin:groups', 'admin:people'],
    fields: `adminGroupMemberAdd adminGroupMembersAdd`,
    types: `PassedOver`,
  },
  {
    callers: ['editor', 'office', 'pastor', 'admin'],
    token: ['admin:events'],
    fields: `adminClassTerm adminClassTerms adminEvent adminEventDate adminEventDates adminEvents adminFishFries
      adminFishFry adminVolunteerOpportunities adminVolunteerOpportunity eventAttendanceTrend
      eventDateChangePreview volunteerShiftUpdatePreview
      eventDatesThisWeek eventGatherings eventRegistration eventRegistrations eventRoster classAttendanceMark
      classCompletionMark classFileUpload classMaterialCreate classMaterialDelete classMaterialUpdate
      classStudentAdd signupConfirm classStudentRemove classTermCreate classTermExport eventCancel eventCopy eventCreate
      eventDateCancel eventDateChange eventDateRestore eventDelete eventImageUpload eventRegistrationAdd
      eventRegistrationCancel eventRegistrationCheckIn eventRegistrationConfirm eventRegistrationRefund
      eventRegistrationSettle eventRegistrationUpdate eventRegistrationsExport eventRegistrationsMessage
      eventUpdate fishFryCopy fishFryCounterClose fishFryCounterOpen fishFryCreate fishFryExport
      fishFryMenuSave fishFryOrderAdd fishFryOrderCancel fishFryOrderMark fishFryOrderRefund
      fishFryPaperTotalsSet fishFryPastAdd fishFryPhotoAdd fishFryPhotoRemove volunteerAdd
      volunteerOpportunityCreate volunteerOpportunityDelete volunteerOpportunityUpdate volunteerRemove
      volunteerShiftCancel volunteerShiftUpdate volunteerShiftsAdd EventDate.noteTranslation
      EventDate.placeTranslation EventDate.tally`,
    types: `SchedulePreview SchedulePreviewDate ScheduleSlot
      AdminClassMaterial AdminClassTerm AdminEvent AdminEventQuestion AdminFishFry AdminFishFryItem
      AdminFishFryMenu AdminFishFryOrder AdminVolunteerOpportunity ClassStudent CountTrend EventRegistration
      EventTally ExportedFile FishFryFigures FishFryPhoto FishFryTotals Gathering VolunteerCoordinator`,
  },
  {
    callers: ['editor', 'pastor', 'admin'],
    token: ['admin:content'],
    fields: `adminAnnouncement adminAnnouncements adminBanners adminDevotional adminDevotionals adminHeroSlides
      adminLeaders adminLiveStreams adminPages adminPhoto adminPhotos adminReadingPlans adminSermon
      adminSermonSeries adminSermonSpeakers adminSermons adminStudyGuide adminStudyGuides missingBibles
      suggestedReadings announcementCreate announcementDelete announcementUpdate audioUpload bannerCreate
      bannerDelete bannerUpdate bibleInstall bibleRemove bibleUpload devotionalCreate devotionalDelete
      devotionalUpdate documentUpload filmUpload heroSlideCreate heroSlideDelete heroSlideMove heroSlideUpdate
      imageUpload leaderCreate leaderDelete leaderMove leaderUpdate liveStreamArchive liveStreamCreate
      liveStreamDelete liveStreamEnd liveStreamStart liveStreamUpdate pageTextDraftDiscard pageTextUpdate
      photoDelete photoUpdate photoUpload readingPlanCreate readingPlanDelete readingPlanUpdate sermonCreate
      sermonDelete sermonSeriesCreate sermonSeriesDelete sermonSeriesUpdate sermonUpdate studyGuideCreate
      studyGuideDelete studyGuideUpdate themeSongUpdate`,
    types: `AdminAnnouncement AdminBanner AdminDevotional AdminHeroSlide AdminLeader AdminLiveStream AdminPage
      AdminPageText AdminPhoto AdminReadingPlan AdminSermon AdminSermonSeries AdminStudyGuide
      AdminStudyQuestion Film OfferedBible`,
  },
  {
    callers: ['translator', 'admin'],
    token: ['admin:translations'],
    fields: `translationSave`,
  },
  {
    callers: ['moderator', 'pastor', 'admin'],
    token: ['admin:moderation'],
    fields: `adminChatMessages adminDiscussionTopic adminDiscussionTopics adminPrayer adminPrayers chatMutes
      discussionMutes discussionQueue prayerWaitingCount adminDiscussionTopicArrange chatMessageHide
      chatMessageRestore chatMuteCreate chatMuteLift discussionAuthorMute discussionMuteLift
      discussionPostModerate prayerApprove prayerDecline prayerEntryTakeDown prayerFollowUp prayerTranslate
      phonedPrayerUpdate phonedPrayerWithdraw`,
    types: `AdminChatMessage AdminChatMute AdminDiscussionMute AdminDiscussionPost AdminDiscussionReport
      AdminDiscussionTopic AdminPrayer Assignee`,
  },
  {
    callers: ['pastor', 'admin'],
    token: ['admin:pastoral'],
    fields: `meetingRequest meetingRequestAssignees meetingRequestUnreadCount meetingRequests meetingRequestAccept
      meetingRequestCancel meetingRequestMarkRead meetingRequestNoteAdd meetingRequestReply
      meetingRequestUpdate AdminPrayer.contact`,
    types: `Appointment Assignee Delivery InboxEntry InboxItem InboxRecipient Person`,
  },
  {
    callers: ['pastor', 'admin'],
    token: ['admin:moderation', 'admin:pastoral'],
    fields: `prayerNoteAdd prayerReply`,
    types: `PrayerContact`,
  },
  {
    callers: ['treasurer', 'admin'],
    token: ['admin:giving'],
    fields: `adminFunds annualReportCreate donor donorSearch donors gift giftBatch giftBatches giftImport giftImportPreview giftImports
      giftPayments gifts givingReport givingSettings givingTotal givingTrend pledges pledgesByFund
      recurringGifts statementPreview statementRuns statementSettings statementYear donorAddressAdd
      donorCreate donorMerge fundCreate fundMove fundUpdate giftAttach giftBatchConfirm giftBatchCreate giftBatchDelete
      giftBatchEntryRemove giftBatchEntrySave giftBatchFinishCount giftBatchUpdate giftImportDiscard
      giftImportStart giftImportUndo giftImportUpload giftMove giftPaymentRefund giftReinstate giftReverse
      giftsExport givingSettingsUpdate pledgeCreate pledgeDelete pledgeUpdate recurringGiftStopForDonor
      statementEmail statementPartnerSet statementSettingsUpdate statementsEmail statementsJoinCouples
      statementsPrint Person.giving RecurringGift.donor RecurringGift.stopCause`,
    types: `AdminFund Donor ExportedFile FundFigures FundPledges Gift GiftBatch GiftBatchEntry GiftCorrection
      GiftImport GiftImportCounts GiftImportFund GiftImportPreview GiftImportRow GiftPayment GiftPaymentState
      GivingFigures GivingReport GivingSettings GivingYear ImportProblem MethodAmount MoneyTrend OnlineDonor
      PersonGiving Pledge SheetColumn SheetDates SheetLayout SheetRow Statement StatementIssue StatementPerson
      StatementRun StatementSettings StatementYear`,
  },
  {
    callers: ['treasurer', 'office', 'admin'],
    token: ['admin:store'],
    fields: `adminOrder adminOrders adminProduct adminProducts newOrderCount storeSales counterSaleRecord orderCancel
      orderComplete orderMarkReady orderPaymentRecord orderRefund productCreate productDelete
      productImageUpload productUpdate storeUpdate Order.refundableCents Order.steps`,
    types: `AdminProduct AdminProductVariant OrderStep StoreSales`,
  },
  {
    callers: ['admin'],
    token: ['admin:users'],
    fields: `apiTokens scopes users apiTokenCreate apiTokenRevoke apiTokenTakeOver
      userDisable userEnable userInvite userRolesSet
      userTwoFactorReset user userRolesChange invitationCorrect invitationResend invitationWithdraw
      staffRoles staffRoleCreate staffRoleDelete staffRoleUpdate StaffRole.holderCount`,
    types: `ApiToken Delivery Invitation StaffRole User`,
  },
  {
    callers: ['admin'],
    token: ['admin:settings'],
    fields: `samples testMessage churchLogoRemove churchLogoUpload churchUpdate samplesRemove testMessageSend
      Church.placeholders`,
    types: `Delivery SampleCount`,
  },
  {
    callers: ['admin'],
    token: ['admin:audit'],
    fields: `auditEntries`,
    types: `AuditEntry`,
  },
  {
    callers: ['admin'],
    token: ['admin:health'],
    fields: `failedJobs health isBackingUp recentErrors backupStart jobDiscard jobRetry recentErrorsClear`,
    types: `FailedJob Probe RecentError`,
  },
];

/** Types that describe a person to callers without admin:people, with every field that has no guard of its own. */
export const SEEN_OF_OTHERS = {
  Assignee: `id name`,
  ChatMessage: `authorName createdAt id isFromStaff isOwn text`,
  DirectoryEntry: `about address birthday email id initials isStaff name phone photo`,
  DiscussionPost: `author body createdAt editedAt hasModerator id isOwn isReportedByCaller reactions state`,
  DiscussionTopic: `group id isLocked isPinned lastPostAt opening replies replyCount title`,
  GroupCompanion: `isLeader isStaff name`,
  GroupRosterEntry: `email hasAccount id isChild isLeader isStaff isWaiting missesHistory name note personId phone wasRemoved`,
  MemberProfile: `initials isStaff name photo`,
  Person: `createdAt email firstName id isOrganization language lastName name nickname phone status suffix version wantsEmail wantsTexts`,
  Prayer: `answeredOn askedOn audience author body entries groupId groupName hasPrayed id isAnonymous isMine isSharedWithPastors isShown isUrgent language prayedCount review reviewNote translation`,
  PrayerEntry: `author body id isApproved isRemovable kind writtenOn`,
  Volunteer: `email id name phone`,
  Donor: `address email giving id isDeleted name`,
};
