import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Try } from '@workbench/shared/research'
import type { Evaluator } from '../config.ts'
import { logFile, type Research, Stop, worktreesDir } from '../context.ts'
import { frozenFiles, Hasher } from '../evaluator/frozen.ts'
import { Rejection, Runner } from '../evaluator/runner.ts'
import { readRun, type RunRecord, saveTry, triesOf, updateRun } from '../records.ts'
import { Worktree } from '../worktrees.ts'

/** A try, and the worktree that holds its commit while it is to be measured. */
export interface Candidate {
  attempt: Try
  tree: Worktree
}

/** One stretch of a run in this process, from a start or a resume to a stop. */
export class Sitting {
  readonly research: Research
  readonly id: string
  readonly evaluator: Evaluator
  readonly signal: AbortSignal
  readonly #hasher = new Hasher()
  readonly #spare: Worktree[] = []
  #made = 0
  #best: Worktree | undefined
  #counted = performance.now()

  constructor(research: Research, id: string, evaluator: Evaluator, signal: AbortSignal) {
    this.research = research
    this.id = id
    this.evaluator = evaluator
    this.signal = signal
  }

  get run(): RunRecord {
    return readRun(this.research.ledger, this.id)
  }

  get tries(): Try[] {
    return triesOf(this.research.ledger, this.id)
  }

  /** The worktree of the best commit, from `open` on. */
  get best(): Worktree {
    return this.#best!
  }

  /** Every change also books the time spent, so a crash loses little of it. */
  update(change: (run: RunRecord) => Partial<RunRecord> = () => ({})): RunRecord {
    const elapsed = Math.round(performance.now() - this.#counted)
    this.#counted += elapsed
    return updateRun(this.research, this.id, (run) => ({
      ...change(run),
      elapsedMs: run.elapsedMs + elapsed,
    }))
  }

  /** Changes a try, and the run with it in the same transaction. */
  record(attempt: Try, change: Partial<Try>, changeRun?: (run: RunRecord) => Partial<RunRecord>): void {
    const { ledger } = this.research
    ledger.change([], () => {
      saveTry(ledger, this.id, Object.assign(attempt, change))
      this.update(changeRun)
    })
  }

  newTry(n: number, state: Try['state'], base: string): Try {
    const blank = {
      hypothesis: '',
      summary: '',
      reason: '',
      commit: null,
      value: null,
      noise: null,
      gain: null,
    }
    const startedAt = this.research.host.now().toISOString()
    return {
      n,
      state,
      base,
      ...blank,
      files: [],
      samples: [],
      secondary: {},
      measurements: 0,
      tokens: 0,
      startedAt,
    }
  }

  /** Checks the best commit out, and freezes the evaluator's files or sees that they are still the frozen ones. */
  async open(): Promise<void> {
    const { best, start, hashes } = this.run
    this.promote(await this.checkout(best?.commit ?? start))
    await this.linkInto(this.best)
    const frozen = hashes ?? (await this.#hasher.hashes(this.best.root, frozenFiles(this.evaluator)))
    this.update(() => ({ hashes: frozen, worktree: this.best.root }))
    await this.#verify(this.best.root)
  }

  /** Git's work on a large repository would disturb a timing, so it takes its turn too. */
  quietly<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.research.quiet.run(this.signal, work)
  }

  checkout(commit: string): Promise<Worktree> {
    return this.quietly(async () => {
      const tree =
        this.#spare.pop() ??
        (await Worktree.add(
          this.run.repository,
          join(worktreesDir(this.research, this.id), `${this.id}-${++this.#made}`),
          commit,
        ))
      await tree.reset(commit)
      return tree
    })
  }

  linkInto(tree: Worktree): Promise<void> {
    return this.quietly(() => tree.link(this.evaluator))
  }

  release(tree: Worktree): void {
    this.#spare.push(tree)
  }

  promote(tree: Worktree): void {
    if (this.#best) this.release(this.#best)
    this.#best = tree
  }

  runnerFor({ n }: Try): Runner {
    return new Runner(this.research, {
      evaluator: this.evaluator,
      timeoutMs: this.run.timeoutMs,
      signal: this.signal,
      log: (text) => appendFileSync(logFile(this.research, this.id, n), text),
      verify: (root) => this.#verify(root),
    })
  }

  async #verify(root: string): Promise<void> {
    const changed = await this.#hasher.changed(root, this.run.hashes!)
    if (changed.length === 0) return
    const files = changed.slice(0, 5).join(', ')
    if (root === this.best.root)
      throw new Stop(
        'blocked',
        `${files} changed since the run began, so measurements cannot be compared. Put it back and resume, or start a new run.`,
      )
    // A linked dataset changes in every worktree at once, which is no fault of the candidate.
    await this.#verify(this.best.root)
    throw new Rejection('forbidden', `It changed ${files} as it ran, which belongs to the evaluator.`)
  }
}
