// Draws the statechart in docs/architecture.md from the machine itself.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { gameMachine } from '../app/flow/machine';

export const ARCHITECTURE_PAGE = path.resolve(__dirname, '../docs/architecture.md');

/** The states whose insides are drawn. The others hold only the parts that every state has. */
const OPENED = ['flow', 'clock', 'limit', 'PLAYING', 'AUCTION'];

interface Arrow {
  from: string;
  to: string;
  label: string;
  transitions: AnyTransitionDefinition[];
}

function drawnChildren(state: AnyStateNode): AnyStateNode[] {
  const isOpened = !state.parent || OPENED.includes(state.key);
  return isOpened ? Object.values(state.states).filter(({ type }) => type !== 'history') : [];
}

function drawnStates(state: AnyStateNode): AnyStateNode[] {
  return drawnChildren(state).flatMap((child) => [child, ...drawnStates(child)]);
}

function causeOf({ eventType, description }: AnyTransitionDefinition): string {
  return description ?? (String(eventType).startsWith('xstate.') ? '' : String(eventType));
}

export function arrowsOf(root: AnyStateNode): Arrow[] {
  const states = drawnStates(root);
  const arrows = new Map<string, Omit<Arrow, 'label'>>();
  for (const source of states) {
    for (const transition of [...[...source.transitions.values()].flat(), ...(source.always ?? [])]) {
      let target = (transition.target as AnyStateNode[] | undefined)?.[0];
      // One arrow into the box stands for an arrow to each of its states.
      if (target?.type === 'history' || (source.key === 'RESUMING' && target?.parent?.key === 'PLAYING'))
        target = target.parent;
      if (!target || !states.includes(target)) continue;
      const [from, to] = [source.key, target.key];
      const transitions = [...(arrows.get(`${from} ${to}`)?.transitions ?? []), transition];
      arrows.set(`${from} ${to}`, { from, to, transitions });
    }
  }
  return [...arrows.values()].map((arrow) => ({
    ...arrow,
    label: [...new Set(arrow.transitions.map(causeOf))].filter(Boolean).join(', '),
  }));
}

/** The events that a state takes without being left. */
function eventsWithin(state: AnyStateNode): string[] {
  const staysInside = ({ target }: AnyTransitionDefinition): boolean =>
    (target as AnyStateNode[] | undefined)?.[0].parent === state;
  return [...state.transitions].flatMap(([event, transitions]) =>
    transitions.some(staysInside) ? event : [],
  );
}

function linesOf(box: AnyStateNode, arrows: Arrow[]): string[] {
  const children = drawnChildren(box);
  const lines = children.flatMap((state) => {
    const within = eventsWithin(state);
    return [
      ...(drawnChildren(state).length > 0 ? linesOf(state, arrows) : []),
      ...(within.length > 0 ? [`${state.key}: ${state.key}`, `${state.key}: ${within.join(', ')}`] : []),
    ];
  });
  const own = arrows
    .filter(({ from }) => children.some(({ key }) => key === from))
    .map(({ from, to, label }) => `${from} --> ${to}${label && `: ${label}`}`);
  const inside = [`[*] --> ${box.initial.target[0].key}`, ...lines, ...own];
  return [`state ${box.key} {`, ...inside.map((line) => `  ${line}`), '}'];
}

export function withDiagram(page: string): string {
  const arrows = arrowsOf(gameMachine.root);
  const regions = drawnChildren(gameMachine.root).flatMap((region) => linesOf(region, arrows));
  const diagram = ['stateDiagram-v2', ...regions.map((line) => `  ${line}`)].join('\n');
  return page.replace(/```mermaid\n[^`]*```/, `\`\`\`mermaid\n${diagram}\n\`\`\``);
}

if (require.main === module)
  writeFileSync(ARCHITECTURE_PAGE, withDiagram(readFileSync(ARCHITECTURE_PAGE, 'utf8')));
