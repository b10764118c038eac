// What the office's screens ask, at ten times the data against the usual size. The two sites are asked in turns.
import { ask, SCREEN } from './support/api.ts';
import { openChurch } from './support/church.ts';
import { compare, isChosen, isShort, percentile, runPart, timed } from './support/part.ts';
import { startSite } from './support/programs.ts';

const [WARM_UP, ROUNDS] = isShort ? [5, 20] : [10, 60];

const EVERY_SCOPE = { giving: true, people: true, donors: true, groups: true, events: true };

/** Each screen's own operations, which it sends together. */
const SCREENS = {
  Dashboard: { Attention: {}, DashboardWeek: EVERY_SCOPE, DashboardTrends: EVERY_SCOPE, SetupSteps: {} },
  'Search from any screen': { QuickSearch: { ...EVERY_SCOPE, search: 'rosa munoz' } },
  People: { People: {}, PersonTags: {} },
  'People, by first name': { People: { sort: 'firstName' } },
  'People, newest first': { People: { sort: 'newest' } },
  'People, by birthday': { People: { sort: 'birthday' } },
  'People search, a name': { People: { search: 'rosa munoz' } },
  'People search, a phone': { People: { search: '(559) 200-1234' } },
  Households: { Households: {} },
  Users: { Users: { sort: 'name', isStaffOnly: false, isInvitedOnly: false } },
  Inbox: { InboxList: { isSignUp: true, isMeeting: false, isFollowUp: false, view: 'open', sort: 'newest' } },
  Prayers: { PrayerInbox: { view: 'waiting' } },
  Events: { AdminEvents: {} },
  RSVPs: { DatesWithRsvps: {} },
  Photos: { AdminPhotos: {} },
  Gifts: { LedgerGifts: {}, LedgerTotal: {} },
  Batches: { GiftBatches: {} },
  Donors: { Donors: {} },
  'Audit log': { AuditEntries: {} },
};

await runPart(async (teardown) => {
  const sites = [];
  for (const scale of [10, 1]) {
    const { settings, admin } = await openChurch(teardown, scale);
    sites.push({ admin, ...(await startSite(teardown, settings)) });
  }
  for (const [name, operations] of Object.entries(SCREENS).filter(([name]) => isChosen(name))) {
    const open = (site) =>
      Promise.all(
        Object.entries(operations).map(([each, variables]) => ask(site, site.admin, SCREEN[each], variables)),
      );
    const times = [[], []];
    for (let round = 0; round < WARM_UP + ROUNDS; round += 1) {
      for (const [index, site] of sites.entries()) times[index].push((await timed(() => open(site))).ms);
    }
    const at = (share) => times.map((own) => percentile(own.slice(WARM_UP), share));
    const [figure, baseline] = at(0.95);
    const note = `medians ${at(0.5)
      .map((ms) => ms.toFixed(1))
      .join(' and ')}`;
    compare(name, { figure, baseline, unit: 'ms at p95', atMost: 2, note });
  }
});
