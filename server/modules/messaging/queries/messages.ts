import { loaderById } from '../../../platform/loaders.ts';
import { Message } from '../entities/message.ts';

export const loadMessage = loaderById(Message);
