import { readdirSync, readlinkSync } from 'node:fs'
import type { ResearchDetail } from '@workbench/shared/research'
import type { Agent, Dsh } from '../../harness/index.ts'
import { until } from '../../harness/until.ts'

export const SOURCE = 'src/top-words.js'

export const SPEED = {
  id: 'speed',
  command: process.execPath,
  args: ['bench.js'],
  metricName: 'cpu_ms',
  metricDirection: 'minimize',
  metricParserVersion: 'final-line-json-v1',
  evaluatorFiles: ['bench.js', 'check.js'],
  check: { command: process.execPath, args: ['check.js'] },
}

/** A deterministic evaluator, quick to run: the size of the source. It also writes to standard error last. */
export const SIZE = {
  id: 'size',
  command: 'sh',
  args: ['-c', `echo "METRIC bytes=$(wc -c < ${SOURCE})"; echo "token $API_TOKEN" >&2`],
  environment: { API_TOKEN: 'hunter2-of-the-evaluator', LEVEL: 1 },
  metricName: 'bytes',
  metricDirection: 'minimize',
  evaluatorFiles: [],
  deterministic: true,
}

export interface Idea {
  hypothesis: string
  files: Record<string, string>
}

export const sized = (bytes: number): Idea => ({
  hypothesis: `Shrink it to ${bytes} bytes`,
  files: { [SOURCE]: '/'.repeat(bytes) },
})

/** One research run, with the test as its proposers and as the person. */
export class Lab {
  readonly id: string
  readonly #dsh: Dsh

  constructor(dsh: Dsh, id: string) {
    this.#dsh = dsh
    this.id = id
  }

  /** For the run that a tool or command has just told of. */
  static from(dsh: Dsh, text = ''): Lab {
    const id = /Research run (\S+):/.exec(text)?.[1]
    if (!id) throw new Error(`No run was started: ${text}`)
    return new Lab(dsh, id)
  }

  detail(): Promise<ResearchDetail> {
    return this.#dsh.api(`/research/runs/${this.id}`)
  }

  until(what: string, test: (run: ResearchDetail) => boolean): Promise<ResearchDetail> {
    return until(
      what,
      async () => {
        const run = await this.detail()
        return test(run) ? run : undefined
      },
      () => new Promise((resolve) => setTimeout(resolve, 100)),
    )
  }

  ended(): Promise<ResearchDetail> {
    return this.until('the run to stop', ({ state }) => state !== 'running')
  }

  proposer(n: number): Promise<Agent> {
    return this.#dsh.nextSession(({ text }) => text.includes(`Try ${n} of research run ${this.id}.`))
  }

  /** Plays the proposer of try `n`, and returns its brief. DSH lets a file be replaced only after it is read. */
  async propose(n: number, { hypothesis, files }: Idea, given?: Agent): Promise<string> {
    const proposer = given ?? (await this.proposer(n))
    const { text } = await proposer.next()
    for (const [path, content] of Object.entries(files)) {
      await proposer.call('read', { file_path: path })
      await proposer.call('write', { file_path: path, content })
    }
    ;(await proposer.next()).callTools([['autoresearch_report', { hypothesis }]])
    return text
  }

  /** The processes that work in this run's worktrees. */
  processes(): string[] {
    return readdirSync('/proc').filter((pid) => {
      try {
        return readlinkSync(`/proc/${pid}/cwd`).includes(`-research/${this.id}/`)
      } catch {
        return false
      }
    })
  }
}
