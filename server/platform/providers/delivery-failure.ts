/** A provider's refusal, reduced to what the sender must decide. It never holds the message's text. */
export class DeliveryFailure extends Error {
  constructor(
    readonly code: string,
    /** `temporary`: surely not taken, so try again. `final`: trying again cannot help. `uncertain`: perhaps taken. */
    readonly kind: 'temporary' | 'final' | 'uncertain',
  ) {
    super(`Delivery failed: ${code}`);
  }
}
