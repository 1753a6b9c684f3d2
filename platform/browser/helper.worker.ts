import type { Endpoint } from 'comlink';
import { serveHelper } from '../../lib/engine/helper.ts';

declare const self: Endpoint;

serveHelper(self);
