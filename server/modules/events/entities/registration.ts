import { ChildEntity, Column } from 'typeorm';
import { Signup } from '#modules/signups';
import type { Bilingual } from '#platform/text/locale.ts';

/** With the wording of its day, since the question may be reworded or removed. */
export interface Answer {
  questionId: string;
  question: Bilingual;
  value: Bilingual;
}

@ChildEntity('rsvp')
export class Registration extends Signup {
  declare dateId: string;

  @Column('jsonb')
  answers!: Answer[];

  /** Recognises a guest's second tap. */
  @Column('text', { nullable: true })
  fingerprint!: string | null;

  /** The price of one seat when it was made. */
  @Column('integer', { default: 0 })
  seatCents!: number;

  /** How they chose to pay, which counts once they have seats. Their money is in a `TicketOrder`. */
  @Column('boolean', { default: false })
  paysOnline!: boolean;
}
