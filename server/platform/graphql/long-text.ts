/** A lazy text whose size is known before it is read, so that an oversized answer is refused without reading it. */
export class LongText {
  constructor(
    readonly bytes: number,
    readonly read: () => Promise<string>,
  ) {}
}
