import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { isInside, readText } from '../../store/files.ts'
import { parseJsonFile } from '../../store/json-file.ts'
import { plain } from '../../store/text.ts'

const MAX_DEPTH = 3
const MAX_FOLDERS = 5000
const NOT_APPS =
  /^(\..*|node_modules|vendor|dist|build|out|target|coverage|tmp|log|storage|public|venv|(__)?(fixtures?|tests?|mocks)(__)?|e2e|templates?)$/i

const table = z.record(z.string(), z.unknown()).catch({})
const manifestSchema = z.object({
  name: z.string().catch(''),
  packageManager: z.string().catch(''),
  scripts: table,
  dependencies: table,
  devDependencies: table,
})

export type Manifest = z.infer<typeof manifestSchema>

/** A file's text, or nothing where it cannot be read: these files only give hints. */
export function hintText(path: string): string {
  try {
    return plain(readText(path) ?? '')
  } catch {
    return ''
  }
}

/** Throws where the file is there but damaged. */
export function readManifest(dir: string): Manifest | undefined {
  const text = readText(join(dir, 'package.json'))
  return text === undefined ? undefined : parseJsonFile(plain(text), manifestSchema)
}

export function manifestOf(dir: string): Manifest | undefined {
  try {
    return readManifest(dir)
  } catch {
    return undefined
  }
}

export function configFile(dir: string, stem: string): string | undefined {
  return ['ts', 'js', 'mjs', 'mts', 'cjs', 'cts']
    .map((extension) => `${stem}.${extension}`)
    .find((name) => existsSync(join(dir, name)))
}

function subfolders(dir: string): string[] {
  try {
    return readdirSync(dir, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !NOT_APPS.test(entry.name))
      .map(({ name }) => join(dir, name))
  } catch {
    return []
  }
}

/** The folders below `root` that could hold an app, the shallowest first. */
export function foldersBelow(root: string): string[] {
  const levels = [[root]]
  while (levels.length <= MAX_DEPTH) levels.push(levels.at(-1)!.flatMap(subfolders).slice(0, MAX_FOLDERS))
  return levels.slice(1).flat()
}

const LOCKFILES = [
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['package-lock.json', 'npm'],
  ['pnpm-workspace.yaml', 'pnpm'],
] as const

/** The package manager that the folder names, or else the nearest one above it in the project. */
export function packageManager(root: string, dir: string): string {
  const named = /^(npm|pnpm|yarn|bun)@/.exec(manifestOf(dir)?.packageManager ?? '')?.[1]
  const found = named ?? LOCKFILES.find(([file]) => existsSync(join(dir, file)))?.[1]
  return found ?? (dir !== root && isInside(root, dir) ? packageManager(root, dirname(dir)) : 'npm')
}
