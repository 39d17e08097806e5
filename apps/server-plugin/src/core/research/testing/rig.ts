import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { StartResearchInput } from '@workbench/shared/research-inputs'
import { onTestFinished } from 'vitest'
import { configSchema } from '../../config.ts'
import type { ChildOutcome, ChildTurn, Host, ShellRequest, ShellResult } from '../../host.ts'
import { writeAtomic } from '../../store/files.ts'
import { expectNoDamage, PERSON, tempDir, tempRepo } from '../../testing/setup.ts'
import { openWorkbench } from '../../workbench.ts'
import { controlResearch } from '../control.ts'
import { startResearch } from '../start.ts'
import { runDetail } from '../views.ts'

/** The files that a proposer writes, or how it behaves instead. */
export type Proposer = Record<string, string> | ((turn: ChildTurn<unknown>) => Promise<ChildOutcome<unknown>>)

export const untilAborted = (signal: AbortSignal) =>
  new Promise<void>((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve()),
  )

export const silent: Proposer = async () => ({ kind: 'silent', text: '' })
export const hanging: Proposer = ({ signal }) =>
  untilAborted(signal).then(() => ({ kind: 'ran-and-failed', reason: 'aborted' }))

const EVALUATOR = {
  id: 'sum',
  command: 'sum',
  metricName: 'cost',
  metricDirection: 'minimize',
  evaluatorFiles: ['eval.txt'],
  deterministic: true,
}
export const FILES = {
  'src/a.txt': '50\n\n\n\n\n30\n',
  'src/b.txt': '20\n',
  'eval.txt': 'frozen\n',
  'package.json': '{}',
  '.gitignore': 'data\n*.tmp\nnode_modules\n',
}

interface RigOptions {
  evaluator?: object
  research?: object
  home?: string
  /** Runs before each evaluator command, and may answer for it. */
  onCommand?(request: ShellRequest): Promise<ShellResult | void> | ShellResult | void
}

/** The core on real Git and SQLite. The metric is the sum of the numbers in src/a.txt and src/b.txt. */
export function rig(
  proposers: Proposer[],
  { evaluator, research: settings, home = join(tempDir(), 'home'), onCommand }: RigOptions = {},
  repo = tempRepo(FILES),
) {
  const seen = { briefs: [] as string[], daysLater: 0 }
  async function run(request: ShellRequest): Promise<ShellResult> {
    const answer = await onCommand?.(request)
    if (answer) return answer
    const numbers = ['a', 'b'].flatMap((name) =>
      readFileSync(join(request.cwd, `src/${name}.txt`), 'utf8').split('\n'),
    )
    const output = `METRIC cost=${numbers.reduce((sum, line) => sum + Number(line), 0)}\n`
    request.onStdout?.(output)
    return { exitCode: 0, output }
  }
  async function askChild(turn: ChildTurn<unknown>): Promise<ChildOutcome<unknown>> {
    const hypothesis = `Idea ${seen.briefs.push(turn.prompt)}`
    const proposer = proposers.shift() ?? hanging
    if (typeof proposer === 'function') return proposer(turn)
    for (const [path, text] of Object.entries(proposer)) writeAtomic(join(turn.workspace, path), text)
    return { kind: 'reported', report: { hypothesis } }
  }
  const now = () => new Date(Date.now() + seen.daysLater * 86_400_000)
  const host = { now, workspaces: () => [], agents: { askChild }, shell: { run } } as unknown as Host
  const config = configSchema.parse({
    evaluatorRegistrations: [{ ...EVALUATOR, ...evaluator }],
    research: settings,
  })
  const workbench = openWorkbench(home, host, config)
  let closing: Promise<void> | undefined
  const close = () => (closing ??= workbench.close())
  onTestFinished(() => close().then(() => expectNoDamage(home)))

  const { research } = workbench
  const ended = async (id: string) => (await research.live.get(id)?.done, runDetail(research, id))
  const start = (input: Partial<StartResearchInput> = {}, workspace = repo.root) =>
    startResearch(
      research,
      PERSON,
      { workspace },
      {
        objective: 'Lower the cost',
        mutable_globs: ['src/**'],
        evaluator_id: 'sum',
        max_experiments: proposers.length || 1,
        ...input,
      },
    )
  return {
    ...workbench,
    close,
    home,
    repo,
    seen,
    start,
    ended,
    finish: async (input?: Partial<StartResearchInput>) => ended(await start(input)),
    control: (id: string, action: 'pause' | 'resume' | 'cancel') =>
      controlResearch(research, PERSON, id, { action }),
  }
}
