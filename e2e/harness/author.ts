import { PHASE, type PhaseFile, type Track } from '@workbench/shared/phases'
import type { DecisionDetail, DecisionSummary } from '@workbench/shared/decisions'
import type { RunDetail } from '@workbench/shared/runs'
import { expect } from '@playwright/test'
import { fill, type FillHints } from '../../apps/server-plugin/src/core/runs/testing/fill.ts'
import type { Agent } from './agent.ts'
import type { Conversation } from './conversation.ts'
import type { Dsh } from './dsh.ts'
import type { Repo } from './repo.ts'

/** A one-line fix to the calculator sample, with the test that shows it. */
export interface Fix {
  title: string
  requirement: string
  source: string
  from: string
  to: string
  testFile: string
  test: string
  command: string
}

export const MEAN_FIX: Fix = {
  title: 'Give 0 as the mean of no numbers',
  requirement: '`mean([])` gives 0, where it now gives NaN.',
  source: 'src/statistics.js',
  from: 'return total / numbers.length',
  to: 'return numbers.length === 0 ? 0 : total / numbers.length',
  testFile: 'test/empty-mean.test.js',
  test: `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { mean } from '../src/statistics.js'

test('the mean of no numbers is 0', () => assert.equal(mean([]), 0))
`,
  command: 'node --test',
}

export interface RunOptions {
  track?: Track
  worktree?: boolean
  approvals?: boolean
  fix?: Fix
}

const citedIn = (result: string, pattern: RegExp): string[] =>
  [...result.matchAll(pattern)].map((match) => match[1]!)

/** A scripted model that takes a fix through a run with the real tools, one step at a time. */
export class Author<Session extends Conversation = Agent> {
  readonly dsh: Dsh
  readonly repo: Repo
  readonly agent: Session
  readonly fix: Fix
  readonly id: string
  /** The folder of the run's code, from the workspace: empty, or its worktree with a final slash. */
  readonly root: string
  readonly hints: FillHints
  /** The reviewer's session, once a review has started one. */
  reviewer: Agent | undefined

