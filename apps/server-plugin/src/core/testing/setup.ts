import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import type { Person } from '../actor.ts'
import { configSchema } from '../config.ts'
import type { Host } from '../host.ts'
import { findDamaged } from '../store/damage/records.ts'
import { notedDamage } from '../store/damage/set-aside.ts'
import { writeAtomic } from '../store/files.ts'
import { LEDGER_FILE } from '../store/home.ts'
import { openDatabase } from '../store/sqlite.ts'
import { openWorkbench } from '../workbench.ts'

export const PERSON: Person = { kind: 'person', id: 'browser', name: 'Browser' }

export function tempDir(): string {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), 'workbench-')))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

/** A Git repository with one commit. */
export function tempRepo(files: Record<string, string> = { 'src/a.js': 'one\n' }) {
  const root = tempDir()
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  const write = (path: string, text: string | Uint8Array) => writeAtomic(join(root, path), text)
  const commit = () => (
    git('add', '--all'),
    git('commit', '--allow-empty', '--message', 'Change'),
    git('rev-parse', 'HEAD')
  )
  git('init', '--initial-branch=main')
  for (const [path, text] of Object.entries(files)) write(path, text)
  return { root, git, write, commit, first: commit() }
}

/** A rule that is too strict would throw sound records away, which no other test might notice. */
export function expectNoDamage(home: string): void {
  using db = openDatabase(join(home, LEDGER_FILE), { readOnly: true })
  expect([...notedDamage(home), ...findDamaged(db, 'values'), ...findDamaged(db, 'references')]).toEqual([])
}

/** The core with no DSH: commands run unconfined, and wake-ups are collected. */
export function testWorkbench(home = tempDir(), now = () => new Date()) {
  const woken: { sessionId: string; id: string; text: string }[] = []
  const host = {
    now,
    workspaces: () => [],
    agents: {
      isLive: () => false,
      isRunning: () => false,
      wake: async (sessionId, message) => void woken.push({ sessionId, ...message }),
    },
    shell: {
      async run({ command, cwd }) {
        const { status, stdout, stderr } = spawnSync(command as string, {
          cwd,
          shell: true,
          encoding: 'utf8',
        })
        return { exitCode: status, output: stdout + stderr }
      },
    },
  } as Host
  const workbench = openWorkbench(home, host, configSchema.parse({}))
  let closing: Promise<void> | undefined
  const close = () => (closing ??= workbench.close())
  onTestFinished(() => close().then(() => expectNoDamage(home)))
  return { ...workbench, close, home, woken }
}
