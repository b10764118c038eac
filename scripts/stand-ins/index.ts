import type { Teardown } from '#platform/teardown.ts';
import { startSmtp, type SmtpStandIn } from './smtp.ts';
import { startStripe, type StripeStandIn } from './stripe/index.ts';
import { startTwilio, type TwilioStandIn } from './twilio.ts';

export interface StandIns {
  smtp: SmtpStandIn;
  twilio: TwilioStandIn;
  stripe: StripeStandIn;
  /** The site's settings that point its real SDKs at them. */
  settings: Record<string, string>;
}

/** Local servers in the place of every vendor, for the demo and the tests. */
export async function startStandIns(teardown: Teardown): Promise<StandIns> {
  const smtp = await startSmtp(teardown);
  const twilio = await startTwilio(teardown);
  const stripe = await startStripe(teardown);
  return { smtp, twilio, stripe, settings: { ...smtp.settings, ...twilio.settings, ...stripe.settings } };
}
