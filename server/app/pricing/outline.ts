import {
  GraphQLError,
  Kind,
  print,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { PastLimit, QUERY_LIMITS } from './refusals.ts';

/** An operation's selections by response name, with fragments inlined and repeated fields merged. */
export type Outline = Map<string, AskedField>;

interface AskedField {
  node: FieldNode;
  /** The type that its fragment names, if it is in one. */
  on: string | undefined;
  inner: Outline;
}

interface Place {
  outline: Outline;
  depth: number;
  on?: string;
}

const calls = new WeakMap<FieldNode, string>();

function callOf(node: FieldNode): string {
  const call = calls.get(node) ?? [node.name.value, ...(node.arguments ?? []).map(print).sort()].join();
  calls.set(node, call);
  return call;
}

/**
 * Throws at the first limit that is passed, so its own work is bounded whatever the fragments do. It also stands in
 * for graphql's check of overlapping fields, which compares every pair of them.
 */
export function outlinesOf({ definitions }: DocumentNode): Map<OperationDefinitionNode, Outline> {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const each of definitions) if (each.kind === Kind.FRAGMENT_DEFINITION) fragments.set(each.name.value, each);
  let [selectionCount, aliasCount] = [0, 0];

  function addField(node: FieldNode, { outline, depth, on }: Place): void {
    if (depth > QUERY_LIMITS.depth) throw new PastLimit('depth');
    if (node.alias && (aliasCount += 1) > QUERY_LIMITS.aliases) throw new PastLimit('aliases');
    const key = (node.alias ?? node.name).value;
    if (node.alias && key.length > QUERY_LIMITS.aliasLength) throw new PastLimit('aliasLength');
    const asked: AskedField = outline.get(key) ?? { node, on, inner: new Map() };
    outline.set(key, asked);
    if (asked.node !== node && callOf(asked.node) !== callOf(node)) {
      const message = `Fields "${key}" conflict because their names or arguments differ. Give each its own alias.`;
      throw new GraphQLError(message, { nodes: [asked.node, node] });
    }
    // Introspection follows a wrapped type far down, and only its price limits it.
    const innerDepth = node.name.value.startsWith('__') ? -Infinity : depth + 1;
    if (node.selectionSet) add(node.selectionSet, { outline: asked.inner, depth: innerDepth });
  }

  function add({ selections }: SelectionSetNode, place: Place): void {
    for (const selection of selections) {
      if ((selectionCount += 1) > QUERY_LIMITS.selections) throw new PastLimit('selections');
      if (selection.kind === Kind.FIELD) addField(selection, place);
      else {
        const fragment = selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments.get(selection.name.value);
        if (fragment) add(fragment.selectionSet, { ...place, on: fragment.typeCondition?.name.value ?? place.on });
      }
    }
  }

  const outlines = new Map<OperationDefinitionNode, Outline>();
  for (const operation of definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION)) {
    const outline: Outline = new Map();
    aliasCount = 0;
    add(operation.selectionSet, { outline, depth: 1 });
    outlines.set(operation, outline);
  }
  return outlines;
}
