import { createServer } from 'node:http';
import sirv from 'sirv';
import { listen, type RunningServer } from '../server/listen.ts';

const SUB_PATH = '/some/sub-path/';

/** Serves a folder as the plainest host would: under a sub-path, with no isolation headers. */
export async function serveStatically(root: string): Promise<RunningServer> {
  const files = sirv(root);
  const server = createServer((request, response) => {
    if (request.url?.startsWith(SUB_PATH)) {
      request.url = request.url.slice(SUB_PATH.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  const running = await listen(server, { port: 0 });
  return { ...running, url: new URL(SUB_PATH, running.url).href };
}
