import { readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { PHASE, type PhaseFile } from '@workbench/shared/phases'
import { phrase } from '@workbench/shared/phrases'
import { contain, readBytes, toPosix } from '../store/files.ts'
import { sha256 } from '../store/text.ts'
import type { Runs } from './context.ts'
import { approvableText } from './format/lock-fields.ts'
import type { RunMeta } from './format/records.ts'
import { type Artifact, namesIn } from './format/run-folder.ts'
import { answered, type RunDecision } from './questions.ts'
import type { Run } from './registry.ts'
import type { Inspection } from './state/inspect.ts'

export const MAX_IMAGE_BYTES = 20 * 1024 * 1024
export const IMAGE = /\.(png|jpe?g|gif|webp)$/i

const APPROVED_PHASES: readonly string[] = [PHASE.requirements, PHASE.plan] satisfies PhaseFile[]

export type Gate = 'qa-signoff' | 'phase-approval'

/** The person's approval that an artifact needs before it locks, if it needs one. */
export function gateFor(meta: RunMeta, file: string): Gate | undefined {
  if (meta.unattended) return undefined
  if (file === PHASE.qa) return 'qa-signoff'
  return meta.approvals && APPROVED_PHASES.includes(file) ? 'phase-approval' : undefined
}

/** The regular files under a run's `evidence/`, as paths within the run folder. */
export function evidenceFiles(run: Run): string[] {
  if (!namesIn(run.dir).includes('evidence')) return []
  try {
    const dir = contain(run.workspace, join(run.dir, 'evidence'))
    return readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
      .map((entry) => `evidence/${toPosix(relative(dir, join(entry.parentPath, entry.name)))}`)
      .toSorted()
  } catch {
    // Not a folder, or a link that leads out of the workspace.
    return []
  }
}

export function screenshotsOf(run: Run): { file: string; bytes: Buffer }[] {
  return evidenceFiles(run)
    .filter((file) => IMAGE.test(file))
    .flatMap((file) => {
      try {
        return [{ file, bytes: readBytes(join(run.dir, file), MAX_IMAGE_BYTES)! }]
      } catch {
        // One that is too large is not shown, so the sign-off does not cover it.
        return []
      }
    })
}

/** What an approval holds for: the artifact's text, and for a sign-off also the code and the screenshots. */
export async function approvalBinding(inspection: Inspection, { file, source }: Artifact): Promise<string> {
  const text = approvableText(source)
  if (file !== PHASE.qa) return sha256(text)
  const pictures = screenshotsOf(inspection.run).map((shot) => [shot.file, sha256(shot.bytes)])
  return sha256(JSON.stringify([text, await inspection.tree(), pictures]))
}

/** The person's approval of an artifact as it is now. One that an edit has overtaken is voided here. */
export async function standingApproval(
  runs: Runs,
  inspection: Inspection,
  gate: Gate,
  artifact: Artifact,
): Promise<RunDecision | undefined> {
  const approval = answered(runs, inspection.run, gate, artifact.file, 'approve')
  if (!approval || approval.binding === (await approvalBinding(inspection, artifact))) return approval
  runs.decisions.close(
    approval.id,
    gate === 'qa-signoff' ? phrase('closed.qaChanged') : phrase('closed.edited', { file: artifact.file }),
  )
  return undefined
}

/** Voids each approval whose draft has been edited since, so that the queue shows it at once. */
export async function voidOvertakenApprovals(runs: Runs, inspection: Inspection): Promise<void> {
  const { meta } = inspection.records
  for (const artifact of inspection.folder.artifacts.values()) {
    const gate = meta && artifact.lock.state === 'draft' && gateFor(meta, artifact.file)
    if (gate) await standingApproval(runs, inspection, gate, artifact)
  }
}
