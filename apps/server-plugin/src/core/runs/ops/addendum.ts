import { WorkbenchError } from '@workbench/shared/errors'
import { isPhaseFile, phaseIndex } from '@workbench/shared/phases'
import type { Actor } from '../../actor.ts'
import type { Runs } from '../context.ts'
import { stemOf } from '../format/run-folder.ts'
import type { Run } from '../registry.ts'
import { writeRunFiles } from '../state/frozen.ts'
import { addendumTemplate } from '../templates/index.ts'
import { fileNamed, reload, requireArtifact, withRun, type Work } from '../work.ts'

/**
 * Starts an addendum, which amends a phase without reopening it. One that amends an earlier phase while a
 * later one is being written is named as that later phase's upstream gap.
 */
export function addAddendum(
  runs: Runs,
  actor: Actor,
  run: Run,
  name: string | undefined,
  reason: string,
): Promise<{ work: Work; file: string }> {
  return withRun(runs, actor, run, async (work) => {
    const amends = requireArtifact(work, fileNamed(work, name)).file
    if (!isPhaseFile(amends))
      throw new WorkbenchError('invalid', 'An addendum amends a phase. Name the phase, such as 02.')
    const upstream = work.current && phaseIndex(work.current) > phaseIndex(amends)
    const prefix = `addenda/${upstream ? `${stemOf(work.current!)}.upstream-gap.` : ''}${stemOf(amends)}.addendum-`
    const siblings = [...work.folder.artifacts.values()].filter(({ file }) => file.startsWith(prefix))
    const repeated = siblings.find(
      ({ file, source }) => source === addendumTemplate(file, amends, work.folder, reason),
    )
    if (repeated) return { work, file: repeated.file }
    const number =
      siblings.reduce((highest, { file }) => Math.max(highest, parseInt(file.slice(prefix.length)) || 0), 0) +
      1
    const file = `${prefix}${String(number).padStart(2, '0')}.md`
    writeRunFiles(runs.ledger, work.run, {
      released: { [file]: addendumTemplate(file, amends, work.folder, reason) },
    })
    return { work: await reload(runs, run), file }
  })
}
