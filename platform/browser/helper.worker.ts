import { serveHelper } from '../../lib/engine/helper.ts';

serveHelper(globalThis);
