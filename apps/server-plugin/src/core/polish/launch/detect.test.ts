import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { writeAtomic } from '../../store/files.ts'
import { tempDir } from '../../testing/setup.ts'
import { commandLine, detectLaunch, saveLaunch } from './index.ts'
import { commandsOf } from './shell-words.ts'

const CLAUDE = '.claude/launch.json'
const VSCODE = '.vscode/launch.json'

function project(files: Record<string, unknown>) {
  const root = tempDir()
  for (const [path, content] of Object.entries(files))
    writeAtomic(join(root, path), typeof content === 'string' ? content : JSON.stringify(content))
  return root
}

const entries = (...configurations: object[]) => ({ configurations })
const run = (line: string, rest: object = {}) => {
  const [runtimeExecutable, ...runtimeArgs] = line.split(' ')
  return { runtimeExecutable, runtimeArgs, ...rest }
}
const debug = (rest: object) => ({ name: 'Launch', type: 'node', request: 'launch', ...rest })
const terminal = (command: string, rest: object = {}) => debug({ type: 'node-terminal', command, ...rest })
const found = (files: Record<string, unknown>) =>
  detectLaunch(project(files)).candidates.map((each) => `${commandLine(each)} @${each.port}`)

describe("an editor's entry", () => {
  test.each([
    [terminal('PORT=4000 yarn start'), 'PORT=4000 yarn start @4000'],
    [terminal('vite --mode test'), 'vite --mode test @5173'],
    [terminal('npx serve test -l 4500'), 'npx serve test -l 4500 @4500'],
    [terminal('npm run dev -- --inspect'), 'npm run dev @null'],
    [terminal('cd site && npx astro dev'), "sh -c 'cd site && npx astro dev' @4321"],
    [terminal('npm run debug', { name: 'Nuxt: server' }), 'npm run debug @null'],
    [debug(run('npm run-script dev', { port: 9229 })), 'npm run-script dev @null'],
    [
      debug(run('npx vite --port=4100', { env: { NODE_OPTIONS: '--inspect-brk', A: 1, B: null } })),
      'A=1 npx vite --port=4100 @4100',
    ],
    [
      debug({ program: '${workspaceRoot}\\node_modules\\nuxt\\bin\\nuxt.mjs', args: ['dev'] }),
      'node node_modules/nuxt/bin/nuxt.mjs dev @3000',
    ],
    [
      debug({
        runtimeExecutable: '${workspaceFolder}/node_modules/.bin/next',
        cwd: '${workspaceFolder}/apps/shop',
      }),
      'cd apps/shop && ../../node_modules/.bin/next @3000',
    ],
    [
      debug({ program: 'app.js', serverReadyAction: { uriFormat: 'http://localhost:8200/' } }),
      'node app.js @8200',
    ],
    [
      debug({ type: 'debugpy', program: '${workspaceFolder}/manage.py', args: ['runserver', '0:8100'] }),
      'python3 manage.py runserver 0:8100 @8100',
    ],
    [
      debug({ type: 'chrome', url: 'http://localhost:4200/', preLaunchTask: 'npm: start' }),
      'npm run start @4200',
    ],
    [terminal('echo no', { linux: { command: 'vite' }, osx: { command: 'vite' } }), 'vite @5173'],
  ])('%j is a dev server', (entry, expected) => {
    expect(found({ [VSCODE]: entries(entry) })).toEqual([expected])
  })

  test.each([
    [debug({ request: 'attach', port: 9229 }), /attaches a debugger/],
    [debug({ type: 'msedge', url: 'http://localhost:8080' }), /only opens a browser/],
    [debug({ program: '${workspaceFolder}/node_modules/vitest/vitest.mjs', args: ['run'] }), /runs tests/],
    [debug(run('pnpm --filter web test:unit')), /runs tests/],
    [debug(run('react-scripts test')), /runs tests/],
    [debug(run('electron-vite dev')), /Electron/],
    [terminal('npm run dev', { name: 'Electron: main' }), /Electron/],
    [terminal('npx next build'), /serves nothing/],
    [debug(run('pnpm --filter @shop/api dev')), /API/],
    [terminal('npm run dev', { cwd: 'server' }), /API/],
    [debug({ program: 'scripts/seed.js' }), /Nothing shows/],
    [debug({ program: '${file}' }), /only the editor/],
    [debug({ type: 'go', program: '.' }), /go debugger/],
    [debug({ type: 'extensionHost' }), /extension/],
    [terminal('npm run dev', { cwd: '../other' }), /outside the project/],
  ])('%j is passed over', (entry, reason) => {
    const { candidates, passedOver } = detectLaunch(project({ [VSCODE]: entries(entry) }))
    expect(candidates).toEqual([])
    expect(passedOver).toMatchObject([{ source: VSCODE, reason: expect.stringMatching(reason) }])
  })

  test('is judged by the text of its script where the project has one', () => {
    const files = { [VSCODE]: entries(terminal('npm start'), terminal('npm run go')) }
    const scripts = {
      start: 'tsc && electron .',
      go: 'concurrently "npm:api" "npm:ui"',
      api: 'node api.js',
      ui: 'cross-env A=b vite --port 5200',
    }
    expect(found({ ...files, 'package.json': { scripts } })).toEqual(['npm run go @5200'])
  })

  test('counts once beside its twin, and takes the port that the browser opens', () => {
    const browser = debug({ type: 'chrome', url: 'http://localhost:3100' })
    expect(found({ [VSCODE]: entries(terminal('npm run dev'), browser, terminal('npm run dev')) })).toEqual([
      'npm run dev @3100',
    ])
  })

  test('runs the task of a browser entry', () => {
    const tasks = [
      { label: 'up', type: 'shell', command: 'pnpm dev', options: { cwd: '${workspaceFolder}/ui' } },
    ]
    const browser = debug({ type: 'chrome', url: 'http://localhost:5180', preLaunchTask: 'up' })
    expect(found({ [VSCODE]: entries(browser), '.vscode/tasks.json': { tasks } })).toEqual([
      'cd ui && pnpm dev @5180',
    ])
  })

  test("cannot copy the host's secrets", () => {
    vi.stubEnv('DEEPSEEK_API_KEY', 'sk-secret')
    const entry = terminal('vite', { env: { COPY: '${env:DEEPSEEK_API_KEY}' } })
    expect(found({ [VSCODE]: entries(entry) })).toEqual(['vite @5173'])
    vi.unstubAllEnvs()
  })
})

