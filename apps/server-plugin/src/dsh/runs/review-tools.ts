import { prose } from '@workbench/shared/inputs'
import { PHASE } from '@workbench/shared/phases'
import type { Review } from '@workbench/shared/runs'
import { z } from 'zod'
import { bundlePath, renderReviewFinding } from '../../core/runs/review/bundle.ts'
import { mergeFindings } from '../../core/runs/review/merge-findings.ts'
import { reviewPhase, type ReviewResult } from '../../core/runs/review/review.ts'
import { type Role, ROLES } from '../../core/runs/review/roles.ts'
import { isIndependent, lastVerdict } from '../../core/runs/review/rounds.ts'
import { reportSchema } from '../../core/runs/review/verdict.ts'
import { keyword } from '../../core/store/json-file.ts'
import { clip, fenced } from '../../core/store/text.ts'
import { parseArguments, type Reply, tool } from '../tool.ts'
import { phase, PHASE_ALIASES, runFor, runId } from './inputs.ts'
import { citeOf, lines, waitingReply } from './report.ts'

const role = keyword(ROLES)

function roundText({ role: name, rounds, standing }: Review): string {
  const { number, tier, model, passedOver, verdict, failure } = rounds.at(-1)!
  const by =
    tier === 'self-audit' ? 'SELF-AUDIT, not independent' : `${tier} reviewer${model ? `, ${model}` : ''}`
  return lines(
    `${name}, round ${number} (${by}): ${verdict ?? `no verdict, ${failure?.stage}: ${failure?.reason}`}`,
    ...passedOver.map((step) => `  Not ${step.tier}: ${step.reason}.`),
    standing === 'outdated' && '  The work has changed since, so this approval no longer counts.',
  )
}

function whatNext({ work, phase: file, reviews }: ReviewResult): string {
  if (reviews.some(({ standing }) => standing !== 'approved')) {
    const unanswered = reviews.every(({ rounds }) => rounds.at(-1)!.verdict === null)
    return unanswered
      ? 'That is no approval. Call this tool again.'
      : 'Repair the findings, then call this tool again; the same reviewer checks the repair. To dispute one, pass note.'
  }
  const records = reviews
    .map(({ rounds }) => lastVerdict(rounds))
    .filter(isIndependent)
    .map(({ actionRecord }) => citeOf(work.run, actionRecord!))
  return lines(
    `Record it in ${file}, changing neither the code nor the work that was reviewed, then call recursive_lock:`,
    `- Audit Execution Mode: \`${records.length > 0 ? 'subagent' : 'self-audit'}\``,
    records.length > 0 && `- Reviewed Action Records: ${records.join(', ')}`,
    file === PHASE.review &&
      `- Review Bundle Path: ${citeOf(work.run, bundlePath({ phase: file, role: reviews[0]!.role as Role }))}`,
  )
}

function reviewReply(result: ReviewResult): Reply {
  const latest = result.reviews.map(({ role: name, rounds }) => ({ role: name, ...rounds.at(-1)! }))
  const findings = mergeFindings(latest).map(
    (finding) =>
      `- ${clip(renderReviewFinding(finding), 600)}${latest.length > 1 ? ` (${finding.roles.join(', ')})` : ''}`,
  )
  const said = lines(
    ...latest.map(({ summary }) => clip(summary, 800)),
    ...findings.slice(0, 25),
    findings.length > 25 && `… and ${findings.length - 25} more, in the action record.`,
  )
  const waiting = result.stuck && waitingReply(result.stuck)
  const ending = result.stuck ? `${result.stuck.payload.reason} ${waiting!.text}` : whatNext(result)
  return { ...waiting, text: lines(...result.reviews.map(roundText), said && fenced(said), ending) }
}

export const reviewTool = tool({
  name: 'recursive_review',
  description:
    'Have a phase reviewed by an independent agent, and wait for its verdict. After a repair, call again: the same reviewer rechecks. verdict and findings are only for a self-audit that this tool asks for.',
  input: z.object({
    phase,
    role: role.optional(),
    note: prose.optional(),
    verdict: z.string().optional(),
    findings: z.array(z.unknown()).optional(),
    runId,
  }),
  aliases: { ...PHASE_ALIASES, summary: 'note' },
  writes: () => true,
  async run(call, { verdict, findings, ...input }) {
    const own = verdict
      ? parseArguments(
          { name: 'A self-audit', input: reportSchema },
          { verdict, findings, summary: input.note },
        )
      : undefined
    const request = { ...input, roles: input.role && [input.role], own, signal: call.signal }
    return reviewReply(await reviewPhase(call.workbench.runs, call.agent, runFor(call, input), request))
  },
})

export const auditTeamTool = tool({
  name: 'recursive_audit_team',
  description: 'Like recursive_review, with several roles side by side and their findings merged.',
  input: z.object({ phase, roles: z.array(role).min(1).optional(), note: prose.optional(), runId }),
  aliases: PHASE_ALIASES,
  writes: () => true,
  run: async (call, input) =>
    reviewReply(
      await reviewPhase(call.workbench.runs, call.agent, runFor(call, input), {
        ...input,
        roles: input.roles ?? 'team',
        signal: call.signal,
      }),
    ),
})
