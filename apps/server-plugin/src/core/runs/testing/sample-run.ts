import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Check } from '@workbench/shared/evidence'
import { PHASE, type PhaseFile, phaseIndex, phaseLabel, type Track, TRACKS } from '@workbench/shared/phases'
import type { Finding } from '@workbench/shared/runs'
import { onTestFinished } from 'vitest'
import { writeAtomic } from '../../store/files.ts'
import { withLock, withSignOff } from '../format/lock-fields.ts'
import { citation, readRunFolder, type RunFolder } from '../format/run-folder.ts'
import { lintArtifact, type LintFacts } from '../lint/index.ts'
import { controlPlaneFiles, phaseTemplate, type TemplateFacts } from '../templates/index.ts'
import { fill, type FillHints } from './fill.ts'

const RUN_ID = 'fix-sum'
export const BASELINE = 'a1'.repeat(20)
export const RED = 'evidence/logs/red/001.log'
export const GREEN = 'evidence/logs/green/002.log'
export const BUNDLE = 'evidence/review-bundles/03.5-code-review-code-reviewer.md'
const CHANGED = ['src/sum.js', 'test/sum.test.js']

export function check(log: string, exitCode: number, tree: string, command = 'npm test'): Check {
  return {
    id: log,
    command,
    exitCode,
    tree,
    treeChanged: false,
    startedAt: '',
    durationMs: 1,
    log,
    logHash: '',
  }
}

export function recordOf(phase: PhaseFile): string {
  return `subagents/20270101T000000Z-${phase.replace('.md', '')}-action.md`
}

function actionRecord(phase: PhaseFile): string {
  return `# Subagent Action Record
## Metadata
- Subagent ID: reviewer-1
- Run ID: ${RUN_ID}
- Phase: ${phaseLabel(phase)}
- Purpose: review
- Execution Mode: native
- Timestamp: 2027-01-01T00:00:00Z
## Inputs Provided
- Current Artifact: \`/${citation(RUN_ID, phase)}\`
- Artifact Content Hash: ${'0'.repeat(64)}
- Review Bundle: \`/${citation(RUN_ID, BUNDLE)}\`
- Diff Basis: ${BASELINE}
## Claimed Actions Taken
Read the diff.
## Claimed File Impact
### Modified
### Reviewed
- \`/src/sum.js\`
## Claimed Artifact Impact
- \`/${citation(RUN_ID, phase)}\`
## Claimed Findings
None.
## Verification Handoff
- \`/src/sum.js\`
`
}

function bundle(changed: string[]): string {
  const files = changed.map((path) => `- \`/${path}\``).join('\n') || 'None.'
  return `Artifact Path: \`/${citation(RUN_ID, PHASE.review)}\`
Artifact Content Hash: ${'0'.repeat(64)}
## Diff Basis
## Changed Files Reviewed
${files}
## Upstream Artifacts To Re-read
- \`/${citation(RUN_ID, PHASE.requirements)}\`
## Relevant Addenda
## Prior Recursive Evidence
## Targeted Code References
${files}
## Audit Questions
## Required Output
`
}

/** A run in a temporary folder, written from the templates with no host and no Git. */
export class SampleRun {
  readonly root = mkdtempSync(join(tmpdir(), 'sample-run-'))
  readonly changed: string[]
  readonly facts: LintFacts
  readonly track: Track
  private readonly overrides: Partial<TemplateFacts>

  constructor(track: Track, overrides: Partial<TemplateFacts> = {}) {
    onTestFinished(() => rmSync(this.root, { recursive: true }))
    this.track = track
    this.overrides = overrides
    this.changed = track === 'audit' ? [] : [...CHANGED]
    this.facts = {
      changedFiles: [...this.changed, ...Object.keys(controlPlaneFiles())],
      resolveCommit: (revision) => (BASELINE.startsWith(revision) ? BASELINE : undefined),
    }
    for (const [path, text] of Object.entries(controlPlaneFiles())) this.writeAtRoot(path, text)
    for (const path of [...CHANGED, 'src/other.js']) this.writeAtRoot(path, '// code\n')
    for (const log of [RED, GREEN]) this.write(log, '$ npm test\n')
    this.write(BUNDLE, bundle(this.changed))
  }

  writeAtRoot(path: string, text: string): void {
    writeAtomic(join(this.root, path), text)
  }

  write(file: string, text: string): void {
    this.writeAtRoot(citation(RUN_ID, file), text)
  }

  read(): RunFolder {
    return readRunFolder(this.root, RUN_ID)
  }

  template(phase: PhaseFile): string {
    const built = phaseIndex(phase) > phaseIndex(PHASE.implementation)
    return phaseTemplate(phase, this.read(), {
      runId: RUN_ID,
      title: 'Fix the sum',
      track: this.track,
      unattended: false,
      request: 'sum(2, 2) gives 0.',
      git: { baseline: BASELINE, baseBranch: 'main', branch: 'main', worktree: null, dirty: [] },
      changedFiles: this.facts.changedFiles!.filter((path) => built || !CHANGED.includes(path)),
      checks: built ? [check(RED, 1, 'before'), check(GREEN, 0, 'after')] : [],
      tree: 'after',
      environment: 'linux x64',
      ...this.overrides,
    })
  }

  /** The phase as its author would complete it, after a review unless the hints say otherwise. */
  filled(phase: PhaseFile, hints: FillHints = {}): string {
    const template = this.template(phase)
    if (template.includes('Reviewed Action Records')) this.write(recordOf(phase), actionRecord(phase))
    const change = { changedFiles: this.changed, red: RED, green: GREEN, commands: ['npm test'] }
    return fill(template, { ...change, reviewRecords: [recordOf(phase)], ...hints })
  }

  lint(file: string, text: string, locking = false): Finding[] {
    this.write(file, text)
    const run = this.read()
    return lintArtifact(run, run.artifacts.get(file)!, this.facts, { locking })
  }

  lock(file: string, text: string): void {
    const signed = withSignOff(text, { by: 'Ada', date: '2027-01-01' })
    this.write(file, withLock(signed, '2027-01-01T00:00:00Z').text)
  }

  /** Locks the track's phases up to `phase`, or all of them. */
  lockBefore(phase?: PhaseFile): this {
    for (const file of TRACKS[this.track]) {
      if (file === phase) break
      this.lock(file, this.filled(file))
    }
    return this
  }
}
