import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import type { Rule } from 'eslint';
import ts from 'typescript';

export interface LayerOptions {
  /** The folders whose imports are read. */
  readonly sources: readonly string[];
  /** For a folder, its subfolders from the top floor down. Each may import only those below it. */
  readonly floors: Readonly<Partial<Record<string, readonly string[]>>>;
  /** Folders whose subfolders may not import one another at all. */
  readonly apart: readonly string[];
}

/** For each folder, the sibling folders that it imports. */
type Graph = Map<string, Set<string>>;

/** The two sibling folders that an import leaves and enters, if it crosses between any. */
function crossing(file: string, specifier: string): [from: string, to: string] | undefined {
  if (!specifier.startsWith('.')) return undefined;
  const from = posix.dirname(file).split('/');
  const to = posix.dirname(posix.join(posix.dirname(file), specifier)).split('/');
  const depth = from.findIndex((name, index) => name !== to[index]);
  if (depth < 0 || depth === to.length || [from[0], to[0]].includes('.')) return undefined;
  return [from.slice(0, depth + 1).join('/'), to.slice(0, depth + 1).join('/')];
}

function readGraph(root: string, sources: readonly string[]): Graph {
  const graph: Graph = new Map();
  for (const source of sources) {
    for (const name of readdirSync(join(root, source), { recursive: true, encoding: 'utf8' })) {
      if (!/\.(ts|svelte)$/.test(name)) continue;
      const file = posix.join(source, ...name.split(sep));
      const { importedFiles } = ts.preProcessFile(readFileSync(join(root, file), 'utf8'));
      for (const { fileName } of importedFiles) {
        const [from, to] = crossing(file, fileName) ?? [];
        if (from && to) graph.set(from, (graph.get(from) ?? new Set<string>()).add(to));
      }
    }
  }
  return graph;
}

/** A shortest chain of imports from one folder to another. */
function chain(graph: Graph, start: string, end: string): string[] | undefined {
  const chains = new Map([[start, [start]]]);
  for (const [folder, path] of chains) {
    for (const next of graph.get(folder) ?? []) {
      if (!chains.has(next)) chains.set(next, [...path, next]);
    }
  }
  return chains.get(end);
}

function faultOf(
  from: string,
  to: string,
  graph: Graph,
  options: LayerOptions,
): string | undefined {
  const parent = posix.dirname(from);
  if (options.apart.includes(parent)) return `${from} may not import ${to}: move what they share.`;
  const floors = options.floors[parent]?.map((floor) => posix.join(parent, floor));
  if (floors && !(floors.includes(from) && floors.indexOf(to) > floors.indexOf(from))) {
    return `${from} may import only the floors below it, and ${to} is not one.`;
  }
  const back = chain(graph, to, from);
  return back && `These folders import each other: ${[from, ...back].join(' → ')}.`;
}

/** An ESLint rule: no cycle among sibling folders, at any depth. It reads the other files once. */
export function layersRule(root: string, options: LayerOptions): Rule.RuleModule {
  let graph: Graph | undefined;
  return {
    meta: { type: 'problem' },
    create(context) {
      const file = relative(root, context.filename).split(sep).join('/');
      function check(node: Rule.Node): void {
        const source = 'source' in node ? node.source : undefined;
        const specifier = typeof source === 'object' && source?.type === 'Literal' && source.value;
        const folders = typeof specifier === 'string' && crossing(file, specifier);
        if (!folders) return;
        const message = faultOf(...folders, (graph ??= readGraph(root, options.sources)), options);
        if (message) context.report({ node, message });
      }
      return {
        'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
      };
    },
  };
}
