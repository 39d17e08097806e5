import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { execaSync } from 'execa'
import { isolatedEnv } from './environment.ts'
import { scratchDir } from './scratch.ts'

export const SAMPLES = join(import.meta.dirname, '..', 'samples')

/** A real Git repository on branch `main`, whose one commit holds a project from e2e/samples. */
export class Repo {
  readonly path: string

  constructor(sample = 'calculator', path = scratchDir(sample)) {
    this.path = path
    cpSync(join(SAMPLES, sample), this.path, {
      recursive: true,
      filter: (source) => basename(source) !== 'node_modules',
    })
    this.git('init', '--initial-branch=main')
    this.git('config', 'user.name', 'Sample repository')
    this.git('config', 'user.email', 'sample@example.com')
    this.commit('Start the project')
  }

  file(relativePath: string): string {
    return join(this.path, relativePath)
  }

  has(relativePath: string): boolean {
    return existsSync(this.file(relativePath))
  }

  read(relativePath: string): string {
    return readFileSync(this.file(relativePath), 'utf8')
  }

  write(relativePath: string, content: string | Uint8Array): void {
    mkdirSync(dirname(this.file(relativePath)), { recursive: true })
    writeFileSync(this.file(relativePath), content)
  }

  git(...args: string[]): string {
    return execaSync('git', args, { cwd: this.path, env: isolatedEnv(), extendEnv: false }).stdout
  }

  /** Commits every change and returns the commit's hash. */
  commit(message: string): string {
    this.git('add', '--all')
    this.git('commit', '--message', message)
    return this.git('rev-parse', 'HEAD')
  }
}
