import { startBot } from '../../src/discord/bot.ts';
import { serve } from './serve.ts';

await serve(startBot);
