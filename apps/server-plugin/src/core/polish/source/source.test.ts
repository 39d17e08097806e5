import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import type { ElementAnchor } from '@workbench/shared/polish-anchor'
import { expect, onTestFinished, test } from 'vitest'
import { tempRepo } from '../../testing/setup.ts'
import { resolveSource } from './index.ts'

const BARE = { route: '/', selector: 'a', rect: { x: 0, y: 0, width: 1, height: 1 } }
const CARD =
  'export function Card() {\n  return (\n    <div className="card">\n      <div>Hi</div>\n    </div>\n  )\n}\n'

async function setup(files: Record<string, string>) {
  const { root } = tempRepo(files)
  const asked: string[] = []
  const app = createServer((request, response) => (asked.push(request.url!), response.end())).listen(
    0,
    '127.0.0.1',
  )
  await once(app, 'listening')
  onTestFinished(() => void app.close())
  const appUrl = `http://127.0.0.1:${(app.address() as AddressInfo).port}`
  return {
    root,
    asked,
    resolve: (anchor: Partial<ElementAnchor>) =>
      resolveSource({ root, appUrl, anchor: { ...BARE, ...anchor } }),
  }
}

test('a page can name only source files of the project', async () => {
  const { root, resolve } = await setup({ '.env': 'A=1', 'node_modules/a/b.js': '', 'src/a.js': '' })
  const outside = join(tempRepo().root, 'src/a.js')
  symlinkSync(outside, join(root, 'src/link.js'))
  for (const file of [
    outside.replace('src/a', 'src/b'),
    '../a.js',
    'src/link.js',
    '.env',
    'node_modules/a/b.js',
    'src',
    'a\0b',
  ])
    expect(await resolve({ origins: [{ file, line: 1 }] })).toBeUndefined()
})

test('a script is fetched from the dev server, whatever host the page names', async () => {
  const { resolve, asked } = await setup({})
  await resolve({
    origins: [{ file: 'https://elsewhere.test//other.test/a.js?t=1', line: 1, compiled: true }],
  })
  expect(asked).toEqual(['//other.test/a.js?t=1'])
})

test("a library's element goes to the component that uses it, in a monorepo's app", async () => {
  const { resolve } = await setup({ 'apps/web/package.json': '{}', 'apps/web/src/App.svelte': '' })
  const origins = [
    { file: 'node_modules/kit/Button.svelte', line: 2 },
    { file: 'src/App.svelte', line: 7 },
  ]
  expect(await resolve({ origins })).toEqual({ file: 'apps/web/src/App.svelte', line: 7, via: 'framework' })
})

test("a line that counts a plugin's header is corrected", async () => {
  const { resolve } = await setup({ 'Card.jsx': CARD })
  expect(await resolve({ origins: [{ file: 'Card.jsx', line: 23, column: 7, jsx: 'div' }] })).toMatchObject({
    line: 4,
    via: 'framework',
  })
})

test("a position that maps to nothing falls back on the component's outermost tag", async () => {
  const { resolve } = await setup({ 'Card.jsx': CARD })
  const origin = { file: 'http://localhost/chunk.js', line: 9, compiled: true, jsx: 'div', component: 'Card' }
  expect(await resolve({ origins: [origin] })).toMatchObject({ file: 'Card.jsx', line: 3, via: 'search' })
})

test('without a framework, text and marks find the line, and a tie finds nothing', async () => {
  const { resolve } = await setup({
    'views/home.html.erb':
      '<p>Buy now and save</p>\r\n<a\r\n  class="cta big">\r\n  Buy now\r\n</a>\r\n<h2>立即购买</h2>\r\n<b>Twice</b>',
    'views/other.html.erb': '<b>Twice</b>',
    'tests/home.test.js': 'click("Buy now")',
  })
  expect(await resolve({ tag: 'a', text: 'Buy now', marks: ['cta big'] })).toEqual({
    file: 'views/home.html.erb',
    line: 2,
    via: 'search',
  })
  expect(await resolve({ tag: 'h2', text: '立即购买' })).toMatchObject({ line: 6 })
  expect(await resolve({ tag: 'b', text: 'Twice' })).toBeUndefined()
})
