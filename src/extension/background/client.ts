import { send } from '../messages.ts';
import { remote } from '../rpc.ts';
import type { BackgroundApi } from './api.ts';

export const background = remote<BackgroundApi>((call) => send('background', call));
