import { spawn } from 'node:child_process'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { ShellRequest, ShellResult } from '../../core/host.ts'
import { withoutTerminalCodes } from '../../core/store/text.ts'
import { need } from '../services.ts'
import type { TetherOrder } from '../tether.ts'
import { liveAgent } from './agents.ts'

const KEPT_HEAD_CHARS = 200_000
const KEPT_TAIL_CHARS = 800_000

function argvOf(command: ShellRequest['command']): string[] {
  if (Array.isArray(command)) return command
  if (process.platform === 'win32')
    return ['pwsh', '-NoLogo', '-NoProfile', '-NonInteractive', '-Command', command]
  // Without pipefail, `npm test | tail` would pass whatever the tests do.
  return ['bash', '-o', 'pipefail', '-c', command]
}

// DSH's own shell service would stop a test suite at 600 seconds, so the argv is confined here instead.
async function confined(
  ctx: Context,
  argv: string[],
  { sandbox, sessionId, workspace }: ShellRequest,
): Promise<string[]> {
  if (sandbox === 'none') return argv
  const session = sandbox === 'session' && sessionId ? (await liveAgent(ctx, sessionId)).session : undefined
  const policy = need(ctx, 'sandboxPolicy').resolve(
    sandbox === 'session' ? session && { session } : { mode: sandbox },
  )
  const { mode } = policy
  if (mode === 'danger-full-access') return argv
  // From DSH 0.1.6 on, the answer is a promise.
  return (await need(ctx, 'sandbox').confine(argv, { ...policy, mode, workspaceRoot: workspace })).argv
}

/** The environment that DSH gives an agent's shell: without credentials, and without its own variables. */
function environment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !/KEY|PASSWORD|SECRET|TOKEN|^DSH_/i.test(name))
  return { ...Object.fromEntries(kept), NO_COLOR: '1', TERM: 'dumb', PAGER: 'cat', GIT_PAGER: 'cat' }
}

export async function runCommand(ctx: Context, distDir: string, request: ShellRequest): Promise<ShellResult> {
  const launcher = request.env ? [process.execPath, join(distDir, 'with-env.js')] : []
  const order: TetherOrder = {
    argv: await confined(ctx, [...launcher, ...argvOf(request.command)], request),
    cwd: request.cwd,
    input: request.input ?? '',
    keepInputOpen: request.keepInputOpen ?? false,
    split: request.onStdout !== undefined,
  }
  const { signal } = request
  if (signal.aborted) return { exitCode: null, output: '' }
  const tether = spawn(process.execPath, [join(distDir, 'tether.js')], {
    env: { ...environment(), WORKBENCH_COMMAND_ENV: request.env && JSON.stringify(request.env) },
    windowsHide: true,
  })
  const stop = (): void => void tether.stdin.end()
  tether.stdin.on('error', () => undefined).write(`${JSON.stringify(order)}\n`)
  signal.addEventListener('abort', stop)

  let [head, tail, dropped] = ['', '', 0]
  const take = (text: string): void => {
    request.onOutput?.(text)
    const room = KEPT_HEAD_CHARS - head.length
    head += text.slice(0, room)
    tail += text.slice(room)
    if (tail.length > 2 * KEPT_TAIL_CHARS)
      [tail, dropped] = [tail.slice(-KEPT_TAIL_CHARS), dropped + tail.length - KEPT_TAIL_CHARS]
  }
  tether.stdout.setEncoding('utf8').on('data', take)
  if (request.onStdout) tether.stdout.on('data', request.onStdout)
  tether.stderr.setEncoding('utf8').on('data', take)
  const exitCode = await new Promise<number | null>((resolve, reject) => {
    tether.on('error', reject).on('close', resolve)
    // A process that left the group could hold the pipes open for ever.
    tether.on('exit', (code) => setTimeout(() => resolve(code), 1000).unref())
  })
  signal.removeEventListener('abort', stop)
  tether.stdout.destroy()
  tether.stderr.destroy()
  const gap = dropped > 0 ? `\n… ${dropped} characters left out …\n` : ''
  return { exitCode: signal.aborted ? null : exitCode, output: withoutTerminalCodes(head + gap + tail) }
}
