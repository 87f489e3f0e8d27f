import type { Bridge, Payload, Pushes, Reply, RequestName } from '../../app/shared/contract/messages';

declare global {
  interface Window {
    tycoon: Bridge;
  }
}

export type Arguments<Name extends RequestName> = Payload<Name> extends undefined ? [] : [Payload<Name>];

/** Asks the main process. A refusal is thrown, with its cause as the message. */
export async function request<Name extends RequestName>(
  name: Name,
  ...[payload]: Arguments<Name>
): Promise<Reply<Name>> {
  const envelope = await window.tycoon.request(name, payload);
  if ('error' in envelope) throw new Error(envelope.error);
  return envelope.value as Reply<Name>;
}

const listeners = new Set<(name: keyof Pushes, payload: unknown) => void>();

export function openChannel(): void {
  window.tycoon.listen((name, payload) => listeners.forEach((listener) => listener(name, payload)));
}

/** Hears one kind of push, until the function that it returns is called. */
export function onPush<Name extends keyof Pushes>(
  name: Name,
  hear: (payload: Pushes[Name]) => void,
): () => void {
  const listener = (pushed: keyof Pushes, payload: unknown): void => {
    if (pushed === name) hear(payload as Pushes[Name]);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
