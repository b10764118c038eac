import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What an authenticator is asked to sign. Using it deletes the row. */
@Entity('passkey_challenge')
export class PasskeyChallenge {
  @PrimaryColumn('text')
  challenge!: string;

  /** The session that may add a passkey with it; null when it is for using one. */
  @Column('uuid', { nullable: true })
  sessionId!: string | null;

  @Column('timestamptz')
  expiresAt!: Date;
}
