import { checkShape } from '../../files/json';
import { t } from '../../shared/language';
import { RefusedFile } from '../../shared/refused-file';
import {
  requestSchemas,
  type Envelope,
  type Handlers,
  type RequestName,
} from '../../shared/contract/messages';

/** Checks a request's name and shape, and only then hands it on. */
export async function dispatch(
  handlers: Handlers,
  onFault: (error: unknown) => void,
  name: unknown,
  payload: unknown,
): Promise<Envelope> {
  if (typeof name !== 'string' || !Object.hasOwn(requestSchemas, name))
    return { error: t('There is no such request.') };
  try {
    const handle = handlers[name as RequestName] as (payload: unknown) => unknown;
    return { value: await handle(checkShape(name, payload, requestSchemas[name as RequestName])) };
  } catch (error) {
    if (!(error instanceof RefusedFile)) onFault(error);
    return { error: (error as Error).message };
  }
}
