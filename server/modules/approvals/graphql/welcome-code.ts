import { Arg, Ctx, Field, FieldResolver, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { renderSVG } from 'uqr';
import { refuseReadOnly } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { Scoped, SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { currentCode, redeemCode, replaceCode } from '../actions/welcome-code.ts';

@ObjectType('WelcomeCode', {
  description: 'Shown in church. Whoever gives it is known without waiting for the office.',
})
class WelcomeCodeType {
  @Field(() => String, { description: 'For typing. Case, spaces and the hyphen do not matter.' })
  code!: string;
}

@ObjectType({ description: 'The outcome of replacing the welcome code.' })
class WelcomeCodePayload extends Payload {
  @Field(() => WelcomeCodeType, { nullable: true, description: 'The only one that works from now on.' })
  welcomeCode?: WelcomeCodeType;
}

@Resolver(() => WelcomeCodeType)
export class WelcomeCodeResolver {
  @Scoped('admin:people')
  @Query(() => WelcomeCodeType, { description: "The church's code, which holds until it is replaced." })
  welcomeCode(@Ctx() ctx: Context): Promise<WelcomeCodeType> {
    refuseReadOnly(ctx, 'admin:people');
    return currentCode(ctx);
  }

  @FieldResolver(() => String, {
    description: "The page that takes it. The code is after the `#`, out of servers' logs.",
  })
  url(@Ctx() { config }: Context, @Root() { code }: WelcomeCodeType): string {
    return `${config.publicUrl}/welcome#token=${code}`;
  }

  @FieldResolver(() => String, { description: 'The `url` as an SVG picture, in a data URL.' })
  qrCode(@Ctx() ctx: Context, @Root() welcomeCode: WelcomeCodeType): string {
    const svg = renderSVG(this.url(ctx, welcomeCode), { ecc: 'M', border: 4 });
    return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
  }

  @Scoped('admin:people')
  @Mutation(() => WelcomeCodePayload, { description: 'Ends the present code. Those who came by it stay known.' })
  async welcomeCodeReplace(@Ctx() ctx: Context): Promise<WelcomeCodePayload> {
    return { welcomeCode: await replaceCode(ctx) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Makes the caller known by the church's code. Ten tries an hour." })
  welcomeCodeRedeem(@Ctx() ctx: Context, @Arg('code', () => String) code: string): Promise<void> {
    return redeemCode(ctx, { code });
  }
}
