import {
  type DocumentNode,
  type FieldNode,
  getArgumentValues,
  getDirectiveValues,
  getNamedType,
  GraphQLIncludeDirective,
  type GraphQLOutputType,
  type GraphQLSchema,
  GraphQLSkipDirective,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';

const MAX_PAGE = 100;
const MAX_NODES = 500_000;

/** Measures a query as GitHub does before it runs one: points, nodes and page sizes. */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
) {
  const connections = new Map<string, { requests: number; nodes: number }>();
  const errors: { type: string; message: string }[] = [];

  function fieldsOf(selections: SelectionSetNode | undefined, type: any): [FieldNode, any][] {
    return (selections?.selections ?? []).flatMap((selection) => {
      if (getDirectiveValues(GraphQLSkipDirective, selection, variables)?.if) return [];
      if (getDirectiveValues(GraphQLIncludeDirective, selection, variables)?.if === false)
        return [];
      if (selection.kind === Kind.FIELD) return [[selection, type]];
      const { selectionSet, typeCondition }: any =
        selection.kind === Kind.INLINE_FRAGMENT
          ? selection
          : document.definitions.find(
              (definition) =>
                definition.kind === Kind.FRAGMENT_DEFINITION &&
                definition.name.value === selection.name.value,
            );
      return fieldsOf(
        selectionSet,
        typeCondition ? schema.getType(typeCondition.name.value) : type,
      );
    });
  }

  function pageSize(field: FieldNode, type: any, { first, last }: any) {
    const name = `\`${field.name.value}\` connection`;
    const size = first ?? last;
    const lists = fieldsOf(field.selectionSet, type).some(([child]) =>
      ['nodes', 'edges', 'pageInfo'].includes(child.name.value),
    );
    if (first != null && last != null) {
      const message = `Passing both \`first\` and \`last\` to paginate the ${name} is not supported.`;
      errors.push({ type: 'INVALID_PAGINATION', message });
    } else if (lists && !(size >= 1)) {
      const message = `You must provide a \`first\` or \`last\` value to properly paginate the ${name}.`;
      errors.push({ type: 'MISSING_PAGINATION_BOUNDARIES', message });
    } else if (size > MAX_PAGE) {
      const message = `Requesting ${size} records on the ${name} exceeds the limit of ${MAX_PAGE} records.`;
      errors.push({ type: 'EXCESSIVE_PAGINATION', message });
    }
    return size ?? 0;
  }

  function walk(selections: SelectionSetNode | undefined, on: any, path: string, parents: number) {
    for (const [field, parent] of fieldsOf(selections, on)) {
      if (!field.selectionSet || field.name.value.startsWith('__')) continue;
      const definition = parent.getFields()[field.name.value];
      const type = getNamedType(definition.type as GraphQLOutputType);
      const args: any = getArgumentValues(definition, field, variables);
      const key = `${path}.${(field.alias ?? field.name).value}`;
      let count = parents * (args.ids?.length ?? 1);
      if (args.ids?.length > MAX_PAGE)
        errors.push({ type: 'ARGUMENT_LIMIT', message: 'You may not provide more than 100 ids.' });
      if (type.name.endsWith('Connection')) {
        count *= pageSize(field, type, args);
        connections.set(key, { requests: parents, nodes: count });
      }
      walk(field.selectionSet, type, key, count);
    }
  }

  walk(operation.selectionSet, schema.getRootType(operation.operation), '', 1);
  const total = (what: 'requests' | 'nodes') =>
    [...connections.values()].reduce((sum, connection) => sum + connection[what], 0);
  const nodeCount = total('nodes');
  if (nodeCount > MAX_NODES) {
    const message = `This query requests up to ${nodeCount} possible nodes which exceeds the maximum limit of 500,000.`;
    errors.push({ type: 'MAX_NODE_LIMIT_EXCEEDED', message });
  }
  return { cost: Math.max(1, Math.round(total('requests') / 100)), nodeCount, errors };
}
