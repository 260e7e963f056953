import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';

/** A load balancer on loopback: each request goes to the next of `urls` that says it is ready. */
export async function startBalancer(urls: string[]) {
  let [ready, turn] = [urls, 0];
  const next = () => new URL(ready[turn++ % ready.length]);
  const isReady = (url) =>
    fetch(`${url}/api/ready`, { signal: AbortSignal.timeout(1000) }).then(
      (response) => response.text().then(() => response.ok),
      () => false,
    );
  const checks = setInterval(async () => {
    const answers = await Promise.all(urls.map((url) => isReady(url).catch(() => false)));
    ready = answers.includes(true) ? urls.filter((_, index) => answers[index]) : urls;
  }, 500);

  const sockets = new Set();
  const server = createServer((asked, answer) => {
    const { hostname, port } = next();
    const { url: path, method, headers } = asked;
    const onward = request({ hostname, port, path, method, headers }, (response) => {
      response.on('error', () => answer.destroy()).pipe(answer.writeHead(response.statusCode, response.headers));
    });
    asked.pipe(onward.on('error', () => answer.destroy()));
  });
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  server.on('upgrade', ({ url, headers }, socket) => {
    const { hostname, port } = next();
    const onward = connect({ host: hostname, port: Number(port), noDelay: true });
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.on('error', () => onward.destroy()).on('close', () => onward.destroy());
    socket.pipe(onward.on('error', () => socket.destroy())).pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      clearInterval(checks);
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
