import { adviceIn } from '../shared/coaching';
import { speakAsParent } from './language';
import { serve } from './threads';

speakAsParent();
export const coachTasks = serve({ advice: adviceIn });
