// A host's bot has read its settings, and holds that code too.
import '../../src/host/run-bot.ts';
import { startBot } from '../../src/discord/bot.ts';
import { serve } from './serve.ts';

await serve(startBot);
