import { sendEmail, type EmailContent } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { StatementIssue, type StatementWay } from '../entities/statement-issue.ts';
import { statementFile } from '../pdf/statement.ts';
import type { Stationery } from '../pdf/stationery.ts';
import { WORDING } from '../pdf/wording.ts';
import type { Statement } from '../queries/contents.ts';
import { donorName, type Donor, type Mailbox } from '../queries/donors.ts';

export interface Issued {
  donor: Donor;
  fingerprint: string;
  messageIds: string[];
}

export async function recordIssues(
  { db, now }: Context,
  year: number,
  way: StatementWay,
  issued: Issued[],
): Promise<void> {
  const rows = issued.flatMap(({ donor, ...said }) => {
    const owners = donor.guest ? [{ guestKey: donor.id }] : donor.people.map(({ id }) => ({ personId: id }));
    return owners.map((owner) => ({ ...owner, ...said, year, way, createdAt: now }));
  });
  await db.insert(StatementIssue, rows);
}

export interface Mailing {
  statement: Statement;
  copies: { mailbox: Mailbox; letter: EmailContent }[];
}

/** Renders the PDFs, which is slow, so call it before the transaction. The email itself names no amount. */
export async function prepareMailing(paper: Stationery, statement: Statement, mailboxes: Mailbox[]): Promise<Mailing> {
  const { year, donor, isCorrected } = statement;
  const copies: Mailing['copies'] = [];
  for (const mailbox of mailboxes) {
    const { language } = mailbox;
    const { email, thanks } = WORDING[language];
    const { name, mediaType, base64 } = await statementFile(paper, statement, language);
    const paragraphs = [
      thanks(donorName(donor, language)),
      isCorrected ? `${email.attached(year)} ${email.replaces}` : email.attached(year),
      statement.gifts.length > 0 ? inLanguage(paper.settings.message, language) : '',
      email.questions,
    ];
    const letter: EmailContent = {
      subject: (isCorrected ? email.correctedSubject : email.subject)(year),
      paragraphs: paragraphs.filter(Boolean),
      attachments: [{ filename: name, contentType: mediaType, content: base64, encoding: 'base64' }],
    };
    copies.push({ mailbox, letter });
  }
  return { statement, copies };
}

export async function sendMailing(tx: Context, { statement, copies }: Mailing): Promise<void> {
  const { year, donor, fingerprint } = statement;
  const messageIds: string[] = [];
  for (const { mailbox, letter } of copies)
    messageIds.push(await sendEmail(tx, { ...mailbox, urgency: 'bulk' }, letter));
  if (messageIds.length > 0) await recordIssues(tx, year, 'email', [{ donor, fingerprint, messageIds }]);
}
