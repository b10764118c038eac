export const rsvpPath = ({ token }: { token: string }): string => `/events/rsvp#token=${token}`;
