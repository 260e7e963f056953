import { Graph, layout } from '@dagrejs/dagre';
import type { RulesOverview } from '@drudge/protocol/rule-edit';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { useWorld } from '../shared/world.js';
import { addressOf } from './addresses.js';

type Types = RulesOverview['types'];
type Point = { x: number; y: number };

const [CHARACTER_WIDTH, PADDING, HEIGHT] = [8, 20, 28];

function withAncestors(types: Types, keys: readonly string[]): Types {
  const parentsOf = new Map(types.map(({ key, parents }) => [key, parents]));
  const wanted = new Set(keys);
  for (const key of wanted) for (const parent of parentsOf.get(key) ?? []) wanted.add(parent);
  return types.filter(({ key }) => wanted.has(key));
}

function arrange(types: Types): Graph {
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: 10, edgesep: 6, ranksep: 56, marginx: 16, marginy: 16 });
  // With one width for all, a curve between two columns cannot pass behind a type.
  const width = Math.max(...types.map(({ key }) => key.length)) * CHARACTER_WIDTH + PADDING;
  for (const { key, parents } of types) {
    graph.setNode(key, { width, height: HEIGHT });
    for (const parent of parents) graph.setEdge(parent, key, {});
  }
  layout(graph);
  return graph;
}

/** From the subtype's left side to the parent's right, through the bends that keep it clear of other types. */
function edgePath(graph: Graph, parent: string, child: string): string {
  const [from, to] = [graph.node(child), graph.node(parent)];
  const bends: Point[] = graph.edge(parent, child).points.slice(2, -2).reverse();
  const points = [{ x: from.x - from.width / 2, y: from.y }, ...bends, { x: to.x + to.width / 2 + 1, y: to.y }];
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      return last ? `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}` : `M${x} ${y}`;
    })
    .join('');
}

interface Props {
  readonly types: Types;
  /** These are drawn with all their ancestors. */
  readonly keys: readonly string[];
  readonly marked?: string;
}

export function TypeGraph({ types, keys, marked }: Props): ReactNode {
  const world = useWorld();
  const listed = keys.join(' ');
  const shown = useMemo(() => withAncestors(types, listed.split(' ')), [types, listed]);
  const graph = useMemo(() => arrange(shown), [shown]);
  const { width, height } = graph.graph();
  return (
    <div className="type-graph">
      <svg width={width} height={height}>
        <title>Inheritance: each type is to the right of its parents</title>
        {graph.edges().map(({ v, w }) => (
          <path key={`${v} ${w}`} d={edgePath(graph, v, w)} />
        ))}
        {shown.map(({ key, origin }) => {
          const { x, y, width: across } = graph.node(key);
          return (
            <Link key={key} {...addressOf(world, ['types', key])} data-origin={origin} data-marked={key === marked}>
              <rect x={x - across / 2} y={y - HEIGHT / 2} width={across} height={HEIGHT} rx={6} />
              <text x={x} y={y}>
                {key}
              </text>
            </Link>
          );
        })}
      </svg>
    </div>
  );
}
