import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'

const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript' }
const POLICY = process.env.POLICY ?? "default-src 'self'"

const server = createServer(async (request, response) => {
  const name = request.url.slice(1) || 'index.html'
  const body = /^\w+\.\w+$/.test(name) && (await readFile(name).catch(() => undefined))
  if (!body) return response.writeHead(404).end()
  response
    .writeHead(200, { 'content-type': TYPES[name.split('.')[1]], 'content-security-policy': POLICY })
    .end(body)
})
server.listen(0, '127.0.0.1', () => console.log(`Local: http://127.0.0.1:${server.address().port}/`))
