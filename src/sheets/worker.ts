import { parentPort, workerData } from 'node:worker_threads';
import { refused } from '../rules/refusal.ts';
import { readSheet } from './read.ts';

const sheet = readSheet(workerData);
parentPort?.postMessage(refused(sheet) ? sheet.reason : sheet);
