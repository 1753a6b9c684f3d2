import { expose } from 'comlink';
import { parentEndpoint } from '../../platform/node/endpoint.ts';
import { Arena } from './arena.ts';

expose(new Arena(), parentEndpoint());
