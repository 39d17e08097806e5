import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import { phaseLabel } from '@workbench/shared/phases'
import type { Tier } from '@workbench/shared/runs'
import { unsandboxedCommands } from '../../evidence/unsandboxed.ts'
import { neverStarted } from '../../evidence/witness-command.ts'
import { clip } from '../../store/text.ts'
import type { Runs } from '../context.ts'
import { type Assignment, roundPath } from './bundle.ts'
import type { Route } from './router.ts'
import { findReport, type Report, reportSchema } from './verdict.ts'

export interface Attempt {
  runs: Runs
  assignment: Assignment
  route: Route
  /** The child of the earlier rounds, if they had one. */
  child: string | undefined
  /** The author's own verdict, which counts only as a self-audit. */
  own: Report | undefined
  signal: AbortSignal
  /** Writes the round's brief and returns its text. */
  brief(options: { remembers: boolean; answerBy: string }): string
  started(by: { sessionId?: string; model?: string | undefined }): void
}

/** A tier that never started passes the review on. One that ran and failed ends the round. */
export type TierOutcome = { report: Report } | { stage: 'never-started' | 'ran-and-failed'; reason: string }

const notStarted = (reason: string): TierOutcome => ({ stage: 'never-started', reason })
const failed = (reason: string): TierOutcome => ({ stage: 'ran-and-failed', reason })

function jsonAnswer(token: string): string {
  const shape = `{"round": "${token}", "verdict": "APPROVE | REVISE | REJECT", "summary": "…", "findings": [{"severity": "major", "title": "…", "detail": "…", "file": "src/a.ts", "line": 1}]}`
  return `End your reply with one JSON object of this form, with "round" as it stands here:\n\n${shape}`
}

function fromText(output: string, token: string): TierOutcome {
  const report = findReport(output, token)
  return report
    ? { report }
    : failed(`its reply holds no readable verdict: ${clip(output.trim().slice(-300), 300) || '(nothing)'}`)
}

async function native({
  runs,
  assignment,
  route,
  child,
  signal,
  brief,
  started,
}: Attempt): Promise<TierOutcome> {
  const { review } = runs.config
  if (!review.native) return notStarted('review.native is off in the plugin configuration')
  if (route.cli) return notStarted(`the router file sends this role to ${route.cli.id}`)
  const sessionId = child ?? `session-${randomUUID()}`
  const outcome = await runs.host.agents.askChild({
    sessionId,
    resume: child !== undefined,
    workspace: assignment.work.run.workspace,
    title: `Review (${assignment.role}): ${assignment.work.meta.title} · ${phaseLabel(assignment.phase)}`,
    model: { provider: review.provider, model: route.model ?? review.model },
    prompt: brief({
      remembers: child !== undefined,
      answerBy: 'Answer by calling review_verdict, once. Nothing else counts as a verdict.',
    }),
    report: {
      name: 'review_verdict',
      description: 'Give your verdict on the work under review. This ends your turn.',
      schema: reportSchema,
    },
    signal,
    onStart: (model) => started({ sessionId, model }),
  })
  if (outcome.kind === 'reported') return { report: outcome.report }
  return outcome.kind === 'silent'
    ? failed(`it ended its turn with no verdict, saying: ${clip(outcome.text.trim(), 300) || '(nothing)'}`)
    : { stage: outcome.kind, reason: outcome.reason }
}

async function externalCli({
  runs,
  assignment,
  route,
  signal,
  brief,
  started,
}: Attempt): Promise<TierOutcome> {
  if (!route.cli) return notStarted(route.caveat ?? 'the router file names no command for this role')
  if (!route.cli.argv) return notStarted(`the router file does not define the command "${route.cli.id}"`)
  if (!route.model && route.cli.argv.some((part) => part.includes('{model}')))
    return notStarted(`${route.cli.id} needs a model, and the router file gives none`)
  const { workspace, root, dir, sessionId } = assignment.work.run
  const token = randomUUID()
  const input = brief({ remembers: false, answerBy: jsonAnswer(token) })
  const file = join(dir, roundPath(assignment, 'brief.md'))
  // The brief itself is too long for a command line on Windows.
  const marks: Record<string, string> = {
    model: route.model ?? '',
    repo_root: root,
    prompt_file: file,
    prompt: `Read ${file} and do the review that it describes.`,
  }
  const command = route.cli.argv.map((part) =>
    part.replace(/\{(model|repo_root|prompt_file|prompt)\}/g, (_, name: string) => marks[name]!),
  )
  const sandbox = unsandboxedCommands(runs.ledger, workspace).includes(route.cli.argv.join(' '))
    ? 'none'
    : 'read-only'
  started({ model: [route.cli.id, route.model].filter(Boolean).join(' ') })
  const { exitCode, output } = await runs.host.shell.run({
    command,
    cwd: root,
    input,
    sandbox,
    sessionId,
    workspace,
    signal,
  })
  if (neverStarted(exitCode))
    return notStarted(`${command[0]} could not be started: ${clip(output.trim(), 200)}`)
  return exitCode === 0
    ? fromText(output, token)
    : failed(`${command[0]} exited with ${exitCode}: ${output.trim().slice(-300)}`)
}

/** One call to the model with a fresh context. It sees the brief and cannot open files. */
async function localController({ runs, route, signal, brief, started }: Attempt): Promise<TierOutcome> {
  if (route.fallback !== 'local-controller')
    return notStarted(`the router file's fallback for this role is ${route.fallback}`)
  const token = randomUUID()
  const { provider, model } = runs.config.review
  started({ model })
  const system = "You review another agent's work. You have no tools, so judge only what the brief shows."
  return fromText(
    await runs.host.model.complete({
      system,
      prompt: brief({ remembers: false, answerBy: jsonAnswer(token) }),
      model: { provider, model },
      signal,
    }),
    token,
  )
}

async function selfAudit({ route, own, brief }: Attempt): Promise<TierOutcome> {
  if (route.fallback === 'ask' || route.fallback === 'block')
    return notStarted(`the router file's fallback for this role is ${route.fallback}`)
  const answerBy = 'Call recursive_review again with verdict and findings. It is recorded as a self-audit.'
  brief({ remembers: false, answerBy })
  return own
    ? { report: own }
    : notStarted(`no other reviewer could start, so audit the work yourself. ${answerBy}`)
}

const REVIEWERS: Record<Tier, (attempt: Attempt) => Promise<TierOutcome>> = {
  native,
  'external-cli': externalCli,
  'local-controller': localController,
  'self-audit': selfAudit,
}

export async function attemptTier(tier: Tier, attempt: Attempt): Promise<TierOutcome> {
  try {
    return await REVIEWERS[tier](attempt)
  } catch (error) {
    return notStarted(messageOf(error))
  }
}
