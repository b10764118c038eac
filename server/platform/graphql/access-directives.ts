import { DirectiveLocation, GraphQLDirective, GraphQLList, GraphQLNonNull, GraphQLString } from 'graphql';
import { Directive, Extensions } from 'type-graphql';
import type { Scope } from '#platform/access/actor.ts';

type FieldDecorator = MethodDecorator & PropertyDecorator;

const locations = [DirectiveLocation.FIELD_DEFINITION];

export const accessDirectives = [
  new GraphQLDirective({ name: 'public', description: 'Open to anyone.', locations }),
  new GraphQLDirective({ name: 'signedIn', description: "Needs a person's own member or admin token.", locations }),
  new GraphQLDirective({
    name: 'scope',
    description: 'Needs an admin or integrator token with these scopes. `admin:*` matches every admin scope.',
    locations,
    args: {
      requires: {
        type: new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(GraphQLString))),
        description: 'All of them are needed.',
      },
    },
  }),
];

export const Public = (): FieldDecorator => Directive('@public');

export const SignedIn = (): FieldDecorator => Directive('@signedIn');

export const Scoped = (...scopes: [Scope, ...Scope[]]): FieldDecorator =>
  Directive(`@scope(requires: ${JSON.stringify(scopes)})`);

/** Lets a public query into the guest cache. Only for answers that depend on no secret and no visitor. */
export const SameForEveryGuest = (): FieldDecorator => Extensions({ isCacheable: true });

/** Opens a field to a sign-in that still owes its second factor. Only for the fields by which it is given. */
export const BeforeSecondFactor = (): FieldDecorator => Extensions({ isBeforeSecondFactor: true });
