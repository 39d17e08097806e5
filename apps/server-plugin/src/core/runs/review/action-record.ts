import { PHASE, phaseLabel } from '@workbench/shared/phases'
import type { ReviewRound } from '@workbench/shared/runs'
import { fenced } from '../../store/text.ts'
import { inputAddenda } from '../format/inputs.ts'
import { stemOf } from '../format/run-folder.ts'
import {
  type Assignment,
  bullets,
  bundlePath,
  cited,
  codeRefs,
  contentHash,
  renderReviewFinding,
  reviewedPath,
  roundPath,
  upstreamOf,
} from './bundle.ts'
import { ROLE_QUESTIONS } from './roles.ts'

export function actionRecordPath({ startedAt, phase, role, number }: Assignment): string {
  return `subagents/${startedAt.replace(/[-:]|\.\d+/g, '')}-${stemOf(phase)}-${role}-${number}-action.md`
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('`', "'")

/** The host's account of one round, in the format's action record. */
export function actionRecordText(assignment: Assignment, round: ReviewRound): string {
  const { work, phase, role, artifact, diff } = assignment
  const files = (list: string[]): string => list.map((file) => cited(assignment, file)).join(', ') || 'none'
  const read = [...new Set([reviewedPath(assignment), artifact.file, ...upstreamOf(assignment)])].map(
    (file) => cited(assignment, file),
  )
  // The next round replaces the shared bundle, which only the approved code review must name.
  const approvesCode = phase === PHASE.review && round.verdict === 'APPROVE'
  const bundle = cited(assignment, approvesCode ? bundlePath(assignment) : roundPath(assignment, 'bundle.md'))
  const code = codeRefs(assignment)
  const reviewed = code.length > 0 ? code : [cited(assignment, artifact.file)]
  const outcome = round.failure
    ? `No verdict. Failure (${round.failure.stage}): ${oneLine(round.failure.reason)}`
    : `Verdict: ${round.verdict}`
  const sections = {
    Metadata: bullets([
      `Subagent ID: \`${round.sessionId ?? round.tier}\``,
      `Run ID: \`${work.run.id}\``,
      `Phase: \`${phaseLabel(phase)}\``,
      `Purpose: \`Review as ${role}, round ${round.number}\``,
      `Execution Mode: \`${round.tier}\``,
      `Timestamp: \`${round.startedAt}\``,
      `Status: \`${round.failure ? round.failure.stage : 'completed'}\``,
    ]),
    'Inputs Provided': bullets([
      `Current Artifact: ${cited(assignment, reviewedPath(assignment))}`,
      `Artifact Content Hash: \`${contentHash(assignment)}\``,
      `Upstream Artifacts: ${files(upstreamOf(assignment))}`,
      `Addenda: ${files(inputAddenda(work.folder, phase))}`,
      `Review Bundle: ${bundle}`,
      `Diff Basis: \`git diff --name-only ${diff.from}\`, code tree \`${diff.to}\``,
      `Code Refs: ${code.join(', ') || 'none'}`,
      'Memory Refs: none',
      `Audit / Task Questions: ${ROLE_QUESTIONS[role].join(' ')}`,
    ]),
    Routing: bullets([
      ...round.passedOver.map(({ tier, reason }) => `Not ${tier}: ${oneLine(reason)}`),
      `Tier: ${round.tier}${round.model ? `, model ${oneLine(round.model)}` : ''}`,
    ]),
    'Claimed Actions Taken': outcome,
    'Claimed File Impact': `### Created\n\nNone.\n\n### Modified\n\nNone.\n\n### Reviewed\n\n${bullets(reviewed)}\n\n### Relevant but Untouched\n\nNone.`,
    'Claimed Artifact Impact': `### Read\n\n${bullets(read)}\n\n### Updated\n\nNone.\n\n### Evidence Used\n\n${bullets([bundle])}`,
    'Claimed Findings': `Findings: ${round.findings.length}.${round.verdict ? `\n\n${fenced([round.summary, bullets(round.findings.map(renderReviewFinding))].join('\n'))}` : ''}`,
    'Verification Handoff': `The author checks these claims against ${cited(assignment, artifact.file)} and the diff.`,
  }
  return `# Subagent Action Record\n\n${Object.entries(sections)
    .map(([title, body]) => `## ${title}\n\n${body}`)
    .join('\n\n')}\n`
}
