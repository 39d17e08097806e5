import type { DecisionSummary } from '@workbench/shared/decisions'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Citation } from '@workbench/shared/links'
import { phrase } from '@workbench/shared/phrases'
import type { Claim, ClaimEvidence } from '@workbench/shared/team'
import type { Agent } from '../../actor.ts'
import type { DecisionHandler } from '../../decisions/decisions.ts'
import { renderFeedback } from '../../decisions/feedback.ts'
import { link } from '../../store/links.ts'
import { sha256 } from '../../store/text.ts'
import type { Team } from '../context.ts'
import { freeze } from '../files.ts'
import { nameAt, partyAt } from '../homes.ts'
import { recordId, timestamp } from '../records.ts'
import { callerOf, queueStart } from '../sessions.ts'
import { isFinished, resultOf, type WorkRow } from '../work/records.ts'
import { leaveProject, ledProject, setLeadSession } from './ops.ts'
import { numbered, parsePoints } from './points.ts'
import { type ClaimRow, claimsOf, doneWhenOf, moveProject, type ProjectRow, projectRow } from './records.ts'

export interface Submission {
  id?: string | undefined
  summary: string
  body: string
  assessments: string[]
  files: string[]
  cited?: Citation[]
}

const scopeOf = ({ id }: ProjectRow): string => `team:project:${id}`

export function toClaim(row: ClaimRow): Claim {
  return {
    ...(JSON.parse(row.evidence) as ClaimEvidence),
    id: row.id,
    hash: sha256(row.evidence),
    submittedAt: row.submitted_at,
    decisionId: row.decision_id,
    verdict: JSON.parse(row.verdict ?? 'null') as Claim['verdict'],
  }
}

export function linkedWork({ ledger }: Team, { id }: ProjectRow): WorkRow[] {
  return ledger.all<WorkRow>('SELECT * FROM work WHERE project_id = ? ORDER BY seq DESC', id)
}

function pointsOf(project: ProjectRow, given: string[]): ClaimEvidence['points'] {
  const points = doneWhenOf(project)
  // A model may send them all as the lines of one text.
  const assessments = given.length === 1 && points.length > 1 ? parsePoints(given[0]!) : given
  if (assessments.length === points.length)
    return points.map((point, index) => ({ point, assessment: assessments[index]! }))
  throw new WorkbenchError(
    'invalid',
    `Give ${points.length} assessments, one for each "done when" point, in this order:\n${numbered(points)}`,
  )
}

function evidenceOf(team: Team, agent: Agent, project: ProjectRow, submission: Submission): ClaimEvidence {
  const linked = linkedWork(team, project)
  const unfinished = linked.filter((work) => !isFinished(work)).map(({ id, status }) => `${id} (${status})`)
  if (unfinished.length > 0)
    throw new WorkbenchError(
      'conflict',
      `Linked Work has not ended: ${unfinished.join(', ')}. Wait for it, or cancel it.`,
    )
  const points = pointsOf(project, submission.assessments)
  const files = freeze(team, agent, submission.files)
  const work = linked.flatMap((row) => {
    const result = resultOf(row)
    return result ? [{ id: row.id, goal: row.goal, by: partyAt(team, row.assignee), result }] : []
  })
  const { summary, body, cited = [] } = submission
  if (files.length === 0 && cited.length === 0 && work.length === 0)
    throw new WorkbenchError(
      'invalid',
      'A claim needs evidence: files of yours, a complete run, a research result, or linked Work that is delivered.',
    )
  return { summary, body, points, files, work, ...(cited.length > 0 && { cited }) }
}

/** Verifies again what a claim and its Work cite. Undefined if they cite nothing. */
async function faultsOf(team: Team, row: ClaimRow): Promise<string[] | undefined> {
  const { cited = [], work } = toClaim(row)
  const all = [...cited, ...work.flatMap(({ result }) => result.cited ?? [])]
  if (all.length === 0) return undefined
  const faults = await Promise.all(all.map(async (each) => team.faultOf?.(each)))
  return [...new Set(faults.filter((fault) => fault !== undefined))]
}

