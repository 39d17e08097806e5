import { PHASE_FILES } from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import type { Actor } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { isError, runFindings } from '../findings.ts'
import { recordText } from '../format/records.ts'
import { stemOf } from '../format/run-folder.ts'
import { settleLessons } from '../lessons.ts'
import type { Run } from '../registry.ts'
import { neededPhases } from '../state/assess.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { fileNamed, requireArtifact, withRun, type Work } from '../work.ts'

export interface Closeout {
  work: Work
  /** Undefined for the whole run. */
  file: string | undefined
  conforming: boolean
  findings: Finding[]
  receipts: string[]
}

/** Reports what a phase, or the whole run, still lacks. It writes its own receipt and never an artifact. */
export function closeOut(runs: Runs, actor: Actor, run: Run, name: string | undefined): Promise<Closeout> {
  return withRun(runs, actor, run, async (work) => {
    const file = name ? requireArtifact(work, fileNamed(work, name)).file : undefined
    const all = await runFindings(runs, work)
    const entry = (artifact: string): object => ({
      artifact,
      exists: work.folder.artifacts.has(artifact),
      status: work.statuses.get(artifact)!.state,
      findings: all.filter((finding) => finding.file === artifact),
    })
    const findings = file ? all.filter((finding) => finding.file === file) : all
    const runConforms = work.state === 'complete' && !all.some(isError)
    const conforming = file ? !findings.some(isError) : runConforms
    const frozen: Record<string, string> = {}
    if (file)
      frozen[`locks/${stemOf(file)}.closeout.receipt.json`] = recordText({ ...entry(file), conforming })
    if (!file || file === neededPhases(work).at(-1)) {
      const { track, unattended } = work.meta
      frozen['closeout.receipt.json'] = recordText({
        run: run.id,
        track,
        unattended,
        state: work.state,
        artifacts: PHASE_FILES.map(entry),
        conforming: runConforms,
      })
    }
    writeRunFiles(runs.ledger, work.run, { frozen })
    settleLessons(runs, work)
    return { work, file, conforming, findings, receipts: Object.keys(frozen) }
  })
}
