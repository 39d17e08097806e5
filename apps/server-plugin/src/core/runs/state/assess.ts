import { passed } from '@workbench/shared/evidence'
import {
  LATE_PHASES,
  OPTIONAL_PHASES,
  PHASE,
  PHASE_FILES,
  type PhaseFile,
  phaseIndex,
  TRACKS,
} from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import type { ArtifactState, ArtifactStatus, Finding, RunState } from '@workbench/shared/runs'
import { citedPaths, fieldBlock } from '../format/document.ts'
import { META_FILE, recordPath, type RunRecords } from '../format/records.ts'
import { type Artifact, citation, type RunFolder } from '../format/run-folder.ts'
import type { Change } from './changes.ts'
import { lockedFindings } from './locked-findings.ts'

export interface Status extends ArtifactStatus {
  /** For a stale artifact: `inputs` asks for a new lock, `code` for new checks or a new sign-off. */
  staleBy?: 'inputs' | 'code'
}

export function toArtifactStatus({ staleBy: _staleBy, ...status }: Status): ArtifactStatus {
  return status
}

export interface Assessment {
  state: RunState
  /** The twelve phases, then the addenda. */
  statuses: Map<string, Status>
  findings: Finding[]
  /** True once the last phase is locked on unchanged inputs. From then on, code edits make nothing stale. */
  finished: boolean
  /** The first phase that the run still needs. */
  current: PhaseFile | null
}

export interface RunFiles {
  folder: RunFolder
  records: RunRecords
}

/** The phases that a run cannot do without. */
export function neededPhases({ folder, records }: RunFiles): PhaseFile[] {
  const track = records.meta
    ? TRACKS[records.meta.track]
    : PHASE_FILES.filter((file) => !OPTIONAL_PHASES.includes(file))
  const legacy = (records.meta?.profile ?? folder.profile) === 'legacy'
  return track.filter((file) => !(legacy && LATE_PHASES.includes(file)))
}

interface Verdict extends Status {
  rule?: string
  line?: number
  /** The record that is at fault, when it is not the artifact. */
  at?: string
}

function hashOf(artifact: Artifact | undefined): string | undefined {
  return artifact?.lock.state === 'locked' ? artifact.lock.hash : undefined
}

/** What shows that an absent phase was once locked. */
function traceOf({ folder, records }: RunFiles, file: PhaseFile): string | undefined {
  if (records.receipts.has(recordPath('receipt', file))) return 'its receipt is still there'
  const path = citation(folder.id, file)
  for (const later of PHASE_FILES.slice(phaseIndex(file) + 1)) {
    const artifact = folder.artifacts.get(later)
    if (artifact?.lock.state !== 'locked') continue
    if (records.receipts.get(recordPath('receipt', later))?.prerequisite_hashes[file])
      return `the receipt of ${later} names it`
    // Authors list optional phases that they never wrote, so only a needed phase counts here.
    const listed =
      !OPTIONAL_PHASES.includes(file) &&
      artifact.source.includes(path) &&
      citedPaths(fieldBlock(artifact.doc.lines, 'Inputs')).some(({ value }) => value === path)
    if (listed) return `${later} lists it as an input`
    if (records.meta && !records.meta.inherited.includes(file) && TRACKS[records.meta.track].includes(file))
      return `${later} is locked after it`
  }
  return undefined
}

function absentVerdict(files: RunFiles, file: PhaseFile): Verdict {
  const { meta, skips } = files.records
  const skip = OPTIONAL_PHASES.includes(file) ? skips.get(recordPath('skip', file)) : undefined
  if (skip) return { file, state: 'skipped', reason: skip.reason }
  const trace = traceOf(files, file)
  if (trace)
    return {
      file,
      state: 'missing',
      rule: 'phase-deleted',
      reason: `it was locked and has been deleted: ${trace}`,
    }
  if (meta && !TRACKS[meta.track].includes(file))
    return { file, state: 'skipped', reason: phrase('phase.offTrack', { track: meta.track }) }
  return { file, state: 'missing' }
}

