import { once } from 'node:events'
import { createServer, type OutgoingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { gzipSync } from 'node:zlib'
import { expect, test } from '../../harness/index.ts'
import { anchorScript, PROBE_PATH, proxyWithAnchors } from '../../harness/served-app.ts'

async function servePage(html: string, headers: OutgoingHttpHeaders = {}) {
  const app = createServer((_request, response) => {
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(html)
  }).listen(0, '127.0.0.1')
  await once(app, 'listening')
  const proxy = await proxyWithAnchors(`http://127.0.0.1:${(app.address() as AddressInfo).port}`)
  return { url: proxy.url, [Symbol.asyncDispose]: () => proxy.close().then(() => void app.close()) }
}

const STRICT = "default-src 'none'; script-src 'nonce-own' 'strict-dynamic'"
const HEAD =
  '<title>Shop</title><script nonce="own">window.own = true</script><script>window.stray = true</script>'

for (const [where, meta, headers] of [
  ['header', '', { 'content-security-policy': STRICT }],
  ['meta tag', `<meta http-equiv="Content-Security-Policy" content="${STRICT}">`, {}],
] as const) {
  test(`a strict policy in a ${where} lets the overlay in, and nothing else`, async ({ page }) => {
    await using app = await servePage(`<!doctype html><html><head>${meta}${HEAD}</head><body>Hello`, headers)
    await page.goto(app.url)
    await page.reload()
    const seen = await page.evaluate(async (path) => {
      const reaches = (url: string) =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        )
      return {
        ran: ['anchors', 'own', 'stray'].filter((name) => name in window),
        scripts: document.scripts.length,
        reached: [await reaches(path), await reaches('/data')],
      }
    }, PROBE_PATH)
    expect(seen).toEqual({ ran: ['anchors', 'own'], scripts: 2, reached: [true, false] })
  })
}

test('every selector finds its element again, through shadow roots and frames', async ({ page }) => {
  const shadow =
    '<template shadowrootmode="open"><p>a</p><div><p>b</p><x-in><template shadowrootmode="open"><b>c</b></template></x-in></div></template>'
  await using app = await servePage(`<!doctype html><body style="margin:0">
    <iframe style="margin:40px;border:5px solid" srcdoc='<body style="margin:10px"><button>In frame</button><x-a>${shadow}</x-a>'></iframe>
    <x-a>${shadow}</x-a><x-a>${shadow}</x-a><i id="twice"></i><i id="twice"></i><i id="1 a" class="w-1/2 md:flex"></i>
    <a><svg><linearGradient/><path/><path/></svg>Home</a><form><input id="who" name="id" value="secret"><textarea>secret</textarea>
    <div contenteditable>secret</div><label for="who">姓名</label></form>`)
  await page.goto(`${app.url}shop?key=secret#token=secret`)
  const all = await page.evaluate(() => {
    const { anchorOf } = Reflect.get(window, 'anchors')
    const inside = (holder: Element) => holder.shadowRoot ?? (holder as HTMLIFrameElement).contentDocument
    const elementOf = (selector: string) =>
      selector
        .split(' >>> ')
        .reduce<Element | null>(
          (holder, part) => (holder ? inside(holder)! : document).querySelector(part),
          null,
        )
    const within = (tree?: ParentNode | null): Element[] =>
      [...(tree?.querySelectorAll('*') ?? [])].flatMap((each) => [each, ...within(inside(each))])
    return Promise.all(
      within(document).map(async (element) => {
        const anchor = await anchorOf(element)
        return { ...anchor, isFound: elementOf(anchor.selector) === element }
      }),
    )
  })
  expect(all.filter(({ isFound }) => !isFound)).toEqual([])
  expect(all.map(({ selector }) => selector)).toContain('iframe >>> x-a >>> x-in >>> b')
  expect(all.find(({ tag }) => tag === 'button')).toMatchObject({
    route: '/shop',
    text: 'In frame',
    rect: { x: 55 },
  })
  const texts = ['form', 'input', 'path'].map((name) => all.find(({ tag }) => tag === name).text)
  expect(texts).toEqual(['姓名', '姓名', 'Home'])
  expect(JSON.stringify(all)).not.toContain('secret')
})

test('the anchor code is at most 4 KB gzipped', async () => {
  expect(gzipSync(await anchorScript()).length).toBeLessThanOrEqual(4096)
})
