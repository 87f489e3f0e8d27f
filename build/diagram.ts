// Draws the statechart in docs/architecture.md from the machine itself.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { gameMachine } from '../app/flow/machine';

export const ARCHITECTURE_PAGE = path.resolve(__dirname, '../docs/architecture.md');

const childrenOf = (node: AnyStateNode): AnyStateNode[] => Object.values(node.states);

function transitionsUnder(node: AnyStateNode): AnyTransitionDefinition[] {
  return [
    ...[...node.transitions.values()].flat(),
    ...(node.always ?? []),
    ...childrenOf(node).flatMap(transitionsUnder),
  ];
}

function causeOf({ eventType, guard }: AnyTransitionDefinition): string {
  const cause = String(eventType);
  const delay = /^xstate\.after\.(\w+)/.exec(cause);
  if (delay) return `after ${delay[1]}`;
  // A router's guard is told the decisions that it looks for.
  const { params } = (guard ?? {}) as { params?: unknown };
  return cause || (Array.isArray(params) ? params.join(', ') : '');
}

/** A state of a region, with its own states named inside it, and one arrow to each state that it can reach. */
function linesOf(state: AnyStateNode): string[] {
  const arrows = new Map<string, Set<string>>();
  for (const transition of transitionsUnder(state)) {
    const target = (transition.target as AnyStateNode[] | undefined)?.[0].path[1];
    if (target && target !== state.key)
      arrows.set(target, (arrows.get(target) ?? new Set()).add(causeOf(transition)));
  }
  const inner = childrenOf(state).map(({ key }) => key);
  return [
    ...(inner.length > 0 ? [`${state.key}: ${state.key}`, `${state.key}: ${inner.join(', ')}`] : []),
    ...[...arrows].map(([target, causes]) => {
      const label = [...causes].filter(Boolean).join(', ');
      return `${state.key} --> ${target}${label && `: ${label}`}`;
    }),
    ...(state.type === 'final' ? [`${state.key} --> [*]`] : []),
  ];
}

export function withDiagram(page: string): string {
  const regions = childrenOf(gameMachine.root).flatMap((region) => [
    `state ${region.key} {`,
    ...[
      'direction LR',
      `[*] --> ${region.initial.target[0].key}`,
      ...childrenOf(region).flatMap(linesOf),
    ].map((line) => `  ${line}`),
    '}',
  ]);
  const diagram = ['stateDiagram-v2', ...regions.map((line) => `  ${line}`)].join('\n');
  return page.replace(/```mermaid\n[^`]*```/, `\`\`\`mermaid\n${diagram}\n\`\`\``);
}

if (require.main === module)
  writeFileSync(ARCHITECTURE_PAGE, withDiagram(readFileSync(ARCHITECTURE_PAGE, 'utf8')));
