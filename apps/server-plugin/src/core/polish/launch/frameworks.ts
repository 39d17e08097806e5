import { existsSync } from 'node:fs'
import { delimiter, join, posix, relative } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { LaunchCandidate, LaunchDetection } from '@workbench/shared/polish-launch'
import { toPosix } from '../../store/files.ts'
import { type Inspection, inspectCommand } from './inspect.ts'
import { asPort, portInEnvFiles } from './ports.ts'
import {
  configFile,
  foldersBelow,
  hintText,
  type Manifest,
  packageManager,
  readManifest,
} from './project-files.ts'
import { argvOfLine, takeAssignments } from './shell-words.ts'

interface Framework {
  name: string
  config: string
  package: string
  /** Starts it where no script does. */
  command: string[]
}

/** Vite comes last, since most of the others are built on it. */
const FRAMEWORKS: Framework[] = [
  { name: 'Next', config: 'next.config', package: 'next', command: ['next', 'dev'] },
  { name: 'Nuxt', config: 'nuxt.config', package: 'nuxt', command: ['nuxt', 'dev'] },
  { name: 'Astro', config: 'astro.config', package: 'astro', command: ['astro', 'dev'] },
  { name: 'Remix', config: 'remix.config', package: '@remix-run/dev', command: ['remix', 'dev'] },
  {
    name: 'React Router',
    config: 'react-router.config',
    package: '@react-router/dev',
    command: ['react-router', 'dev'],
  },
  { name: 'SvelteKit', config: 'svelte.config', package: '@sveltejs/kit', command: ['vite', 'dev'] },
  { name: 'Vite', config: 'vite.config', package: 'vite', command: ['vite'] },
]

const SCRIPT_ORDER = ['dev', 'develop', 'serve', 'start']
const EXEC: Record<string, string[]> = { npm: ['npx'], pnpm: ['pnpm', 'exec'], yarn: ['yarn'], bun: ['bunx'] }

/** A folder of the project, and the way to describe a server found in it. */
interface Folder {
  root: string
  dir: string
  offer(name: string, file: string, argv: string[], port?: number, env?: Record<string, string>): void
  passOver(file: string, reason: string): void
}

function isInstalled(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((dir) => existsSync(join(dir, program)))
}

function webProcess(dir: string, file: string): string | undefined {
  return /^web:[ \t]*(\S.*)$/m.exec(hintText(join(dir, file)))?.[1]?.trim()
}

function findRails({ root, dir, offer }: Folder): boolean {
  const script = ['bin/dev', 'bin/rails'].find((file) => existsSync(join(dir, file)))
  if (!script || !existsSync(join(dir, 'Gemfile'))) return false
  const port =
    inspectCommand(root, dir, argvOfLine(webProcess(dir, 'Procfile.dev') ?? 'true')).port ??
    asPort(/^[ \t]*port\b\D{0,200}(\d+)/m.exec(hintText(join(dir, 'config/puma.rb')))?.[1]) ??
    portInEnvFiles(dir)
  offer('Rails', script, script === 'bin/dev' ? [script] : [script, 'server'], port ?? 3000)
  return true
}

function findProcfile({ root, dir, offer, passOver }: Folder): void {
  const file = ['Procfile.dev', 'Procfile'].find((name) => existsSync(join(dir, name)))
  if (!file) return
  const line = webProcess(dir, file) ?? ''
  const alone = takeAssignments(argvOfLine(line))
  if (!line || alone.argv.length === 0) return passOver(file, 'It has no "web" process.')
  const port = inspectCommand(root, dir, argvOfLine(line)).port ?? portInEnvFiles(dir) ?? 3000
  const runner = ['overmind', 'foreman'].find(isInstalled)
  const env = { PORT: String(port) }
  if (runner) offer('Procfile', file, [runner, 'start', '-f', file], port, env)
  else offer('Procfile (web process only)', file, alone.argv, port, { ...env, ...alone.env })
}

