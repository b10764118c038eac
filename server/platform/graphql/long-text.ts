/** What a resolver gives for a text whose size is known before it is read. An answer that is too large never reads it. */
export class LongText {
  constructor(
    readonly bytes: number,
    readonly read: () => Promise<string>,
  ) {}
}