/** Why a sound lock no longer rests on the earlier phases, if it does not. */
function changedInput({ folder, records }: RunFiles, file: PhaseFile, lockedAt: string): string | undefined {
  const receipt = records.receipts.get(recordPath('receipt', file))
  for (const earlier of PHASE_FILES.slice(0, phaseIndex(file))) {
    const artifact = folder.artifacts.get(earlier)
    // A deleted or tampered phase is reported by itself.
    if (!artifact || artifact.lock.state === 'tampered') continue
    const relockedAt = records.receipts.get(recordPath('receipt', earlier))?.locked_at ?? ''
    // The reference drops the later receipts when it reopens a phase, so only the times show its relock.
    const changed = receipt
      ? receipt.prerequisite_hashes[earlier]?.toLowerCase() !== hashOf(artifact)
      : Date.parse(relockedAt) > Date.parse(lockedAt)
    if (changed)
      return phrase(artifact.lock.state === 'draft' ? 'phase.inputReopened' : 'phase.inputRelocked', {
        file: earlier,
      })
  }
  return undefined
}

function presentVerdict(files: RunFiles, { file, phase, lock }: Artifact): Verdict {
  const { meta, receipts, witnesses, damaged } = files.records
  const tampered = (rule: string, reason: string, at?: string): Verdict => ({
    file,
    state: 'tampered',
    rule,
    reason,
    ...(at && { at }),
  })
  const [receiptPath, witnessPath] = [recordPath('receipt', file), recordPath('witness', file)]
  const [receipt, witness] = [receipts.get(receiptPath), witnesses.get(witnessPath)]
  if (lock.state === 'tampered') return { ...tampered(lock.rule, lock.reason), line: lock.line }
  if (lock.state === 'draft') {
    return receipt || witness
      ? tampered('unlocked', 'it has a receipt but no longer says LOCKED')
      : { file, state: 'draft' }
  }
  const bad = [receiptPath, witnessPath].find((path) => damaged.has(path))
  if (bad) return tampered('receipt-damaged', `its receipt is not valid: ${damaged.get(bad)}`, bad)
  if (
    (receipt && (receipt.artifact !== file || receipt.artifact_hash.toLowerCase() !== lock.hash)) ||
    (witness && witness.artifactHash !== lock.hash)
  ) {
    return tampered(
      'receipt-mismatch',
      'its LockHash is not the one in its receipt, so it was edited and its hash recomputed',
    )
  }
  if (meta && !meta.inherited.includes(file) && (!witness || (phase && !receipt))) {
    return tampered('receipt-missing', 'it says LOCKED, but the host wrote no receipt for it')
  }
  const reason = phase ? changedInput(files, phase, lock.lockedAt) : undefined
  const { lockedAt } = lock
  return reason
    ? { file, state: 'stale', staleBy: 'inputs', rule: 'stale', reason, lockedAt }
    : { file, state: 'locked', lockedAt }
}

const CHANGE_REASONS: Record<Change['kind'], string> = {
  changed: "it differs from the ledger's frozen copy",
  deleted: 'it has been deleted, and the ledger has its frozen copy',
  forged: 'the host did not write it, or did not lock it',
}

const CODE_REASONS: Partial<Record<PhaseFile, string>> = {
  [PHASE.tests]: 'its commands have not passed on the present code',
  [PHASE.qa]: 'the code has changed since the sign-off',
}

function fixFor({ state, staleBy, file }: Verdict): string {
  if (state !== 'stale')
    return 'Restore it from the workbench or from Git. To change a locked phase, reopen it with a reason.'
  if (staleBy === 'inputs') return 'Lock it again, in phase order; reopen it first if it needs edits.'
  return file === PHASE.tests
    ? 'Call recursive_check with no command to run them again.'
    : 'Call recursive_lock to ask the person again.'
}

/** The snapshot that the run's evidence is held to: the present one, or for a finished run its last. */
export function finalTree(files: RunFiles): string | undefined {
  const last = neededPhases(files).at(-1)!
  const artifact = files.folder.artifacts.get(last)
  const sound = artifact && presentVerdict(files, artifact).state === 'locked'
  return sound ? files.records.witnesses.get(recordPath('witness', last))?.tree : undefined
}

/**
 * How a run stands. `changes` are its differences from the ledger, and `tree` is the code's snapshot; without
 * them the files are judged alone.
 */
