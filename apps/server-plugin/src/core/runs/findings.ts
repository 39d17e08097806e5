import { PHASE } from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import type { Runs } from './context.ts'
import type { Artifact } from './format/run-folder.ts'
import { lintArtifact, lintMemory, lintRun } from './lint/index.ts'
import { gitFacts, runFacts } from './state/facts.ts'
import type { Inspection } from './state/inspect.ts'
import { witnessFindings } from './witness-rules.ts'

export function isError({ severity }: Finding): boolean {
  return severity === 'error'
}

/** What the host holds against an artifact beyond its form. A line that the linter already faults gets no second finding. */
async function hostFindings(
  runs: Runs,
  inspection: Inspection,
  artifact: Artifact,
  linted: Finding[],
): Promise<Finding[]> {
  const { meta } = inspection.records
  const faulted = new Set(
    linted
      .filter(({ file, rule }) => file === artifact.file && rule === 'placeholder')
      .map(({ line }) => line),
  )
  const witnessed =
    meta && inspection.run.key !== null ? await witnessFindings(runs, inspection, meta, artifact) : []
  const memory = artifact.phase === PHASE.memory ? lintMemory(inspection.run.root) : []
  return [...witnessed.filter(({ line }) => !faulted.has(line)), ...memory]
}

/** All that stands between an artifact and its lock. */
export async function lockFindings(
  runs: Runs,
  inspection: Inspection,
  artifact: Artifact,
): Promise<Finding[]> {
  const linted = lintArtifact(inspection.folder, artifact, await gitFacts(inspection), { locking: true })
  return [...linted, ...(await hostFindings(runs, inspection, artifact, linted))]
}

/** The findings of a whole run: its integrity, its form, and its drafts against what the host saw. */
export async function runFindings(runs: Runs, inspection: Inspection): Promise<Finding[]> {
  const drafts = [...inspection.folder.artifacts.values()].filter(({ lock }) => lock.state === 'draft')
  const linted = lintRun(inspection.folder, await runFacts(inspection))
  const witnessed = await Promise.all(drafts.map((draft) => hostFindings(runs, inspection, draft, linted)))
  return [...inspection.findings, ...linted, ...witnessed.flat()]
}
