import { useEffect, useState } from 'react';
import type { Reply, RequestName } from '../../app/shared/contract/messages';
import { useApp } from './app';
import { request, type Arguments } from './ipc';

interface Asking<Value> {
  /** Undefined until the first answer. An earlier answer stays until the next arrives. */
  reply?: Value;
  failure?: string;
  askAgain: () => void;
}

/** Asks the main process, and again whenever the payload changes, or the language, since a reply may hold sentences. */
export function useReply<Name extends RequestName>(
  name: Name,
  ...payload: Arguments<Name>
): Asking<Reply<Name>> {
  const [outcome, setOutcome] = useState<{ reply?: Reply<Name>; failure?: string }>({});
  const [asked, setAsked] = useState(0);
  const written = JSON.stringify(payload);
  const locale = useApp((app) => app.locale);
  useEffect(() => {
    let isWanted = true;
    request(name, ...(JSON.parse(written) as Arguments<Name>)).then(
      (reply) => isWanted && setOutcome({ reply }),
      ({ message }: Error) => isWanted && setOutcome({ failure: message }),
    );
    return () => void (isWanted = false);
  }, [name, written, asked, locale]);
  return { ...outcome, askAgain: () => setAsked((times) => times + 1) };
}
