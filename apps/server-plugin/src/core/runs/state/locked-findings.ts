import { join } from 'node:path'
import { passed } from '@workbench/shared/evidence'
import { OPTIONAL_PHASES, PHASE, PHASE_FILES, phaseIndex } from '@workbench/shared/phases'
import type { ArtifactStatus, Finding, Witness } from '@workbench/shared/runs'
import { isInside, readBytes } from '../../store/files.ts'
import { textHash } from '../../store/text.ts'
import { citedCommands, qaClaim, tddClaim } from '../format/claims.ts'
import { sameCommand } from '../format/commands.ts'
import { mayHide, sectionOf } from '../format/document.ts'
import { recordPath } from '../format/records.ts'
import type { Artifact, RunFolder } from '../format/run-folder.ts'
import { requiredGates, requiredHeadings } from '../format/standard.ts'
import type { RunFiles } from './assess.ts'

type Fault = Omit<Finding, 'file'>

const error = (rule: string, message: string, line?: number): Fault => ({
  rule,
  severity: 'error',
  message,
  ...(line && { line }),
})
const warning = (rule: string, message: string): Fault => ({ rule, severity: 'warning', message })

const AGENT_NAME =
  /^(the |an? )?(ai |main |coding |github )?(agent|assistant|ai|model|llm|self|myself|controller|claude( code)?|codex|copilot|deepseek|gpt\S*)( \(.*\))?$/i

/** A log's text; null when it is absent or cannot be read. */
function logText(folder: RunFolder, log: string): string | null {
  try {
    const path = join(folder.dir, log)
    return isInside(folder.dir, path) ? (readBytes(path)?.toString('utf8') ?? null) : null
  } catch {
    return null
  }
}

