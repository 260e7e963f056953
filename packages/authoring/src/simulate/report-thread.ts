// Writes a report as a file. A page of many plots takes long enough to hold up a server's players.
import { parentPort, workerData } from 'node:worker_threads';
import { FORMATS, type FormatName } from './formats.js';

parentPort?.postMessage(await FORMATS[workerData.format as FormatName].write(workerData.report));