export function submitClaim(team: Team, agent: Agent, submission: Submission): DecisionSummary {
  const caller = callerOf(team, agent)
  return team.ledger.change([], () => {
    const project = ledProject(team, caller, submission.id)
    const scope = scopeOf(project)
    const evidence = JSON.stringify(evidenceOf(team, agent, project, submission))
    const [waiting] = team.decisions.openIn(scope)
    if (waiting && claimsOf(team, project)[0]?.evidence === evidence) return waiting
    moveProject(team, project, 'submit')
    setLeadSession(team, project, agent.sessionId)
    for (const each of submission.cited ?? [])
      link(team.ledger, each, 'supports', { path: ['team', 'projects', project.id], label: project.title })
    const id = recordId('c', project.id)
    const decision = team.decisions.ask({
      kind: 'project-claim',
      scope,
      key: id,
      title: project.title,
      origin: nameAt(team, project.lead),
      sessionId: agent.sessionId,
      payload: project.id,
    })
    team.ledger.run(
      'INSERT INTO claims VALUES (NULL, ?, ?, ?, ?, NULL, ?)',
      id,
      project.id,
      evidence,
      decision.id,
      timestamp(team),
    )
    return decision
  })
}

function settle(team: Team, project: ProjectRow, verdict: NonNullable<Claim['verdict']>): void {
  moveProject(team, project, verdict.outcome === 'accepted' ? 'accept' : 'rework')
  team.ledger.run(
    'UPDATE claims SET verdict = ? WHERE project_id = ? AND verdict IS NULL',
    JSON.stringify(verdict),
    project.id,
  )
}

/** The lead takes its claim back. */
export function withdrawClaim(team: Team, agent: Agent, id: string | undefined, reason: string): void {
  const caller = callerOf(team, agent)
  team.ledger.change([], () => {
    const project = ledProject(team, caller, id)
    settle(team, project, { outcome: 'rework', by: caller.address, note: reason })
    for (const open of team.decisions.openIn(scopeOf(project)))
      team.decisions.close(open.id, phrase('closed.claimTakenBack'))
  })
}

export function claimHandler(team: Team): DecisionHandler<'project-claim', string> {
  return {
    async subject({ payload, key }) {
      const project = projectRow(team, payload)
      if (!project) return undefined
      const [row, before] = claimsOf(team, project)
      if (row?.id !== key || row.verdict) return undefined
      const faults = await faultsOf(team, row)
      const subject = {
        project: { id: project.id, title: project.title, goal: project.goal },
        claim: JSON.parse(row.evidence) as ClaimEvidence,
        reworkedFor: (before && toClaim(before).verdict?.note) ?? null,
        ...(faults && { faults }),
      }
      return { subject, binding: sha256(row.evidence) }
    },
    async apply({ payload, key }, answer) {
      const [claim] = claimsOf(team, projectRow(team, payload)!)
      const faults =
        answer.option === 'accept' && claim?.id === key && !claim.verdict && (await faultsOf(team, claim))
      if (faults && faults.length > 0)
        throw new WorkbenchError(
          'refused',
          `Its evidence no longer holds. ${faults.join(' ')} Put that right, or send the claim back.`,
        )
      team.ledger.change([], () => {
        const project = projectRow(team, payload)!
        const [row] = claimsOf(team, project)
        if (row?.id !== key || row.verdict) return
        const accepted = answer.option === 'accept'
        const note = [
          answer.note,
          ...answer.comments.map(({ file, line, body }) => `${file}:${line} ${body}`),
        ]
        settle(team, project, {
          outcome: accepted ? 'accepted' : 'rework',
          by: answer.by,
          note: note.filter(Boolean).join('\n'),
        })
        if (accepted) return leaveProject(team, project, null)
        // Through the queue, so that the turn it starts is within the Project's limits.
        queueStart(
          team,
          project.session_id!,
          'note',
          `The person sent Project ${project.id} back for rework.\n${renderFeedback(answer)}\nIt is open again. Have that put right, then call team_project (submit).`,
        )
      })
      return undefined
    },
  }
}