export function assess(files: RunFiles, changes: readonly Change[] = [], tree?: string): Assessment {
  const { folder, records } = files
  const addenda = [...folder.artifacts.keys()].filter((file) => file.startsWith('addenda/'))
  const verdicts = [...PHASE_FILES, ...addenda].map((file): Verdict => {
    const artifact = folder.artifacts.get(file)
    const change = changes.find(({ path }) => path === file)
    const unreadable = folder.unreadable.get(file)
    if (change)
      return {
        file,
        state: change.kind === 'deleted' ? 'missing' : 'tampered',
        rule: 'frozen-copy',
        reason: CHANGE_REASONS[change.kind],
      }
    if (unreadable)
      return {
        file,
        state: records.receipts.has(recordPath('receipt', file)) ? 'tampered' : 'draft',
        reason: unreadable,
      }
    if (!artifact) return absentVerdict(files, file as PhaseFile)
    const verdict = presentVerdict(files, artifact)
    const witness = records.witnesses.get(recordPath('witness', file))
    const reason = CODE_REASONS[file as PhaseFile]
    const outdated =
      reason &&
      witness &&
      ((tree && witness.tree !== tree) || (file === PHASE.tests && !witness.checks.every(passed)))
    return verdict.state === 'locked' && outdated
      ? { ...verdict, state: 'stale', staleBy: 'code', rule: 'stale', reason }
      : verdict
  })

  const error = (file: string, rule: string, message: string): Finding => ({
    file,
    rule,
    severity: 'error',
    message,
  })
  const findings = verdicts.flatMap((verdict) => {
    const { file, rule, reason, line, at } = verdict
    const state = verdict.state === 'stale' ? 'is stale' : 'cannot be trusted'
    return rule
      ? [
          {
            ...error(at ?? file, rule, `${file} ${state}: ${reason}. ${fixFor(verdict)}`),
            ...(line && { line }),
          },
        ]
      : []
  })
  const reported = new Set(findings.map(({ file }) => file))
  const others: [string, string, string][] = [
    ...[...folder.unreadable].map(([file, cause]): [string, string, string] => [
      file,
      'unreadable',
      `${file} cannot be read: ${cause}`,
    ]),
    ...changes.map(({ path, kind }): [string, string, string] => [
      path,
      'frozen-copy',
      `${path} cannot be trusted: ${CHANGE_REASONS[kind]}. The person can restore it in Review.`,
    ]),
    ...[...records.damaged].map(([path, cause]): [string, string, string] => [
      path,
      'receipt-damaged',
      `${path} is not valid: ${cause}. Restore it from the workbench or from Git.`,
    ]),
  ]
  if (!records.meta && records.witnesses.size > 0)
    others.push([
      META_FILE,
      'receipt-missing',
      `${META_FILE} is gone from a run that the workbench locked. Restore it.`,
    ])
  for (const [file, rule, message] of others) {
    if (!reported.has(file)) findings.push(error(file, rule, message))
    reported.add(file)
  }
  const statuses = new Map(
    verdicts.map(({ rule: _rule, line: _line, at: _at, ...status }) => [status.file, status]),
  )
  findings.push(...lockedFindings(files, statuses))

  const needed = neededPhases(files)
  const stateOf = (file: string): ArtifactState => statuses.get(file)!.state
  const passedOver = (file: PhaseFile): boolean =>
    !needed.includes(file) ||
    (records.meta?.inherited.includes(file) ??
      (phaseIndex(file) >= phaseIndex(PHASE.asIs) &&
        !LATE_PHASES.includes(file) &&
        PHASE_FILES.slice(phaseIndex(file)).some((later) => stateOf(later) === 'locked')))
  const settled = (file: PhaseFile): boolean =>
    ['locked', 'skipped'].includes(stateOf(file)) || (stateOf(file) === 'missing' && passedOver(file))
  const current = PHASE_FILES.find((file) => !settled(file)) ?? null
  const broken = findings.some(({ severity, rule }) => severity === 'error' && rule !== 'stale')
  const complete = current === null && addenda.every((file) => stateOf(file) === 'locked')
  return {
    state: broken ? 'broken' : complete ? 'complete' : 'in-progress',
    statuses,
    findings,
    finished: current === null,
    current,
  }
}
