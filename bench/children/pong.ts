import { serve } from './serve.ts';
import { stockBot } from './stock.ts';

await serve(stockBot('ping', () => 'pong'));
