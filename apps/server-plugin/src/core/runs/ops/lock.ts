import { join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import { PHASE, PHASE_FILES, phaseIndex } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import type { Finding, Witness } from '@workbench/shared/runs'
import type { Actor } from '../../actor.ts'
import { readText } from '../../store/files.ts'
import { finishPendingFiles } from '../../store/journal.ts'
import { gateFor, standingApproval } from '../approvals.ts'
import { checksOf } from '../checks.ts'
import type { Runs } from '../context.ts'
import { isError, lockFindings } from '../findings.ts'
import { timestamp, withLock, withSignOff } from '../format/lock-fields.ts'
import { receiptText } from '../format/receipt.ts'
import { recordPath, recordText } from '../format/records.ts'
import { type Artifact, citation } from '../format/run-folder.ts'
import { guardModes } from '../guard/settings.ts'
import { settleLessons } from '../lessons.ts'
import {
  answered,
  askPerson,
  openDecisions,
  type RunDecision,
  signed,
  withdrawQuestions,
} from '../questions.ts'
import type { Run } from '../registry.ts'
import { overruling, reviewBehind } from '../review/rounds.ts'
import { neededPhases } from '../state/assess.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { inspect, type Inspection } from '../state/inspect.ts'
import { nextAction } from '../state/next-action.ts'
import { checksBehind } from '../witness-rules.ts'
import { fileNamed, reload, requireArtifact, requireUntampered, withRun, type Work } from '../work.ts'
import { advance } from './advance.ts'
import { lastReceiptOf } from './history.ts'
import { requireQuickSize } from './track.ts'

export type LockOutcome = { work: Work; file: string } & (
  | { kind: 'locked' | 'already-locked'; note?: string | undefined }
  | { kind: 'waiting'; decision: RunDecision }
  | { kind: 'refused'; findings: Finding[] }
)

function requireTurn(runs: Runs, work: Inspection, { file, phase }: Artifact): void {
  const refuse = (message: string): never => {
    throw new WorkbenchError('refused', `${file} cannot lock yet. ${message}`)
  }
  if (guardModes(runs, work.run.workspace).tamper === 'strict') requireUntampered(work)
  const { state, staleBy } = work.statuses.get(file)!
  const blocked = openDecisions(runs, work.run).filter(({ kind }) => kind === 'gate-block')
  const faulted = state === 'tampered' || (work.state === 'broken' && work.changes.length === 0)
  if (
    blocked.length > 0 ||
    faulted ||
    (phase && phase !== work.current) ||
    (phase === PHASE.tests && staleBy === 'code')
  ) {
    refuse(nextAction(work, blocked).text)
  }
  const addendum = [...work.statuses.values()].find(
    (each) => each.file.startsWith('addenda/') && each.state === 'draft',
  )
  if (addendum && phase === neededPhases(work).at(-1))
    refuse(`It ends the run, and ${addendum.file} is still a draft. Lock that first.`)
}

async function witnessFor(
  runs: Runs,
  work: Work,
  artifact: Artifact,
  artifactHash: string,
  approval: RunDecision | undefined,
): Promise<Witness> {
  const { file, phase } = artifact
  const tree = await work.tree()
  const waiver =
    phase === PHASE.implementation ? answered(runs, work.run, 'tdd-mode', '', 'pragmatic') : undefined
  const overruled = phase ? await overruling(runs, work, phase) : undefined
  return {
    artifact: file,
    artifactHash,
    tree,
    unattended: work.meta.unattended,
    checks: checksBehind(artifact, checksOf(runs.ledger, work.run), tree),
    decisions: [approval, waiver, overruled].filter((decision) => decision !== undefined).map(signed),
    review: phase ? await reviewBehind(runs, work, phase) : null,
  }
}

async function writeLock(
  runs: Runs,
  work: Work,
  artifact: Artifact,
  approval: RunDecision | undefined,
): Promise<void> {
  const { run, folder } = work
  const { file, phase } = artifact
  const previous = work.records.receipts.get(recordPath('receipt', file)) ?? lastReceiptOf(run, file)
  // Always later than the last lock: the same text locked twice in one second would keep its hash, and
  // the later phases would not show that it had been open.
  const lockedAt = timestamp(
    new Date(Math.max(runs.host.now().getTime(), (Date.parse(previous?.locked_at ?? '') || 0) + 1000)),
  )
  const signOff = {
    by: approval?.answer!.by ?? 'nobody: the run is unattended',
    date: (approval?.answer!.at ?? lockedAt).slice(0, 10),
  }
  const { text, hash } = withLock(
    phase === PHASE.qa ? withSignOff(artifact.source, signOff) : artifact.source,
    lockedAt,
  )
  const frozen = {
    [file]: text,
    [recordPath('witness', file)]: recordText(await witnessFor(runs, work, artifact, hash, approval)),
  }
  if (phase) {
    const earlier = PHASE_FILES.slice(0, phaseIndex(phase)).flatMap((each) => {
      const lock = folder.artifacts.get(each)?.lock
      return lock?.state === 'locked' ? [[each, lock.hash]] : []
    })
    frozen[recordPath('receipt', file)] = receiptText({
      artifact: file,
      // From the repository root rather than absolute: receipts are committed, and no reader uses the path.
      artifact_path: `/${citation(run.id, file)}`,
      artifact_hash: hash,
      locked_at: lockedAt,
      prerequisite_hashes: Object.fromEntries(earlier),
      previous_receipt_hash: previous?.receipt_hash ?? null,
    })
  }
  runs.ledger.change([], () => {
    // Under the write lock, since another DSH process may be locking the same file.
    finishPendingFiles(runs.ledger)
    if (readText(join(run.dir, file)) !== artifact.source) {
      throw new WorkbenchError('conflict', `${file} was edited while it was being checked. Lock it again.`)
    }
    writeRunFiles(runs.ledger, run, { frozen })
    withdrawQuestions(runs, run, (about) => about === file, phrase('closed.locked', { file }))
  })
}

/** Puts a new sign-off, or new checks, into the receipt of a phase that a code edit made stale. */
export async function renewWitness(
  runs: Runs,
  work: Work,
  artifact: Artifact,
  approval?: RunDecision,
): Promise<Work> {
  const path = recordPath('witness', artifact.file)
  const earlier = work.records.witnesses.get(path)!
  const { tree, checks, decisions, unattended } = await witnessFor(
    runs,
    work,
    artifact,
    earlier.artifactHash,
    approval,
  )
  const renewed = artifact.phase === PHASE.qa ? { tree, decisions, unattended } : { tree, checks }
  writeRunFiles(runs.ledger, work.run, { frozen: { [path]: recordText({ ...earlier, ...renewed }) } })
  return reload(runs, work.run)
}

/** Locks one artifact of a run that the caller holds. With `askOnly`, it stops short of the lock itself. */
export async function lockFile(
  runs: Runs,
  work: Work,
  file: string,
  { askOnly = false } = {},
): Promise<LockOutcome> {
  const artifact = requireArtifact(work, file)
  const { state, staleBy } = work.statuses.get(file)!
  if (state === 'locked') return { kind: 'already-locked', work, file }
  requireTurn(runs, work, artifact)
  await requireQuickSize(runs, work, file)
  const findings = staleBy === 'code' ? [] : await lockFindings(runs, work, artifact)
  if (findings.some(isError)) return { kind: 'refused', work, file, findings }
  const gate = gateFor(work.meta, file)
  const approval = gate && (await standingApproval(runs, work, gate, artifact))
  if (gate && !approval)
    return { kind: 'waiting', work, file, decision: askPerson(runs, work.run, gate, { key: file }) }
  if (askOnly)
    throw new WorkbenchError(
      'refused',
      `${file} needs no further answer from the person. Call recursive_lock.`,
    )
  if (staleBy === 'code') await renewWitness(runs, work, artifact, approval)
  else await writeLock(runs, work, artifact, approval)

  const after = await advance(runs, await reload(runs, work.run))
  if (after.state === 'complete') settleLessons(runs, after)
  if (file === PHASE.memory)
    return { kind: 'locked', file, work: after, note: runs.onMemoryLocked?.(after.run) }
  // The quick track's worktree record holds only the host's own facts, so the host locks it.
  const hostsOwn = after.meta.track === 'quick' && after.current === PHASE.worktree && file !== PHASE.worktree
  return { kind: 'locked', file, work: hostsOwn ? (await lockFile(runs, after, PHASE.worktree)).work : after }
}

/** Locks the named artifact, or the one whose turn it is, and creates the next. */
export function lockPhase(
  runs: Runs,
  actor: Actor,
  run: Run,
  name: string | undefined,
): Promise<LockOutcome> {
  return withRun(runs, actor, run, async (found) => {
    const work = await advance(runs, found)
    return lockFile(runs, work, fileNamed(work, name))
  })
}

/** What locking would do now. It writes nothing and asks nobody. */
export async function previewLock(
  runs: Runs,
  run: Run,
  name: string | undefined,
): Promise<{ file: string; would: string; findings: Finding[] }> {
  const inspection = await inspect(runs, run)
  const artifact = requireArtifact(inspection, fileNamed(inspection, name))
  const { file } = artifact
  const { meta } = inspection.records
  const { state, staleBy } = inspection.statuses.get(file)!
  if (state === 'locked') return { file, would: 'change nothing: it is locked', findings: [] }
  try {
    requireTurn(runs, inspection, artifact)
    if (meta) await requireQuickSize(runs, { ...inspection, meta }, file)
  } catch (error) {
    return { file, would: `refuse: ${messageOf(error).replace(/\.$/, '')}`, findings: [] }
  }
  const findings = staleBy === 'code' ? [] : (await lockFindings(runs, inspection, artifact)).filter(isError)
  const gate = meta && gateFor(meta, file)
  const asks = gate && !(await standingApproval(runs, inspection, gate, artifact))
  return { file, would: findings.length > 0 ? 'refuse' : asks ? 'ask the person' : 'lock it', findings }
}
