import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The id of each text that came in, so that a second delivery of it changes nothing. */
@Entity('inbound_receipt')
export class InboundReceipt {
  @PrimaryColumn('text')
  providerId!: string;

  @Column('timestamptz', { default: () => 'now()' })
  createdAt!: Date;
}
