import { emailAddress, phoneNumber, readFields, type OptionalString } from '#platform/input.ts';

/** Callers give one of the two; with both, the email counts. */
export interface GivenAddress {
  email?: OptionalString;
  phone?: OptionalString;
}

export function isByPhone({ email, phone }: GivenAddress): boolean {
  return typeof email !== 'string' && typeof phone === 'string';
}

export function readAddress(given: GivenAddress): string {
  if (isByPhone(given)) return readFields(given, { phone: phoneNumber }).phone;
  return readFields(given, { email: emailAddress }).email;
}

export function isEmail(address: string): boolean {
  return address.includes('@');
}

/** The account column that holds this address. */
export function addressColumn(address: string): { email: string } | { phone: string } {
  return isEmail(address) ? { email: address } : { phone: address };
}

export function addressesOf({ email, phone }: { email: string | null; phone: string | null }): string[] {
  return [email ?? [], phone ?? []].flat();
}

/** Enough for its owner to recognise. */
export function maskedAddress(address: string): string {
  return isEmail(address) ? address.replace(/(?<=^.).*(?=@)/, '•••') : `••• ${address.slice(-2)}`;
}