/** The script that starts the app. One that ends in a known tool beats one that only has the right name. */
function devScript({ root, dir }: Folder, manifest: Manifest): (Inspection & { script: string }) | undefined {
  const names = Object.keys(manifest.scripts)
  const serving = [
    ...SCRIPT_ORDER.filter((name) => names.includes(name)),
    ...names.filter((name) => /^(dev|start|serve)[:_-]|:dev$/.test(name)),
  ]
    .map((script) => ({ script, ...inspectCommand(root, dir, ['npm', 'run', script]) }))
    .filter(({ purpose }) => purpose === 'app')
  // A custom `dev` script is there for a reason, and `start` beside it serves the production build.
  return serving.find(({ script, certain }) => script === 'dev' || certain) ?? serving[0]
}

function findFramework(folder: Folder, manifest: Manifest | undefined): void {
  const { root, dir, offer, passOver } = folder
  const uses = (name: string): boolean =>
    manifest !== undefined && (name in manifest.dependencies || name in manifest.devDependencies)
  // Plain Svelte has a svelte.config too, and a library may depend on a framework without being an app.
  const framework = FRAMEWORKS.find(({ config, package: name }) => uses(name) || configFile(dir, config))
  const config = framework && configFile(dir, framework.config)
  const name =
    framework?.name === 'SvelteKit' && manifest && !uses(framework.package) ? 'Svelte' : framework?.name
  const source = config ?? 'package.json'
  const script = manifest && devScript(folder, manifest)
  if (uses('electron') && (framework || script))
    return passOver(source, 'It is an Electron app, not a web page.')
  const manager = packageManager(root, dir)
  const hasPage = framework?.name !== 'Vite' || existsSync(join(dir, 'index.html'))
  const direct = framework && inspectCommand(root, dir, framework.command)
  if (script && (script.certain ? script.dir === dir : config && hasPage)) {
    const port = script.port ?? script.usualPort ?? direct?.usualPort
    offer(name ?? (manifest.name || 'App'), source, [manager, 'run', script.script], port)
  } else if (config && hasPage && (!manifest || uses(framework.package)))
    offer(name!, source, [...EXEC[manager]!, ...framework.command], direct?.usualPort)
  else if (config) passOver(source, 'No script starts a dev server here. It may be a library.')
}

function detectIn(root: string, dir: string, result: LaunchDetection): void {
  const cwd = toPosix(relative(root, dir)) || '.'
  const folder: Folder = {
    root,
    dir,
    offer(kind, file, argv, port, env = {}) {
      const name = cwd === '.' ? kind : `${kind} in ${cwd}`
      result.candidates.push({ name, argv, cwd, env, port: port ?? null, source: posix.join(cwd, file) })
    },
    passOver: (file, reason) => void result.passedOver.push({ source: posix.join(cwd, file), reason }),
  }
  if (findRails(folder)) return
  try {
    findFramework(folder, readManifest(dir))
  } catch (error) {
    folder.passOver('package.json', `It cannot be read: ${messageOf(error)}`)
  }
  findProcfile(folder)
}

/** The last resort: a `dev` script at the root that runs nothing known, such as a server of the project's own. */
function ownDevScript(root: string): LaunchCandidate[] {
  const found = inspectCommand(root, '.', ['npm', 'run', 'dev'])
  if (found.purpose !== 'app' || !/"dev"\s*:/.test(hintText(join(root, 'package.json')))) return []
  const argv = [packageManager(root, root), 'run', 'dev']
  return [
    { name: 'The dev script', argv, cwd: '.', env: {}, port: found.port ?? null, source: 'package.json' },
  ]
}

/** Finds apps by their frameworks' files: at the root, or else in the folders of a monorepo. */
export function detectFrameworks(root: string): LaunchDetection {
  const result: LaunchDetection = { candidates: [], passedOver: [] }
  detectIn(root, root, result)
  // A Procfile at the root is often the API's, with the pages in a folder below.
  if (result.candidates.every(({ source }) => source.startsWith('Procfile')))
    for (const dir of foldersBelow(root)) detectIn(root, dir, result)
  if (result.candidates.length + result.passedOver.length === 0) result.candidates.push(...ownDevScript(root))
  return result
}
