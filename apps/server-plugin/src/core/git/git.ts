import { execFile } from 'node:child_process'
import { devNull } from 'node:os'
import { WorkbenchError } from '@workbench/shared/errors'
import { DiskFull, hasRoom } from '../store/disk.ts'

interface GitOptions {
  input?: string
  env?: Record<string, string>
  /** Exit codes other than 0 that are answers rather than failures. */
  allow?: number[]
}

export type Git = (args: string[], options?: GitOptions) => Promise<string>

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024
/** Far above a first snapshot of a large repository. A named pipe or a lost mount would hold Git for ever. */
const TIME_LIMIT_MINUTES = 5

// An agent can write the repository's config and hooks, and the host's Git runs outside the sandbox.
const FIXED_CONFIG: [string, string][] = [
  ['core.hooksPath', devNull],
  ['core.fsmonitor', 'false'],
  ['core.quotePath', 'false'],
  ['core.trustctime', 'true'],
  ['core.checkStat', 'default'],
  ['core.ignoreStat', 'false'],
  ['core.splitIndex', 'false'],
  ['core.safecrlf', 'false'],
  ['diff.ignoreSubmodules', 'dirty'],
  ['submodule.recurse', 'false'],
  ['log.showSignature', 'false'],
  ['merge.verifySignatures', 'false'],
  ['protocol.allow', 'never'],
  ['gc.auto', '0'],
  ['maintenance.auto', 'false'],
]

const PROGRAM_KEYS = String.raw`^(filter\..*\.(clean|smudge|process|required)|merge\..*\.driver|gpg\.(.*\.)?(program|defaultkeycommand)|commit\.gpgsign|protocol\..*\.allow)$`

/** The value that switches a program key off. */
function inert(key: string): string {
  if (key.startsWith('protocol.')) return 'never'
  return /\.(required|gpgsign|driver)$/.test(key) ? 'false' : ''
}

function run(
  cwd: string,
  config: [string, string][],
  args: string[],
  options: GitOptions = {},
): Promise<string> {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name),
  )
  const env = {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(
      config.flatMap(([key, value], n) => [
        [`GIT_CONFIG_KEY_${n}`, key],
        [`GIT_CONFIG_VALUE_${n}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(config.length),
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
    ...options.env,
  }
  const overdue = new AbortController()
  const timer = setTimeout(() => overdue.abort(), TIME_LIMIT_MINUTES * 60_000).unref()
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      args,
      { cwd, env, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true, signal: overdue.signal },
      (error, stdout, stderr) => {
        clearTimeout(timer)
        if (!error || options.allow?.includes(Number(error.code))) return resolve(stdout)
        // Git often says only that it could not write.
        const { GIT_OBJECT_DIRECTORY: objects, GIT_DIR: gitDir } = options.env ?? {}
        const full = [objects, gitDir, cwd].find((folder) => folder && !hasRoom(folder))
        if (full && /writ|space|unable to|close|create/i.test(stderr)) return reject(new DiskFull(full))
        const causes: Record<string, string> = {
          ENOENT: `Git is not installed, or ${cwd} is gone.`,
          ABORT_ERR: `it was stopped at the time limit of ${TIME_LIMIT_MINUTES} minutes, in ${cwd}.`,
        }
        const cause = causes[String(error.code)] ?? (stderr.trim() || stdout.trim() || error.message)
        reject(
          new WorkbenchError(
            'refused',
            `git ${args.find((arg) => /^[a-z-]{3,}$/.test(arg))} failed: ${cause}`,
          ),
        )
      },
    )
    // Git may exit before it reads its input; the exit code tells why.
    child.stdin?.on('error', () => undefined).end(options.input)
  })
}

/**
 * Git for `cwd` with hooks off, and with every program that the repository's own config names put back to the
 * user's global value or switched off. Open it afresh for each operation, since that config can change.
 * `env` holds for every call, such as a GIT_DIR that a `.git` file in the folder must not override.
 */
export async function openGit(cwd: string, env: Record<string, string> = {}): Promise<Git> {
  const listed = splitNul(
    await run(cwd, [], ['config', '-z', '--show-scope', '--get-regexp', PROGRAM_KEYS], { allow: [1], env }),
  )
  const trusted = new Map<string, string>()
  const overridden = new Set<string>()
  for (let index = 0; index < listed.length; index += 2) {
    const [key = '', ...value] = listed[index + 1]!.split('\n')
    if (['system', 'global'].includes(listed[index]!)) trusted.set(key, value.join('\n'))
    else overridden.add(key)
  }
  const config = [
    ...FIXED_CONFIG,
    ...[...overridden].map((key): [string, string] => [key, trusted.get(key) ?? inert(key)]),
  ]
  return (args, options) => run(cwd, config, args, { ...options, env: { ...env, ...options?.env } })
}

/** Git takes no NUL in a message, and an agent's or a page's words may hold one. */
export function commitMessage(text: string): string {
  return `${text.replaceAll('\0', '').trimEnd()}\n`
}

export function splitNul(output: string): string[] {
  return output.split('\0').filter(Boolean)
}
