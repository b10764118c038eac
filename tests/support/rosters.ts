import { mutation } from './caller.ts';
import { addEvent, EVENT_UPDATE, RSVP_CANCEL, RSVP_CREATE } from './events.ts';
import { addGroup, GROUP } from './groups.ts';

const waits = { joinsWaitlist: 'Boolean' };
const names = (rows) => rows.map(({ name }) => name);

/** The four kinds of roster behind one face. Each starts with `capacity` places, on `day` or from it. */
export const ROSTERS = {
  async event(staff, day, capacity) {
    const { id, slug, date } = await addEvent(staff, { day, startTime: '18:00' }, { capacity });
    const own = async (member) =>
      (await member.query('{ viewer { eventRsvps { token waitlistPlace } } }')).eventRsvps[0];
    return {
      path: `/events/${slug}`,
      adminPath: `/admin/event-registrations/${date.id}`,
      join: (member, joinsWaitlist) => member.query(RSVP_CREATE, { dateId: date.id, input: { joinsWaitlist } }),
      leave: async (member) => member.mutate(RSVP_CANCEL, { token: (await own(member)).token }),
      turnOf: async (member) => (await own(member)).waitlistPlace,
      add: (caller, input) =>
        caller.request(mutation('eventRegistrationAdd', { dateId: 'ID!', input: 'EventRegistrationInput!' }), {
          dateId: date.id,
          input,
        }),
      resize: (places) => staff.mutate(EVENT_UPDATE, { id, input: { capacity: places } }),
      async read() {
        const rows = await staff.query(`{ eventRoster(dateId: "${date.id}") { id name status } }`);
        return [
          rows.filter(({ status }) => status === 'confirmed'),
          rows.filter(({ status }) => status === 'waitlisted'),
        ];
      },
    };
  },

  async class(staff, day, capacity) {
    const create = mutation(
      'classTermCreate',
      { input: 'EventInput!', schedule: 'EventScheduleInput!' },
      'term { id }',
    );
    const input = {
      title: { en: 'Spring term', es: 'Curso de primavera' },
      capacity,
      publishing: { status: 'published' },
    };
    const { id } = (await staff.mutate(create, { input, schedule: { day, startTime: '18:00' } })).term;
    const own = async (member) =>
      (await member.query('{ viewer { classEnrollments { id waitlistPlace } } }')).classEnrollments[0];
    return {
      id,
      path: '/kingdom-builders-class',
      adminPath: `/admin/classes/${id}`,
      join: (member, joinsWaitlist) =>
        member.query(mutation('classEnroll', { termId: 'ID!', ...waits }), { termId: id, joinsWaitlist }),
      leave: async (member) => member.mutate(mutation('classWithdraw', { id: 'ID!' }), { id: (await own(member)).id }),
      turnOf: async (member) => (await own(member)).waitlistPlace,
      add: (caller, input) =>
        caller.request(mutation('classStudentAdd', { termId: 'ID!', input: 'PhonedInInput!' }), { termId: id, input }),
      resize: (places) => staff.mutate(EVENT_UPDATE, { id, input: { capacity: places } }),
      read: async () =>
        Object.values(
          await staff.query(`{ adminClassTerm(id: "${id}") { students { id name } waitlist { id name } } }`),
        ),
    };
  },

  async shift(staff, day, places, details = {}) {
    const create = mutation(
      'volunteerOpportunityCreate',
      { input: 'VolunteerOpportunityInput!' },
      'opportunity { id }',
    );
    const { opportunity } = await staff.mutate(create, {
      input: { title: { en: 'Pantry', es: 'Despensa' }, ...details },
    });
    const { shifts } = await staff.mutate(
      mutation('volunteerShiftsAdd', { opportunityId: 'ID!', input: 'VolunteerShiftInput!' }, 'shifts { id }'),
      { opportunityId: opportunity.id, input: { day, startTime: '18:00', endTime: '20:00', places } },
    );
    const { id } = shifts[0];
    const roster = 'volunteers { id name email } waitlist { id name }';
    return {
      id,
      path: '/community/volunteer',
      adminPath: `/admin/volunteering/${opportunity.id}`,
      join: (member, joinsWaitlist) =>
        member.query(mutation('volunteerShiftSignUp', { id: 'ID!', ...waits }), { id, joinsWaitlist }),
      leave: (member) => member.mutate(mutation('volunteerShiftWithdraw', { id: 'ID!' }), { id }),
      turnOf: async (member) =>
        (await member.query('{ viewer { volunteerShifts(withWaitlist: true) { ownWaitlistPlace } } }'))
          .volunteerShifts[0].ownWaitlistPlace,
      add: (caller, input) =>
        caller.request(mutation('volunteerAdd', { shiftId: 'ID!', input: 'PhonedInInput!' }), { shiftId: id, input }),
      resize: (places) =>
        staff.mutate(mutation('volunteerShiftUpdate', { id: 'ID!', input: 'VolunteerShiftInput!' }), {
          id,
          input: { places },
        }),
      read: async () =>
        Object.values(
          (await staff.query(`{ adminVolunteerOpportunity(id: "${opportunity.id}") { shifts { ${roster} } } }`))
            .shifts[0],
        ),
    };
  },

  async group(staff, _day, capacity, details = {}) {
    const { id } = await addGroup(staff, { capacity, ...details });
    return {
      id,
      path: `/community/groups/${id}`,
      adminPath: `/admin/groups/${id}`,
      join: (member, joinsWaitlist) =>
        member.query(mutation('groupJoin', { id: 'ID!', ...waits }, 'tie'), { id, joinsWaitlist }),
      leave: (member) => member.mutate(GROUP.leave, { id }),
      turnOf: async (member) => (await member.query(`{ group(id: "${id}") { ownWaitlistPlace } }`)).ownWaitlistPlace,
      add: (caller, { personId, whenFull }) =>
        caller.request(mutation('adminGroupMemberAdd', { groupId: 'ID!', personId: 'ID!', ...waits }), {
          groupId: id,
          personId,
          joinsWaitlist: whenFull === 'waitlist',
        }),
      resize: (places) => staff.mutate(GROUP.update, { id, input: { capacity: places } }),
      read: async () =>
        Object.values(
          (await staff.query(`{ adminGroup(id: "${id}") { desk { roster { id name } waitlist { id name } } } }`)).desk,
        ),
    };
  },
};

/** Those with places, and those who wait. */
export const namesOn = async (roster) => (await roster.read()).map(names);
