import { systemCause } from '../files/read';
import { RefusedFile } from '../files/refused-file';
import { writeDurably } from '../storage/durable';
import { saveText, type Save } from './format';

export function writeSave(file: string, save: Save): void {
  try {
    writeDurably(file, saveText(save));
  } catch (error) {
    throw new RefusedFile(file, [`it could not be written: ${systemCause(error)}`]);
  }
}