  /** `status` is the result of `recursive_init` or `recursive_status`. */
  constructor(dsh: Dsh, repo: Repo, agent: Session, status: string, fix = MEAN_FIX) {
    this.dsh = dsh
    this.repo = repo
    this.agent = agent
    this.fix = fix
    expect(status).toMatch(/Run \S+, "/)
    this.id = /Run (\S+), "/.exec(status)![1]!
    this.root = /in the worktree (\S+\/)\./.exec(status)?.[1] ?? ''
    const changedFiles = status.includes('audit track') ? [] : [fix.source, fix.testFile]
    this.hints = {
      requirement: fix.requirement,
      changedFiles,
      examinedFiles: [fix.source],
      commands: [fix.command],
    }
  }

  static async start(
    dsh: Dsh,
    repo: Repo,
    { fix = MEAN_FIX, track = 'quick', ...options }: RunOptions = {},
  ): Promise<Author> {
    const agent = await dsh.session(repo)
    await agent.say(`${fix.title}. Use a run.`)
    const status = await agent.call('recursive_init', {
      title: fix.title,
      request: fix.requirement,
      track,
      ...options,
    })
    return new Author(dsh, repo, agent, status, fix)
  }

  /** A file of the run, as a path from the workspace. */
  path(file: string): string {
    return `${this.root}.recursive/run/${this.id}/${file}`
  }

  get ref(): { workspace: string; runId: string } {
    return { workspace: this.repo.path, runId: this.id }
  }

  detail(): Promise<RunDetail> {
    return this.dsh.api(`/run?${new URLSearchParams(this.ref)}`)
  }

  /** Replaces a file's text through DSH's file tools, which want it read first. */
  async rewrite(path: string, change: (text: string) => string): Promise<string> {
    if (this.repo.has(path)) await this.agent.call('read', { file_path: path })
    return this.agent.call('write', {
      file_path: path,
      content: change(this.repo.has(path) ? this.repo.read(path) : ''),
    })
  }

  /** Completes an artifact's template. */
  async write(file: string, hints: FillHints = {}): Promise<void> {
    await this.rewrite(this.path(file), (text) => fill(text, { ...this.hints, ...hints }))
  }

  lock(): Promise<string> {
    return this.agent.call('recursive_lock', { runId: this.id })
  }

  /** Runs the fix's command, and remembers its log as RED or GREEN. */
  async check(): Promise<string> {
    const result = await this.agent.call('recursive_check', { command: this.fix.command })
    this.hints[result.startsWith('PASSED') ? 'green' : 'red'] = citedIn(result, /Log: `([^`]+)`/g)[0]!
    return result
  }

  /** Writes the test, sees it fail, makes the fix and sees it pass. */
  async implement(): Promise<void> {
    await this.rewrite(this.root + this.fix.testFile, () => this.fix.test)
    expect(await this.check()).toMatch(/^FAILED/)
    await this.rewrite(this.root + this.fix.source, (text) => text.replace(this.fix.from, this.fix.to))
    expect(await this.check()).toMatch(/^PASSED/)
  }

  /** Calls `recursive_review` and plays the reviewer, who gives `report`. Returns the author's result. */
  async review(
    report: object = { verdict: 'APPROVE', summary: 'The change is small and its test covers it.' },
    args: object = {},
  ): Promise<string> {
    const result = this.agent.call('recursive_review', args)
    this.reviewer ??= await this.dsh.nextSession(({ text }) => text.includes(`Review of run ${this.id}`))
    await this.reviewer.next()
    await this.reviewer.call('review_verdict', report)
    return result
  }

  /** Does the work of one phase and completes its artifact, short of locking it. */
  async prepare(file: PhaseFile): Promise<void> {
    const { track } = await this.detail()
    let reviewRecords: string[] = []
    if (file === PHASE.implementation) await this.implement()
    if (file === PHASE.review) {
      if (track === 'audit') await this.check()
      reviewRecords = citedIn(await this.review(), /`([^`]+-action\.md)`/g)
    }
    const ledgerFile = { [PHASE.decisions]: 'DECISIONS', [PHASE.state]: 'STATE' }[file as string]
    if (ledgerFile)
      await this.rewrite(
        `${this.root}.recursive/${ledgerFile}.md`,
        (text) => `${text}\n## ${this.id}\n\n${this.fix.requirement}\n`,
      )
    await this.write(file, { reviewRecords })
  }

  /** The run's open decision, with what the person is shown. */
  async openDecision(): Promise<DecisionDetail> {
    const open = (await this.detail()).decisions.find(({ status }) => status === 'open')
    if (!open) throw new Error(`Run ${this.id} has no open decision.`)
    return this.dsh.api(`/decisions/${open.id}`)
  }

  /** Answers the run's open decision as the person. */
  async decide(option: string, feedback: object = {}): Promise<DecisionSummary> {
    const { id, hash } = await this.openDecision()
    return this.dsh.api(`/decisions/${id}`, { body: { option, seen: hash, ...feedback } })
  }

  /** Completes and locks each phase before `stop`, or all of them, with the person approving on the way. */
  async advanceTo(stop?: PhaseFile): Promise<void> {
    for (let { phase } = await this.detail(); phase && phase !== stop; { phase } = await this.detail()) {
      await this.prepare(phase)
      let result = await this.lock()
      if (result.startsWith('Asked the person')) {
        await this.decide('approve')
        await this.agent.next()
        result = await this.lock()
      }
      expect(result).toContain(`Locked ${phase}`)
    }
  }

  /** Takes the run to where its sign-off waits in Review. The agent's turn has then ended. */
  async askSignOff(): Promise<void> {
    await this.advanceTo(PHASE.qa)
    await this.prepare(PHASE.qa)
    expect(await this.lock()).toContain('Asked the person')
  }
}
