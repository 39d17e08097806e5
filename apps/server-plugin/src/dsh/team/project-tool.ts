import { WorkbenchError } from '@workbench/shared/errors'
import { oneLine } from '@workbench/shared/inputs'
import { z } from 'zod'
import { cite } from '../../core/flows/citations.ts'
import { keyword } from '../../core/store/json-file.ts'
import { fenced } from '../../core/store/text.ts'
import { LIST_LIMIT, projectList, workList } from '../../core/team/briefing.ts'
import type { Team } from '../../core/team/context.ts'
import { copyOut, listFiles } from '../../core/team/files.ts'
import { linkedWork, submitClaim, toClaim, withdrawClaim } from '../../core/team/projects/claims.ts'
import {
  createProject,
  invite,
  joinProject,
  LEADING,
  projectFor,
  projectText,
  releaseSeat,
} from '../../core/team/projects/ops.ts'
import { claimsOf, type ProjectRow, seatsOf } from '../../core/team/projects/records.ts'
import { projectsOfHome } from '../../core/team/projects/views.ts'
import { callerOf } from '../../core/team/sessions.ts'
import { tool } from '../tool.ts'
import { id, linesOfText, list, needs, text } from './inputs.ts'

const actions = keyword(['create', 'list', 'read', 'fetch', 'join', 'invite', 'release', 'submit', 'rework'])

/** A model that tries to accept is told why it cannot, and not merely that the word is unknown. */
const action = z.preprocess((given) => {
  if (typeof given === 'string' && /^(?:accept|approve)/i.test(given))
    throw new WorkbenchError(
      'forbidden',
      'Only the person accepts a Project, in Review. Use "submit" to ask them.',
    )
  return given
}, actions)

function readText(team: Team, project: ProjectRow): string {
  const seats = seatsOf(team, project).map((seat) => `${seat.home} (${seat.address}): ${seat.responsibility}`)
  const [claim] = claimsOf(team, project).map(toClaim)
  const verdict = claim?.verdict ? `${claim.verdict.outcome}, by ${claim.verdict.by}` : 'waits for the person'
  return [
    `${project.id} is ${project.status}, led by ${project.lead}.\n${projectText(project)}`,
    seats.length > 0 && fenced(seats.join('\n'), 'seats'),
    workList('Linked Work:', linkedWork(team, project).slice(0, LIST_LIMIT)),
    claim &&
      `Last claim (${verdict}):\n${fenced(`${claim.summary}${listFiles(claim.files)}\n${claim.verdict?.note ?? ''}`, 'claim')}`,
  ]
    .filter(Boolean)
    .join('\n')
}

export const projectTool = tool({
  name: 'team_project',
  description:
    'A goal that the person accepts. create: title, goal, doneWhen. invite: home, responsibility. submit: summary, assessments (one a point), files, runs. rework takes a claim back.',
  input: z.object({
    action,
    id,
    title: oneLine.optional(),
    goal: text,
    doneWhen: linesOfText.describe('One point a line'),
    key: id,
    home: id,
    responsibility: text,
    summary: text,
    body: text,
    assessments: list,
    files: list,
    runs: list,
    reason: text,
  }),
  aliases: {
    projectId: 'id',
    project: 'id',
    idempotencyKey: 'key',
    homeAddress: 'home',
    seatAddress: 'home',
    assessment: 'assessments',
    doneWhenAssessment: 'assessments',
    artifactRefs: 'files',
    evidence: 'runs',
  },
  writes: (input) => input.action === 'fetch',
  async run({ workbench: { team, runs }, agent }, input) {
    const caller = callerOf(team, agent)
    switch (input.action) {
      case 'create':
        return `You lead ${createProject(team, agent, { ...input, ...needs(input, 'title', 'goal', 'doneWhen') }).id}. ${LEADING}`
      case 'list':
        return projectList(projectsOfHome(team, caller.address, LIST_LIMIT)) || 'Your Home is in no Project.'
      case 'read':
        return readText(team, projectFor(team, caller, input.id))
      case 'fetch': {
        const [claim] = claimsOf(team, projectFor(team, caller, input.id)).map(toClaim)
        return copyOut(team, agent, claim?.id ?? '', claim?.files ?? [])
      }
      case 'join':
        return `Your Work and mail now belong to this Project.\n${readText(team, joinProject(team, agent, input.id))}`
      case 'invite': {
        const { home, responsibility } = needs(input, 'home', 'responsibility')
        const seat = invite(team, agent, input.id, home, responsibility)
        return `${seat.home} holds ${seat.address}.`
      }
      case 'release':
        releaseSeat(team, agent, input.id, input.home ?? caller.address)
        return 'The Seat is released.'
      case 'submit': {
        const decision = submitClaim(team, agent, {
          ...input,
          ...needs(input, 'summary'),
          body: input.body ?? '',
          cited: await cite(runs, agent, input.runs),
        })
        return {
          text: `Submitted, with its files frozen. The person decides (${decision.id}).`,
          waitsFor: decision,
        }
      }
      case 'rework':
        withdrawClaim(team, agent, input.id, needs(input, 'reason').reason)
        return 'The claim is taken back, and the Project is open again.'
    }
  },
})
