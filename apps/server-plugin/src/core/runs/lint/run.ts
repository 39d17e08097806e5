import { join } from 'node:path'
import {
  LATE_PHASES,
  OPTIONAL_PHASES,
  PHASE,
  PHASE_FILES,
  type PhaseFile,
  phaseIndex,
  TRACKS,
} from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import { citedPaths } from '../format/document.ts'
import { citation, namesIn, type RunFolder } from '../format/run-folder.ts'
import { actionRecordProblems, recordInput } from './action-record.ts'
import type { World } from './subject.ts'

const has = (run: RunFolder, file: string): boolean => run.artifacts.has(file) || run.unreadable.has(file)
const isDraft = (run: RunFolder, file: string): boolean => run.artifacts.get(file)?.lock.state === 'draft'

function phaseOrder(run: RunFolder, present: PhaseFile[]): Finding[] {
  const open = present.find((file) => isDraft(run, file))
  const later = open ? present.slice(present.indexOf(open) + 1) : []
  const early = later.find((file) => isDraft(run, file))
  const file = early ?? later[0]
  if (!file) return []
  // Locked phases after a draft are what a reopening leaves behind.
  const severity = early ? 'error' : 'warning'
  const message = `${open} comes before this phase and is not locked. Finish and lock it first.`
  return [{ file, line: 1, rule: 'phase-order', severity, message }]
}

/** The phases that the run has gone past without a file, on the track that fits it best. */
function passedOver(present: PhaseFile[]): PhaseFile[] {
  const reached = present.length ? phaseIndex(present.at(-1)!) : 1
  return Object.values(TRACKS)
    .filter((track) => present.every((file) => track.includes(file)))
    .map((track) =>
      track.filter(
        (file) => phaseIndex(file) < reached && !present.includes(file) && !OPTIONAL_PHASES.includes(file),
      ),
    )
    .reduce((fewest, files) => (files.length < fewest.length ? files : fewest))
}

function absentPhases(run: RunFolder, present: PhaseFile[]): Finding[] {
  const passed = passedOver(present)
  const findings = passed.map((file): Finding => {
    const late = LATE_PHASES.includes(file)
    const message = `The run has no ${file}. Restore it from Git, or write it.`
    return {
      file,
      line: 1,
      rule: late ? 'late-phase' : 'missing-artifact',
      severity: late ? 'error' : 'warning',
      message,
    }
  })
  const last = present.at(-1)
  const due = last && PHASE_FILES[phaseIndex(last) + 1]
  if (
    due &&
    LATE_PHASES.includes(due) &&
    run.profile !== 'legacy' &&
    run.artifacts.get(last)?.lock.state === 'locked'
  ) {
    const message = `${last} is locked, so ${due} is due. Call recursive_phase with action "show" to start it.`
    findings.push({ file: due, line: 1, rule: 'late-phase', severity: 'warning', message })
  }
  return findings
}

function evidenceFolder(run: RunFolder, world: World): Finding[] {
  const file = [PHASE.tests, PHASE.qa].find((phase) => isDraft(run, phase))
  if (!file || world.exists(citation(run.id, 'evidence'))) return []
  const message =
    'The run has no evidence/ folder. Run the tests with recursive_check, which keeps their logs there.'
  return [{ file, line: 1, rule: 'evidence-folder', severity: 'warning', message }]
}

function actionRecords(run: RunFolder, world: World): Finding[] {
  const names = namesIn(join(run.dir, 'subagents')).filter((name) => name.endsWith('.md'))
  const drafts = [...run.artifacts.keys()].filter((file) => isDraft(run, file))
  return names.flatMap((name) => {
    const file = `subagents/${name}`
    const doc = world.read(citation(run.id, file))
    const about = doc && citedPaths(recordInput(doc, 'Current Artifact'))[0]?.value
    const open = drafts.some((draft) => !about || about.endsWith(draft))
    const problems = doc
      ? actionRecordProblems({ run, doc, world: open ? world : null })
      : [{ line: 1, message: 'The record cannot be read. Keep it as a UTF-8 text file inside the run.' }]
    return problems.map((problem): Finding => ({
      file,
      ...problem,
      rule: 'action-record',
      severity: open ? 'error' : 'warning',
    }))
  })
}

/** The rules on the run as a whole. */
export function runFindings(run: RunFolder, world: World): Finding[] {
  const present = PHASE_FILES.filter((file) => has(run, file))
  return [
    ...phaseOrder(run, present),
    ...absentPhases(run, present),
    ...evidenceFolder(run, world),
    ...actionRecords(run, world),
  ]
}
