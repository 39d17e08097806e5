// The login of the releases after DSH 0.2.2.
const COOKIE = 'dsh-auth=signed'

export const inject = ['connection', 'webServer']

export function apply(ctx) {
  ctx.connection.admit = ({ headers }) =>
    headers.cookie === COOKIE ? { peer: { principal: { kind: 'owner' } } } : { rejection: 401 }
  ctx.on('webserver/entry-url', (address, entries) =>
    entries.push({ label: 'dsh web', url: `${address}?token=launch`, open: true }),
  )
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'exact',
      path: '/',
      async handler({ url, headers }, response) {
        if (url === '/?token=launch') {
          const cookie = `${COOKIE}; Path=/; HttpOnly; SameSite=Strict`
          return response.writeHead(303, { location: './', 'set-cookie': cookie }).end()
        }
        if (headers.cookie !== COOKIE) return response.writeHead(401).end()
        const page = await fetch(`http://127.0.0.1:${ctx.webServer.port}/index.html`)
        response.writeHead(200, { 'content-type': 'text/html' }).end(await page.text())
      },
    }),
  )
}
