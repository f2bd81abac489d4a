import { munkres } from "munkres";

/** A possible match and what it is worth. Rows and columns count from 0. */
export interface Edge {
  readonly row: number;
  readonly column: number;
  readonly weight: number;
}

/** The one-to-one choice of edges with the greatest total weight. Weights are positive. */
export function bestAssignment(edges: readonly Edge[]): Edge[] {
  const { chosen, open } = takeCertain(edges);
  return chosen.concat(components(open).flatMap(solve));
}

function groupBy(edges: readonly Edge[], keyOf: (edge: Edge) => number): Map<number, Edge[]> {
  const groups = new Map<number, Edge[]>();
  for (const edge of edges) {
    const group = groups.get(keyOf(edge));
    if (group) group.push(edge);
    else groups.set(keyOf(edge), [edge]);
  }
  return groups;
}

/**
 * An edge that outweighs the best rival of its row and the best rival of its column together is in some best
 * assignment. Taking those first breaks up the one giant component that a long document's errors would form.
 */
function takeCertain(edges: readonly Edge[]): { chosen: Edge[]; open: readonly Edge[] } {
  const chosen: Edge[] = [];
  for (let open = edges; ;) {
    const byWeight = open.slice().sort((a, b) => b.weight - a.weight);
    const rows = groupBy(byWeight, (edge) => edge.row);
    const columns = groupBy(byWeight, (edge) => edge.column);
    const rival = (group: readonly Edge[] | undefined, edge: Edge): number =>
      group?.[group[0] === edge ? 1 : 0]?.weight ?? 0;
    const takenRows = new Set<number>();
    const takenColumns = new Set<number>();
    const isFree = (edge: Edge): boolean => !takenRows.has(edge.row) && !takenColumns.has(edge.column);
    for (const edge of byWeight) {
      if (!isFree(edge) || edge.weight < rival(rows.get(edge.row), edge) + rival(columns.get(edge.column), edge)) {
        continue;
      }
      chosen.push(edge);
      takenRows.add(edge.row);
      takenColumns.add(edge.column);
    }
    const left = open.filter(isFree);
    // Stopping once a round barely helps keeps a long path of edges from taking a round for each.
    if (left.length >= 0.99 * open.length) return { chosen, open: left };
    open = left;
  }
}

function components(edges: readonly Edge[]): Edge[][] {
  const parent = new Map<number, number>();
  const find = (node: number): number => {
    let root = node;
    for (let up = parent.get(root); up !== undefined; up = parent.get(root)) root = up;
    for (let up = parent.get(node); up !== undefined; node = up, up = parent.get(node)) parent.set(node, root);
    return root;
  };
  for (const { row, column } of edges) {
    const [a, b] = [find(2 * row), find(2 * column + 1)];
    if (a !== b) parent.set(a, b);
  }
  return [...groupBy(edges, (edge) => find(2 * edge.row)).values()];
}

function solve(edges: readonly Edge[]): Edge[] {
  const rows = [...groupBy(edges, (edge) => edge.row).values()];
  const columns = new Map([...new Set(edges.map((edge) => edge.column))].map((column, index) => [column, index]));
  const costs = rows.map((row) => {
    const cells = new Float64Array(columns.size);
    for (const edge of row) cells[columns.get(edge.column) ?? 0] = -edge.weight;
    return cells;
  });
  return munkres(costs).flatMap(([y, x]) => rows[y]?.filter((edge) => columns.get(edge.column) === x) ?? []);
}
