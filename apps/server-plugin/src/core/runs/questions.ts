import { basename } from 'node:path'
import type { DecisionKind } from '@workbench/shared/decisions'
import { PHASE } from '@workbench/shared/phases'
import type { RunRef } from '@workbench/shared/run-decisions'
import type { SignedDecision } from '@workbench/shared/runs'
import type { DecisionRecord } from '../decisions/records.ts'
import type { Runs } from './context.ts'
import { META_FILE, parseMeta } from './format/records.ts'
import type { Run } from './registry.ts'
import { frozenText } from './state/frozen.ts'

/** What every decision of a run carries. Its `key` is the artifact that it is about, if any. */
export interface RunPayload {
  workspace: string
  runId: string
  reason: string
}

export type RunDecision = DecisionRecord<RunPayload>

const TITLES = {
  'qa-signoff': 'Sign off',
  'phase-approval': 'Approve',
  'tdd-mode': 'Waive strict TDD',
  'gate-block': 'Unblock',
  reopen: 'Reopen',
  'skip-review': 'Skip the code review',
  'review-stuck': 'Settle a review',
  tamper: 'Locked files changed',
} as const satisfies Partial<Record<DecisionKind, string>>

export type RunQuestion = keyof typeof TITLES

export function runRef(runs: Runs, run: Run): RunRef {
  const text = run.key === null ? undefined : frozenText(runs.ledger, run.key, META_FILE)
  const meta = text === undefined ? undefined : parseMeta(text)
  return {
    workspace: run.workspace,
    runId: run.id,
    title: meta?.title ?? run.id,
    track: meta?.track ?? null,
    unattended: meta?.unattended ?? false,
  }
}

export function askPerson(
  runs: Runs,
  run: Run,
  kind: RunQuestion,
  { key = '', reason = '' } = {},
): RunDecision {
  const { title, unattended } = runRef(runs, run)
  return runs.ledger.change(['runs'], () =>
    runs.decisions.ask<RunPayload>({
      kind,
      scope: run.scope,
      key,
      title: `${TITLES[kind]}: ${title}`,
      origin: [basename(run.workspace), run.id, ...(unattended ? ['unattended'] : [])].join(' · '),
      sessionId: run.sessionId,
      payload: { workspace: run.workspace, runId: run.id, reason },
    }),
  )
}

export function decisionsOf(runs: Runs, run: Run): RunDecision[] {
  return run.key === null ? [] : runs.decisions.inScope<RunPayload>(run.scope)
}

export function openDecisions(runs: Runs, run: Run): RunDecision[] {
  return decisionsOf(runs, run).filter(({ status }) => status === 'open')
}

export function artifactOf({ kind, key }: Pick<RunDecision, 'kind' | 'key'>): string {
  if (kind === 'tdd-mode') return PHASE.implementation
  // A stuck review's key is its phase and then its role.
  return kind === 'review-stuck' ? key.split(' ')[0]! : key
}

/** Withdraws the open questions about the artifacts that `isMoot` picks, so that nobody waits for them. */
export function withdrawQuestions(
  runs: Runs,
  run: Run,
  isMoot: (file: string) => boolean,
  because: string,
): void {
  for (const decision of openDecisions(runs, run)) {
    if (isMoot(artifactOf(decision))) runs.decisions.close(decision.id, because)
  }
}

/** The newest decision of a kind, if the person answered it with `option` and it still stands. */
export function answered(
  runs: Runs,
  run: Run,
  kind: RunQuestion,
  key: string,
  option: string,
): RunDecision | undefined {
  const decision = runs.decisions.latest<RunPayload>(run.scope, kind, key)
  return decision?.status === 'decided' && decision.answer!.option === option ? decision : undefined
}

export function signed({ id, kind, answer }: RunDecision): SignedDecision {
  return { id, kind, option: answer!.option, by: answer!.by, at: answer!.at }
}
