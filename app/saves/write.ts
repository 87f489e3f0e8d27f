import { t } from '@property-tycoon/engine/internal';
import { systemCause } from '../files/read';
import { RefusedFile } from '../shared/refused-file';
import { writeDurably } from '../files/durable';
import { saveText, type Save } from './format';

/** `label` stands for the file in a failure's message. */
export function writeSave(file: string, save: Save, label = file): void {
  try {
    writeDurably(file, saveText(save));
  } catch (error) {
    throw new RefusedFile(label, [t('it could not be written: {cause}', { cause: systemCause(error) })]);
  }
}
