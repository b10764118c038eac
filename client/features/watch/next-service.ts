const DAY_MS = 24 * 60 * 60_000;

/** The first weekly service that starts at or after `now`, a YYYY-MM-DDTHH:MM on the church's wall clock. */
export function nextService<Service extends { weekday: number; time: string }>(
  services: Service[],
  now: string,
): (Service & { day: string }) | undefined {
  const today = new Date(`${now.slice(0, 10)}T00:00:00Z`);
  const coming = services.map((service) => {
    const isOver = service.time < now.slice(11);
    const daysAhead = (service.weekday - today.getUTCDay() + 7) % 7 || (isOver ? 7 : 0);
    return { ...service, day: new Date(today.getTime() + daysAhead * DAY_MS).toISOString().slice(0, 10) };
  });
  return coming.sort((a, b) => (a.day + a.time).localeCompare(b.day + b.time))[0];
}
