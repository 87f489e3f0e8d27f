import { t } from '../shared/language';
import { RefusedFile } from '../shared/refused-file';
import { writeDurably } from './durable';
import { systemCause } from './read';

/** Writes a file that a player asked for. `label` stands for it in a failure's message. */
export function writeOrRefuse(file: string, content: string | Uint8Array, label = file): void {
  try {
    writeDurably(file, content);
  } catch (error) {
    throw new RefusedFile(label, [t('it could not be written: {cause}', { cause: systemCause(error) })]);
  }
}