describe('launch files', () => {
  const web = run('npm run dev', { name: '商店', port: '3000' })

  test('an API is offered only where there is nothing better', () => {
    const api = run('uv run uvicorn main:app', { name: 'main', port: 8000 })
    expect(found({ [CLAUDE]: entries(api, web) })).toEqual(['npm run dev @3000'])
    expect(found({ [CLAUDE]: entries(api) })).toEqual(['uv run uvicorn main:app @8000'])
  })

  test('a damaged file, or one with no server, gives way to the next', () => {
    const root = project({
      '.dsh/launch.json': '{\n"configurations": [\n{"name": "a" "port": 1}]}',
      [CLAUDE]: entries(run('npx vitest --ui', { name: 'ui', port: 51_204 })),
      [VSCODE]: entries(terminal('vite')),
    })
    expect(detectLaunch(root)).toMatchObject({
      candidates: [{ source: VSCODE }],
      passedOver: [{ reason: expect.stringContaining('line 3') }, { reason: 'It runs tests.' }],
    })
  })

  test('a BOM, CRLF, comments and trailing commas change nothing', () => {
    const text = `\uFEFF{\r\n// 开发\r\n"configurations": [${JSON.stringify(web)},],\r\n}`
    expect(found({ [CLAUDE]: text })).toEqual(['npm run dev @3000'])
  })

  test("a folder on a teammate's machine is found here, and a link out is refused", () => {
    const root = project({
      [CLAUDE]: entries({ ...web, cwd: 'C:\\Users\\li\\shop\\ui' }, { ...web, cwd: 'out' }),
    })
    mkdirSync(join(root, 'ui'))
    symlinkSync(tempDir(), join(root, 'out'))
    expect(detectLaunch(root).candidates.map(({ cwd }) => cwd)).toEqual(['ui'])
  })

  test('scripts that call each other come to an end', () => {
    const scripts = { dev: 'npm run dev && npm run dev && npm run dev' }
    expect(found({ [CLAUDE]: entries(web), 'package.json': { scripts } })).toEqual(['npm run dev @3000'])
  })

  test('any entry gives a candidate inside the project or a reason', async () => {
    const root = tempDir()
    const word = fc.constantFrom(
      'npm',
      'run',
      'dev',
      '-c',
      'sh',
      '--',
      'cd',
      '..',
      '${workspaceFolder}',
      '${',
      '"',
      '&&',
      '--prefix',
      '',
      'A=b',
      '-p',
    )
    const value = fc.oneof(
      word,
      fc.array(word),
      fc.array(word).map((words) => words.join(' ')),
      fc.jsonValue({ maxDepth: 1 }),
    )
    const field = fc.constantFrom(
      'runtimeExecutable',
      'runtimeArgs',
      'command',
      'program',
      'args',
      'cwd',
      'env',
      'port',
      'linux',
    )
    await fc.assert(
      fc.property(fc.dictionary(field, value), (entry) => {
        writeAtomic(join(root, CLAUDE), JSON.stringify(entries(entry)))
        const { candidates, passedOver } = detectLaunch(root)
        expect(candidates.length + passedOver.length).toBe(1)
        for (const { cwd } of candidates) expect(cwd).not.toMatch(/^(\.\.(\/|$)|\/)/)
        for (const { reason } of passedOver) expect(reason).toMatch(/^(It|Nothing) /)
      }),
      { seed: 5, numRuns: 300 },
    )
  })

  test('a shell reads the shown line as the same argv', async () => {
    await fc.assert(
      fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), (argv) => {
        expect(commandsOf(commandLine({ argv, cwd: '.', env: {} }))).toEqual([argv])
      }),
      { seed: 5 },
    )
  })
})

