import { serveHelper } from '../../lib/engine/helper.ts';
import { parentEndpoint } from './endpoint.ts';

serveHelper(parentEndpoint());
