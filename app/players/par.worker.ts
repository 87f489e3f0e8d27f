import { serve } from '../workers/threads';
import { parOf } from './daily';

export const parTasks = serve({ par: (date: string) => parOf(date) });
