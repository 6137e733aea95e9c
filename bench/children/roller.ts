import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { serve } from './serve.ts';
import { stockBot } from './stock.ts';

await serve(stockBot('roll', ({ options }) => new DiceRoll(options.getString('dice', true)).output));
