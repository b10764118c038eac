import { personName } from '#modules/people';
import { transferErrors } from '../errors.ts';
import { isRefusal, type StoredAnswer } from '../queries/answers.ts';
import type { KnownPerson } from '../queries/people.ts';
import type { Entry } from '../reading/entry.ts';
import type { Answer } from '../reading/standing.ts';
import type { Directory } from './match-people.ts';
import type { Keep } from './person-changes.ts';

export interface NewAnswer extends Answer {
  channel: StoredAnswer['channel'];
}

/** Works out the answers to record. A no, on the site or anywhere in the file, is never overridden. */
export class ConsentPlanner {
  /** As "channel person" and "channel address". */
  private readonly everRefused = new Set<string>();
  private readonly unsubscribed = new Set<string | null>();
  private readonly unsubscribedInFile = new Set<string | null>();
  private readonly latest = new Map<string, StoredAnswer>();

  constructor(
    private readonly directory: Directory,
    answers: StoredAnswer[],
    entries: Entry[],
  ) {
    for (const answer of answers) {
      const { channel, personId, address } = answer;
      if (isRefusal(answer)) for (const key of [personId, address]) if (key) this.everRefused.add(`${channel} ${key}`);
      this.latest.set(`${channel} ${personId}`, answer);
      if (channel === 'email' && answer.isGranted) this.unsubscribed.delete(address);
      else if (channel === 'email') this.unsubscribed.add(address);
    }
    for (const { email, wantsEmail, isOrganization } of directory.people)
      if (!wantsEmail && !isOrganization) this.unsubscribed.add(email);
    for (const { email, phone, emailAnswer, textAnswer } of entries) {
      if (emailAnswer?.isGranted === false) this.unsubscribedInFile.add(email);
      if (textAnswer?.isGranted === false && phone) this.everRefused.add(`text ${phone}`);
    }
  }

  /** Sets `wantsEmail` and `wantsTexts` in `values`, which are a new person's details or a known one's changes. */
  plan(entry: Entry, known: KnownPerson | undefined, values: Partial<KnownPerson>, keep: Keep): NewAnswer[] {
    const email = this.emailAnswer(entry, known, values.email, keep);
    const text = this.textAnswer(entry, known, values.phone ?? known?.phone, keep);
    if (email) values.wantsEmail = false;
    if (text) values.wantsTexts = text.isGranted;
    return [
      ...(email ? [{ ...email, channel: 'email' as const }] : []),
      ...(text ? [{ ...text, channel: 'text' as const }] : []),
    ];
  }

  private emailAnswer(
    entry: Entry,
    known: KnownPerson | undefined,
    newEmail: string | null | undefined,
    keep: Keep,
  ): Answer | undefined {
    const { emailAnswer: said } = entry;
    const tell = (raise: typeof transferErrors.IMPORT_AGREED_SINCE): undefined =>
      void keep('wantsEmail', raise(undefined, { name: personName(known ?? entry) }));
    if (known?.wantsEmail === false) return said?.isGranted ? tell(transferErrors.IMPORT_EMAIL_REFUSED) : undefined;
    if (said?.isGranted === false) {
      return known && this.everRefused.has(`email ${known.id}`) ? tell(transferErrors.IMPORT_AGREED_SINCE) : said;
    }
    // Giving an unsubscribed address to one more person would start its mail again.
    const isRefused =
      newEmail &&
      (this.unsubscribed.has(newEmail) ||
        (!said && this.unsubscribedInFile.has(newEmail)) ||
        this.directory.erasures.hasRefused('email', newEmail));
    if (!isRefused) return undefined;
    tell(transferErrors.IMPORT_EMAIL_REFUSED);
    return { isGranted: false, note: '', givenOn: null };
  }

  private textAnswer(
    entry: Entry,
    known: KnownPerson | undefined,
    phone: string | null | undefined,
    keep: Keep,
  ): Answer | undefined {
    const { textAnswer: said } = entry;
    if (!said) return undefined;
    const tell = (raise: typeof transferErrors.IMPORT_AGREED_SINCE): undefined =>
      void keep('wantsTexts', raise(undefined, { name: personName(known ?? entry) }));
    const hasRefused = known !== undefined && this.everRefused.has(`text ${known.id}`);
    if (!said.isGranted) {
      if (!hasRefused) return said;
      return known.wantsTexts ? tell(transferErrors.IMPORT_AGREED_SINCE) : undefined;
    }
    if (known?.wantsTexts) return undefined;
    // A yes is for one number.
    if (!phone || phone !== entry.phone) return tell(transferErrors.IMPORT_CONSENT_WITHOUT_PHONE);
    const last = known && this.latest.get(`text ${known.id}`);
    const hasLapsed = last?.isGranted === false && last.address === phone;
    const isRefused =
      hasRefused ||
      hasLapsed ||
      this.everRefused.has(`text ${phone}`) ||
      this.directory.erasures.hasRefused('phone', phone);
    return isRefused ? tell(transferErrors.IMPORT_CONSENT_REFUSED) : said;
  }
}
