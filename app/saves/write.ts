import { writeOrRefuse } from '../files/write';
import { saveText, type Save } from './format';

export function writeSave(file: string, save: Save, label = file): void {
  writeOrRefuse(file, saveText(save), label);
}
