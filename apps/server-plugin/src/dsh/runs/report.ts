import { join, relative } from 'node:path'
import { passed } from '@workbench/shared/evidence'
import { isPhaseFile, PHASE, phaseLabel } from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import { failureText } from '../../core/evidence/error-lines.ts'
import { checksOf } from '../../core/runs/checks.ts'
import type { Runs } from '../../core/runs/context.ts'
import { isError } from '../../core/runs/findings.ts'
import { citation } from '../../core/runs/format/run-folder.ts'
import { phaseLessons } from '../../core/runs/lessons.ts'
import type { CheckResult } from '../../core/runs/ops/check.ts'
import type { LockOutcome } from '../../core/runs/ops/lock.ts'
import { missingDependencies } from '../../core/runs/ops/worktree-setup.ts'
import { openDecisions, type RunDecision } from '../../core/runs/questions.ts'
import type { Run } from '../../core/runs/registry.ts'
import { skillFor } from '../../core/runs/skills/index.ts'
import type { Inspection } from '../../core/runs/state/inspect.ts'
import { nextAction } from '../../core/runs/state/next-action.ts'
import { findingLine } from '../../core/runs/views/finding-text.ts'
import { titleOf } from '../../core/runs/views/title.ts'
import { toPosix } from '../../core/store/files.ts'
import { clip, codeSpan, fenced } from '../../core/store/text.ts'
import type { Reply } from '../tool.ts'

const SUMMARY_FINDINGS = 15
const FULL_FINDINGS = 80
const OUTPUT_TAIL = { passed: 1200, failed: 4000 }

export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n')

/** A run file's path as the agent's file tools take it. */
export const pathOf = (run: Run, file: string): string =>
  toPosix(relative(run.workspace, join(run.dir, file)))

/** A run file's path as an artifact cites it. */
export const citeOf = (run: Run, file: string): string => codeSpan(`/${citation(run.id, file)}`)

export function findingsText(findings: readonly Finding[], { full = false } = {}): string {
  const limit = full ? FULL_FINDINGS : SUMMARY_FINDINGS
  const ordered = findings.toSorted((a, b) => Number(isError(b)) - Number(isError(a)))
  const rest = ordered.length - limit
  return lines(
    ...ordered.slice(0, limit).map((finding) => `- ${findingLine(finding)}`),
    rest > 0 && `… and ${rest} more${full ? '' : '; recursive_lint with mode "full" lists them'}.`,
  )
}

export function nextText(runs: Runs, inspection: Inspection, { afresh = false } = {}): string {
  const { run } = inspection
  const { kind, file, text } = nextAction(inspection, openDecisions(runs, run))
  if (kind === 'none-complete' && run.root !== run.workspace)
    return `${text} recursive_worktree with action "promote" merges it.`
  if (kind !== 'write' || !file) return kind.startsWith('none') ? text : `Next: ${text}`
  if (!inspection.folder.artifacts.has(file)) return `Next: call recursive_phase to have ${file} created.`
  const skill = isPhaseFile(file) ? ` (skill ${skillFor(file)})` : ''
  return lines(
    phaseLessons(runs, inspection, file, { afresh }),
    `Next: complete ${pathOf(run, file)}${skill}, then call recursive_lock.`,
  )
}

/** Said until a check has passed, which shows that the worktree has all that this run needs. */
async function setupText(runs: Runs, run: Run): Promise<string | undefined> {
  const missing = await missingDependencies(run)
  if (missing.length === 0 || checksOf(runs.ledger, run).some(passed)) return undefined
  return `It lacks ${clip(missing.join(', '), 400)}. Before any check, copy the node_modules that you need from the main checkout with \`cp -a\`, or install, with the package cache in the temp directory. Do not link them: tools write there.`
}

export async function statusText(runs: Runs, inspection: Inspection): Promise<string> {
  const { run, records, statuses, state } = inspection
  const labels = [
    state,
    records.meta && `${records.meta.track} track`,
    records.meta?.unattended && 'unattended',
    records.meta?.abandoned && 'abandoned',
  ]
  const shown = [...statuses.values()].filter(
    (status) => status.state !== 'skipped' || !status.reason?.startsWith('Not part'),
  )
  const addenda = shown.filter(({ file }) => !isPhaseFile(file))
  return lines(
    `Run ${run.id}, "${titleOf(inspection)}": ${labels.filter(Boolean).join(', ')}.`,
    run.root !== run.workspace &&
      `Its code is in the worktree ${toPosix(relative(run.workspace, run.root))}/. Edit and test only there.`,
    await setupText(runs, run),
    shown
      .filter(({ file }) => isPhaseFile(file))
      .map((status) => `${phaseLabel(status.file)}: ${status.state}`)
      .join('; '),
    addenda.length > 0 &&
      `Addenda: ${addenda.filter((status) => status.state === 'locked').length} of ${addenda.length} locked.`,
    findingsText(inspection.findings.filter(isError)),
    nextText(runs, inspection, { afresh: true }),
  )
}

export function waitingReply(decision: RunDecision): Reply {
  return {
    text: `Asked the person: "${decision.title}" (${decision.id}). Only they can answer, in Workbench, Review. Your turn ends here, and their answer wakes you.`,
    waitsFor: decision,
  }
}

export function lockReply(runs: Runs, outcome: LockOutcome): Reply {
  const { work, file } = outcome
  if (outcome.kind === 'waiting') return waitingReply(outcome.decision)
  if (outcome.kind === 'refused')
    return {
      failed: true,
      text: lines(
        `${pathOf(work.run, file)} is not locked. Mend these, then call recursive_lock again:`,
        findingsText(outcome.findings.filter(isError)),
      ),
    }
  const unsigned = file === PHASE.qa && work.meta.unattended ? ', unattended: no person signed it' : ''
  return {
    text: lines(
      outcome.kind === 'locked' ? `Locked ${file}${unsigned}.` : `${file} is already locked.`,
      outcome.kind === 'locked' && outcome.note,
      nextText(runs, work),
    ),
  }
}

export function checkText(run: Run, { check, output, note }: CheckResult): string {
  const outcome = passed(check) ? 'passed' : 'failed'
  const limit = OUTPUT_TAIL[outcome]
  const end = output.length > limit ? `…${output.slice(-limit)}` : output
  return lines(
    `${check.exitCode === 0 && outcome === 'failed' ? 'NOT COUNTED' : outcome.toUpperCase()}: ${codeSpan(check.command)}, exit code ${check.exitCode ?? 'none'}, ${(check.durationMs / 1000).toFixed(1)} s. Log: ${citeOf(run, check.log)}`,
    note,
    output.trim() && fenced(outcome === 'failed' ? failureText(output, limit) : end),
  )
}
