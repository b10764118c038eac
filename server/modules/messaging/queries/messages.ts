import { loaderById } from '#platform/database/loaders.ts';
import { Message } from '../entities/message.ts';

export const loadMessage = loaderById(Message);
