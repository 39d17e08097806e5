import type { Diff } from './evidence.ts'
import type { Track } from './phases.ts'
import type { ArtifactText, EvidenceItem, Finding, Review } from './runs.ts'

export interface RunRef {
  workspace: string
  runId: string
  title: string
  track: Track | null
  unattended: boolean
}

/** What the person is shown for each kind of decision that a run can raise. */
export interface RunSubjects {
  'qa-signoff': {
    run: RunRef
    /** Markdown: the Requirements section, and the scenarios with their results. */
    requirements: string
    scenarios: string
    artifact: ArtifactText
    diff: Diff
    checks: EvidenceItem[]
    /** `hash` names the frozen bytes, which `/frozen` serves. */
    screenshots: { file: string; hash: string }[]
    reviews: Review[]
    /** Whatever now keeps the phase from locking, and what the person should know before signing. */
    findings: Finding[]
  }
  'phase-approval': { run: RunRef; artifact: ArtifactText }
  'tdd-mode': { run: RunRef; reason: string }
  'gate-block': { run: RunRef; reason: string; artifact: ArtifactText | null; findings: Finding[] }
  /** A skipped phase has no artifact. `undoes` are the phases whose approval would be void. */
  reopen: { run: RunRef; reason: string; file: string; artifact: ArtifactText | null; undoes: string[] }
  'skip-review': { run: RunRef; reason: string; diff: Diff }
  'review-stuck': { run: RunRef; reason: string; review: Review; artifact: ArtifactText; diff: Diff }
  /** Each diff goes from what the host wrote to what is there now. */
  tamper: { run: RunRef; changes: Diff }
  /** A file in the workspace that would loosen the guard or reroute reviews. */
  config: { workspace: string; file: string; reasons: string[]; changes: Diff }
}
