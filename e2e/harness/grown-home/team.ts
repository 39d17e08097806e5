import { PERSON as INBOX } from '@workbench/shared/team'
import type { Agent } from '../../../apps/server-plugin/src/core/actor.ts'
import { bindSession, getHome, workFolder } from '../../../apps/server-plugin/src/core/learning/index.ts'
import { type MailRow, mailRow, markHandled } from '../../../apps/server-plugin/src/core/team/mail/records.ts'
import { sendMail } from '../../../apps/server-plugin/src/core/team/mail/send.ts'
import { createOrganization } from '../../../apps/server-plugin/src/core/team/organizations/setup.ts'
import { submitClaim } from '../../../apps/server-plugin/src/core/team/projects/claims.ts'
import { createProject } from '../../../apps/server-plugin/src/core/team/projects/ops.ts'
import { stall } from '../../../apps/server-plugin/src/core/team/work/lifecycle.ts'
import { cancelWork, deliverWork, dispatchWork } from '../../../apps/server-plugin/src/core/team/work/ops.ts'
import { workRow } from '../../../apps/server-plugin/src/core/team/work/records.ts'
import { type Grower, PERSON } from './grower.ts'
import { bodyFor, pick, titleFor } from './words.ts'

const ROLES = ['Lead', 'Analyst', 'Designer', 'Engineer', 'Writer']
const ROWS_PER_ORGANIZATION = 1000
const WORK_PER_PROJECT = 5
const MAIL_PER_THREAD = 3
const UNREAD = 20

/** A session of a Home that DSH no longer has. */
function sessionOf({ core }: Grower, address: string, name: string): Agent {
  const home = getHome(core, address)
  const sessionId = `session-past-${name}`
  bindSession(core, sessionId, address)
  return { kind: 'agent', sessionId, workspace: workFolder(core, home) }
}

function deliver({ core }: Grower, id: string, n: number): void {
  const { session_id, assignee } = workRow(core, id)!
  const workspace = workFolder(core, getHome(core, assignee))
  deliverWork(core, { kind: 'agent', sessionId: session_id!, workspace }, { id, body: bodyFor(n), files: [] })
}

/** Projects whose Work is delivered. Most are accepted; one in ten is open, and one in ten waits for the person. */
async function growProjects(grower: Grower, count: number, [lead, ...others]: string[]): Promise<string> {
  const { core } = grower
  let projectId = ''
  for (const n of grower.steps(count)) {
    const agent = sessionOf(grower, lead!, `project-${n}`)
    const claim = core.ledger.change([], () => {
      const doneWhen = 'The cause is named.\nThe totals agree.'
      projectId = createProject(core, agent, { title: titleFor(n), goal: bodyFor(n), doneWhen }).id
      for (let part = n * WORK_PER_PROJECT; part < (n + 1) * WORK_PER_PROJECT; part++) {
        const input = { to: pick(others, part), goal: titleFor(part), criteria: bodyFor(part), after: [] }
        deliver(grower, dispatchWork(core, agent, input).work.id, part)
      }
      const assessments = ['It is in the first result.', 'They agree to the cent.']
      return n % 10 === 3
        ? undefined
        : submitClaim(core, agent, { summary: titleFor(n), body: bodyFor(n), assessments, files: [] })
    })
    if (claim && n % 10 !== 6) await grower.answer(claim.id, 'accept')
  }
  return projectId
}

/** The person's own Work: delivered, cancelled, and a little of it stalled. */
function growWork(grower: Grower, count: number, members: string[]): string[] {
  const { core } = grower
  return grower.make(count, (n) => {
    const input = { to: pick(members, n), goal: titleFor(n), criteria: bodyFor(n), after: [] }
    const { id } = dispatchWork(core, PERSON, input).work
    if (n % 101 === 1) stall(core, workRow(core, id)!, 'never-started')
    else if (n % 7 === 1) cancelWork(core, PERSON, id, 'It is not needed any more.')
    else deliver(grower, id, n)
    return id
  })
}

/** Short threads between the person and the members. The copies to the lead stay unhandled. */
function growMail(grower: Grower, count: number, [lead, ...others]: string[]): string {
  const { core } = grower
  let last = { id: '', threadId: '' }
  grower.make(count, (n) => {
    const thread = Math.floor(n / MAIL_PER_THREAD)
    const [member, turn] = [pick(others, thread), n % MAIL_PER_THREAD]
    const draft = { to: [], cc: [], body: bodyFor(n), urgent: false }
    last = sendMail(
      core,
      turn === 1 ? sessionOf(grower, member, `mail-${thread}`) : PERSON,
      turn === 0
        ? { ...draft, to: [member], cc: [lead!], subject: titleFor(thread) }
        : { ...draft, replyTo: last.id },
    ).message
    markHandled(core, member, mailRow(core, last.id)!)
  })
  return last.threadId
}

/** The person has read all but the newest of the results that were mailed after `lastMail`. */
function readResults({ core }: Grower, lastMail: number): void {
  const read = core.ledger.all<MailRow>(
    'SELECT * FROM mail WHERE seq > ? ORDER BY seq DESC LIMIT -1 OFFSET ?',
    lastMail,
    UNREAD,
  )
  core.ledger.change([], () => read.forEach((mail) => markHandled(core, INBOX, mail)))
}

/** Gives the team about `rows` Work, as many messages, a tenth as many Projects, and an organization for each thousand. */
export async function growTeam(grower: Grower, rows: number) {
  const { core } = grower
  const last = (table: string): number =>
    core.ledger.get<{ n: number }>(`SELECT coalesce(max(seq), 0) AS n FROM ${table}`)!.n
  const [lastMail, lastStart] = [last('mail'), last('team_starts')]
  const organizations = []
  for (const n of grower.steps(Math.ceil(rows / ROWS_PER_ORGANIZATION))) {
    const members = ROLES.map((role) => ({ name: `${role} ${n + 1}`, role }))
    const input = { name: `Studio ${n + 1}`, mission: bodyFor(n), members, capabilities: ['Metrics'] }
    organizations.push(await createOrganization(core, PERSON, input))
  }
  const members = organizations[0]!.members.map(({ home }) => home)
  const projectId = await growProjects(grower, rows / 2 / WORK_PER_PROJECT, members)
  const [workId] = growWork(grower, rows / 2, members)
  readResults(grower, lastMail)
  const threadId = growMail(grower, rows * 0.6, members)
  // As if every agent had had its turn.
  core.ledger.run('DELETE FROM team_starts WHERE seq > ?', lastStart)
  return { members, projectId, workId: workId!, threadId }
}