/** What a lock needed under every release of the format, and only a fence could fake. */
function gateFaults(artifact: Artifact, folder: RunFolder): Fault[] {
  const { source, phase } = artifact
  const passes = requiredGates(phase, folder.profile).map((gate) => ({
    gate,
    pass: new RegExp(`${gate}:\\s*PASS`),
  }))
  if (!mayHide(source) && passes.every(({ pass }) => pass.test(source))) return []
  const { doc } = artifact
  const gates = passes.flatMap(({ gate, pass }) => {
    if (doc.lines.findLast(({ text }) => pass.test(text))) return []
    const hidden = doc.hidden.find(({ text }) => pass.test(text))
    if (hidden)
      return [
        error(
          'fenced',
          `"${gate}: PASS" stands only inside a code fence or comment. Reopen it and write the gate as a bare line.`,
          hidden.number,
        ),
      ]
    // The reference asks no gates of an addendum.
    return phase
      ? [error('gate', `It is locked without "${gate}: PASS". Reopen it, pass the gate and lock it again.`)]
      : []
  })
  const fencedHeadings = doc.hidden.filter(({ text }) => /^\s*##\s/.test(text))
  const headings = fencedHeadings.flatMap(({ text, number }) => {
    const title = text.trim().slice(2).trim()
    const needed = requiredHeadings(phase, folder.profile).includes(title) && !sectionOf(doc, title)
    return needed
      ? [
          error(
            'fenced',
            `The heading "## ${title}" stands only inside a code fence or comment. Reopen it and write the section.`,
            number,
          ),
        ]
      : []
  })
  return [...gates, ...headings]
}

function witnessFaults(artifact: Artifact, witness: Witness, folder: RunFolder): Fault[] {
  const { file } = artifact
  const faults = witness.checks.flatMap(({ log, logHash }) => {
    const text = logText(folder, log)
    if (text === null)
      return [
        warning(
          'log-absent',
          `The log ${log} is not here, so its content could not be checked. Git may ignore *.log files.`,
        ),
      ]
    return textHash(text) === logHash
      ? []
      : [error('log-changed', `The log ${log} is not the one that the host recorded. Restore it.`)]
  })
  if (file === PHASE.tests) {
    const unrun = citedCommands(artifact.doc).filter(
      ({ value }) => !witness.checks.some((check) => sameCommand(check.command, value)),
    )
    faults.push(
      ...unrun.map(({ value, line }) =>
        error(
          'unwitnessed-command',
          `Its receipt shows no run of \`${value}\`. Reopen it and lock it again.`,
          line,
        ),
      ),
    )
    if (witness.checks.length === 0)
      faults.push(
        error('unwitnessed-command', 'Its receipt shows no check at all. Reopen it and lock it again.'),
      )
  }
  if (
    file === PHASE.qa &&
    !witness.unattended &&
    !witness.decisions.some(({ kind, option }) => kind === 'qa-signoff' && option === 'approve')
  ) {
    faults.push(error('unsigned', "Its receipt shows no person's sign-off. Reopen it and lock it again."))
  }
  if (
    file === PHASE.implementation &&
    tddClaim(artifact.doc).mode?.value === 'strict' &&
    witness.checks.length > 0 &&
    witness.checks.every(passed)
  ) {
    faults.push(
      error(
        'tdd-red',
        'Its receipt shows no failing check before the passing one. Reopen it and lock it again.',
      ),
    )
  }
  return faults
}

/** What the files alone can show against a lock that the workbench did not make. */
function claimFaults(artifact: Artifact, folder: RunFolder): Fault[] {
  const { file } = artifact
  if (file === PHASE.implementation) {
    const { red, green } = tddClaim(artifact.doc)
    const empty = [red, green].filter(
      (logs) => logs.length > 0 && logs.every(({ value }) => logText(folder, value)?.trim() === ''),
    )
    // A tool may print nothing when it passes, or only to a stream that was not saved. Not on both runs.
    const severity = empty.length === 2 ? 'error' : 'warning'
    return empty.map(([log]) => ({
      ...error(
        'empty-log',
        `${log!.value} is empty, so it shows no test run. Reopen the phase and record a real run.`,
        log!.line,
      ),
      severity,
    }))
  }
  if (file === PHASE.qa) {
    const { mode, approvedBy } = qaClaim(artifact.doc)
    if (['human', 'hybrid'].includes(mode?.value ?? '') && approvedBy && AGENT_NAME.test(approvedBy.value)) {
      return [
        error(
          'agent-sign-off',
          'The QA sign-off names the agent, where it needs a person. Reopen it and ask the person.',
          approvedBy.line,
        ),
      ]
    }
    return [warning('claimed', 'Its sign-off is a claim: no record shows that a person gave it.')]
  }
  return file === PHASE.tests
    ? [warning('claimed', 'Its test results are a claim: no host saw the commands run.')]
    : []
}

/** What only the order of the files suggests, in a run that has no receipts to prove it. */
function orderFindings(
  { folder, records }: RunFiles,
  statuses: ReadonlyMap<string, ArtifactStatus>,
): Finding[] {
  const unproven = PHASE_FILES.filter(
    (file) => statuses.get(file)!.state === 'locked' && !records.receipts.has(recordPath('receipt', file)),
  )
  return PHASE_FILES.flatMap((file) => {
    const { state, lockedAt = '', reason } = statuses.get(file)!
    const later = unproven.filter((each) => phaseIndex(each) > phaseIndex(file))
    const older = later.find((each) => Date.parse(statuses.get(each)!.lockedAt!) < Date.parse(lockedAt))
    if (state === 'locked' && older) {
      return [
        {
          file,
          ...warning(
            'relocked',
            `It was locked after ${older}, and no receipt shows whether it changed. Check that the later phases still hold.`,
          ),
        },
      ]
    }
    const open = state === 'draft' || (state === 'missing' && !reason && !OPTIONAL_PHASES.includes(file))
    const cause = folder.artifacts.has(file) ? 'is not locked' : 'is absent'
    return open && later[0]
      ? [{ file, ...warning('out-of-order', `It ${cause}, though ${later[0]} is locked.`) }]
      : []
  })
}

/** Holds each sound lock to what was asked of it when it was made, never to today's files or headings. */
export function lockedFindings(files: RunFiles, statuses: ReadonlyMap<string, ArtifactStatus>): Finding[] {
  const { folder, records } = files
  const locked = [...folder.artifacts.values()].filter(({ file }) =>
    ['locked', 'stale'].includes(statuses.get(file)!.state),
  )
  const faults = locked.flatMap((artifact) => {
    const witness = records.witnesses.get(recordPath('witness', artifact.file))
    const evidence = witness ? witnessFaults(artifact, witness, folder) : claimFaults(artifact, folder)
    return [...gateFaults(artifact, folder), ...evidence].map((fault) => ({ file: artifact.file, ...fault }))
  })
  return [...faults, ...orderFindings(files, statuses)]
}