describe('frameworks', () => {
  const app = (dev: string, ...packages: string[]) => ({
    scripts: { dev },
    dependencies: Object.fromEntries(packages.map((name) => [name, '*'])),
  })

  test.each([
    ['Next', { 'package.json': app('next dev -p 3005', 'next'), 'yarn.lock': '' }, 'yarn run dev @3005'],
    [
      'Nuxt',
      { 'package.json': app('nuxt dev'), 'nuxt.config.ts': 'export default { devServer: { port: 3300 } }' },
      'npm run dev @3300',
    ],
    [
      'Astro',
      { 'package.json': { ...app('astro dev', 'astro'), packageManager: 'pnpm@10.0.0' } },
      'pnpm run dev @4321',
    ],
    [
      'Remix',
      { 'package.json': app('remix vite:dev', '@remix-run/dev'), 'vite.config.ts': '', 'bun.lock': '' },
      'bun run dev @5173',
    ],
    [
      'SvelteKit',
      { 'package.json': app('vite dev', '@sveltejs/kit'), 'svelte.config.js': '', 'vite.config.ts': '' },
      'npm run dev @5173',
    ],
    [
      'Vite',
      {
        'package.json': app('vite'),
        'vite.config.js': '// port: 1111\nx({ preview: { port: 2222 }, server: { port: 5300 } })',
        '.env': 'PORT=4000',
      },
      'npm run dev @5300',
    ],
    ['Vite', { 'vite.config.js': '', 'index.html': '' }, 'npx vite @5173'],
    [
      'Rails',
      {
        Gemfile: '',
        'bin/dev': '',
        'Procfile.dev': 'web: bin/rails server -p 3200\r\ncss: x',
        'vite.config.js': '',
      },
      'bin/dev @3200',
    ],
    ['The dev script', { 'package.json': app('node server.js') }, 'npm run dev @null'],
  ])('%s', (name, files, expected) => {
    expect(found(files)).toEqual([expected])
    expect(detectLaunch(project(files)).candidates[0]!.name).toBe(name)
  })

  test('a Procfile runs whole where a runner is installed, else its web process', () => {
    const files = { Procfile: 'web: node web.js\nworker: node jobs.js' }
    vi.stubEnv('PATH', tempDir())
    expect(found(files)).toEqual(['PORT=3000 node web.js @3000'])
    vi.stubEnv('PATH', project({ foreman: '' }))
    expect(found(files)).toEqual(['PORT=3000 foreman start -f Procfile @3000'])
    vi.unstubAllEnvs()
  })

  test('a monorepo offers its apps, but no library, fixture, API or Electron app', () => {
    expect(
      found({
        'package.json': app('turbo dev', 'vite'),
        'pnpm-lock.yaml': '',
        'apps/admin/package.json': app('vite', 'vite'),
        'apps/api/package.json': app('tsx watch src/main.ts'),
        'apps/desktop/package.json': app('vite', 'vite', 'electron'),
        'apps/shop/package.json': app('next dev', 'next'),
        'packages/ui/package.json': app('vite build --watch', 'vite'),
        'packages/ui/vite.config.ts': '',
        'fixtures/a/package.json': app('vite', 'vite'),
      }),
    ).toEqual(['cd apps/admin && pnpm run dev @5173', 'cd apps/shop && pnpm run dev @3000'])
  })
})

describe('saving', () => {
  test('makes the answer the only candidate', () => {
    const root = project({
      [VSCODE]: entries(terminal('vite'), terminal('cd a && A=1 next', { env: { B: '2' }, envFile: '.env' })),
    })
    const chosen = detectLaunch(root).candidates[1]!
    saveLaunch(root, chosen)
    expect(detectLaunch(root).candidates).toEqual([{ ...chosen, source: '.dsh/launch.json' }])
  })

  test('keeps comments and other entries, and leaves a damaged file alone', () => {
    const list = JSON.stringify([run('vite', { name: 'a' }), run('next', { name: 'b', mine: true })])
    const root = project({ '.dsh/launch.json': `\uFEFF{ // ours\r\n "configurations": ${list} }` })
    const path = join(root, '.dsh/launch.json')
    const chosen = detectLaunch(root).candidates[1]!
    saveLaunch(root, chosen)
    expect(detectLaunch(root).candidates).toEqual([chosen])
    expect(readFileSync(path, 'utf8')).toMatch(/\/\/ ours[^]*"vite"[^]*"mine"/)
    writeAtomic(path, '{ oops')
    expect(() => saveLaunch(root, chosen)).toThrow(/Repair it first/)
    expect(readFileSync(path, 'utf8')).toBe('{ oops')
  })
})
