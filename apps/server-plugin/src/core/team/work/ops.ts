import { WorkbenchError } from '@workbench/shared/errors'
import type { Citation } from '@workbench/shared/links'
import { PERSON } from '@workbench/shared/team'
import type { WorkInput } from '@workbench/shared/team-inputs'
import { type Actor, type Agent, requirePerson } from '../../actor.ts'
import { link } from '../../store/links.ts'
import type { Team } from '../context.ts'
import { freeze } from '../files.ts'
import { isArchived, resolveHome, sameOwner } from '../homes.ts'
import {
  findProject,
  joinSession,
  moveProject,
  type ProjectRow,
  projectRow,
  seatAt,
} from '../projects/records.ts'
import { keyReused, recordId, timestamp } from '../records.ts'
import { type Caller, callerOf, dropQueuedStarts } from '../sessions.ts'
import { announceResult, cancel, startIfReady } from './lifecycle.ts'
import {
  findWork,
  isBlocked,
  isFinished,
  moveWork,
  resultOf,
  unfinishedCount,
  waitsOf,
  workOfWorker,
  type WorkRow,
  workRow,
} from './records.ts'

const MAX_UNFINISHED = 200
const MAX_DEPTH = 5
const PLACEHOLDER = /^(?:todo|tbd|tba|na|placeholder|loremipsum.*|待补充|待定)?$/i

export interface Delivery {
  id?: string | undefined
  subject?: string | undefined
  body: string
  files: string[]
  cited?: Citation[]
}

/** The chain by which `from` waits on `target`, if it does. */
function chainTo(team: Team, from: string, target: string): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[from, undefined]])
  for (const [id] of cameFrom)
    for (const next of waitsOf(team, id))
      if (!isFinished(next) && !cameFrom.has(next.id)) cameFrom.set(next.id, id)
  if (!cameFrom.has(target)) return undefined
  const chain = []
  for (let id: string | undefined = target; id; id = cameFrom.get(id)) chain.unshift(id)
  return chain
}

function addWait(team: Team, id: string, on: WorkRow): void {
  if (on.status === 'cancelled')
    throw new WorkbenchError('conflict', `${on.id} is cancelled, and will never be delivered.`)
  const chain = isFinished(on) ? undefined : chainTo(team, on.id, id)
  if (chain)
    throw new WorkbenchError(
      'conflict',
      `That would be a cycle, in which nothing can finish: ${[id, ...chain].join(' → ')}.`,
    )
  team.ledger.run('INSERT OR IGNORE INTO work_waits VALUES (?, ?)', id, on.id)
}

/** The Project that is named, or else the open one that the session has joined. */
function projectFor(team: Team, caller: Caller, given: string | undefined): ProjectRow | undefined {
  const joined = projectRow(team, caller.session?.project_id ?? null)
  if (given === undefined || given === joined?.id)
    return joined?.status === 'open' || given ? joined : undefined
  const project = findProject(team, caller.address, given)
  joinSession(team, caller, project)
  return project
}

function checkRoom(team: Team, assignee: string, depth: number): void {
  if (depth > MAX_DEPTH)
    throw new WorkbenchError(
      'refused',
      `This Work has been handed on ${MAX_DEPTH} times already. Do it yourself.`,
    )
  if (unfinishedCount(team, assignee) >= MAX_UNFINISHED)
    throw new WorkbenchError(
      'rate-limited',
      `${assignee} has ${MAX_UNFINISHED} unfinished Work, which is the limit. Wait, or cancel some.`,
    )
}

export function dispatchWork(
  team: Team,
  actor: Actor,
  input: WorkInput,
): { work: WorkRow; created: boolean } {
  const caller = callerOf(team, actor)
  const { address, session } = caller
  const { goal, criteria } = input
  return team.ledger.change(['team'], () => {
    const seat = seatAt(team, input.to)
    const assignee = resolveHome(team, address, seat?.home ?? input.to)
    // Without a key, a session that repeats its call after a crash is known by the words.
    const key = input.key ?? (session && [session.id, assignee.address, goal, criteria].join('\n'))
    const id = recordId('w', address, key)
    const earlier = workRow(team, id)
    if (
      earlier &&
      (earlier.assignee !== assignee.address || earlier.goal !== goal || earlier.criteria !== criteria)
    )
      throw keyReused(id)
    if (earlier) return { work: earlier, created: false }

    if (isArchived(assignee))
      throw new WorkbenchError('refused', `${assignee.address} is archived, and takes no Work.`)
    const own = session?.kind === 'worker' ? workOfWorker(team, session.id) : undefined
    const parent = own && !isFinished(own) ? own : undefined
    const depth = (own?.depth ?? 0) + 1
    checkRoom(team, assignee.address, depth)
    const project = projectFor(team, caller, input.project ?? seat?.project_id)
    if (project) moveProject(team, project, 'change')
    const work = team.ledger.get<WorkRow>(
      `INSERT INTO work (id, requester, requester_session, assignee, project_id, parent_id, depth, goal, criteria,
         status, starts_itself, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 'open', ?, ?) RETURNING *`,
      id,
      address,
      session?.id ?? null,
      assignee.address,
      project?.id ?? null,
      parent?.id ?? null,
      depth,
      goal,
      criteria,
      Number(sameOwner(team, address, assignee.address)),
      timestamp(team),
    )!
    if (parent) addWait(team, parent.id, work)
    for (const on of input.after) addWait(team, id, findWork(team, address, on))
    startIfReady(team, work)
    return { work, created: true }
  })
}

/** The Work that is named, or else the one that the session has taken. */
export function workFor(team: Team, { address, session }: Caller, id: string | undefined): WorkRow {
  const work = id === undefined ? session && workOfWorker(team, session.id) : findWork(team, address, id)
  if (!work) throw new WorkbenchError('invalid', 'This session has taken no Work, so give its id.')
  return work
}

/** Makes existing Work wait on other Work. */
export function waitOn(team: Team, actor: Actor, id: string | undefined, after: readonly string[]): WorkRow {
  const caller = callerOf(team, actor)
  if (after.length === 0) throw new WorkbenchError('invalid', 'Give after: the ids of the Work to wait on.')
  return team.ledger.change(['team'], () => {
    const work = workFor(team, caller, id)
    if (![PERSON, work.requester, work.assignee].includes(caller.address))
      throw new WorkbenchError(
        'forbidden',
        `Only ${work.requester} or ${work.assignee} can make ${work.id} wait.`,
      )
    if (isFinished(work))
      throw new WorkbenchError('conflict', `${work.id} is ${work.status}, and waits on nothing.`)
    for (const on of after) addWait(team, work.id, findWork(team, caller.address, on))
    if (work.status === 'open' && isBlocked(team, work)) dropQueuedStarts(team, work.session_id)
    return work
  })
}

/** A session of the assignee's Home takes Work that no worker has begun. */
export function acceptWork(team: Team, agent: Agent, id: string | undefined): WorkRow {
  const caller = callerOf(team, agent)
  return team.ledger.change([], () => {
    const work = workFor(team, caller, id)
    if (work.status === 'accepted' && work.session_id === agent.sessionId) return work
    if (work.assignee !== caller.address)
      throw new WorkbenchError('forbidden', `${work.id} is for ${work.assignee}.`)
    if (work.status === 'open' && isBlocked(team, work))
      throw new WorkbenchError('conflict', `${work.id} waits on other Work, and cannot be taken yet.`)
    dropQueuedStarts(team, work.session_id)
    return moveWork(team, work, 'accept', { session_id: agent.sessionId })
  })
}

export function deliverWork(team: Team, agent: Agent, delivery: Delivery): WorkRow {
  const caller = callerOf(team, agent)
  return team.ledger.change([], () => {
    let work = workFor(team, caller, delivery.id)
    if (work.status === 'open') work = acceptWork(team, agent, work.id)
    if (work.session_id !== agent.sessionId)
      throw new WorkbenchError('forbidden', `Only the session that took ${work.id} can deliver it.`)
    if (resultOf(work)?.body === delivery.body) return work
    if (PLACEHOLDER.test(delivery.body.replace(/[^\p{L}\p{N}]/gu, '')))
      throw new WorkbenchError('invalid', 'The body is a placeholder. Say what was found or made.')
    const files = isFinished(work) ? [] : freeze(team, agent, delivery.files)
    const { subject = work.goal, body, cited = [] } = delivery
    const result = { subject, body, files, ...(cited.length > 0 && { cited }) }
    for (const each of cited)
      link(team.ledger, each, 'supports', { path: ['team', 'work', work.id], label: work.goal })
    const delivered = moveWork(team, work, 'deliver', { result: JSON.stringify(result) })
    announceResult(team, delivered, result)
    return delivered
  })
}

export function cancelWork(team: Team, actor: Actor, id: string, reason: string): void {
  const { address } = callerOf(team, actor)
  team.ledger.change([], () => {
    const work = findWork(team, address, id)
    if (![PERSON, work.requester, projectRow(team, work.project_id)?.lead].includes(address))
      throw new WorkbenchError('forbidden', `Only ${work.requester} can cancel ${work.id}. Write to them.`)
    if (work.status !== 'cancelled') cancel(team, work, reason, address)
  })
}

/** Starts stalled Work again, or Work for another owner's Home, which never starts by itself. */
export function startWork(team: Team, actor: Actor, id: string): void {
  requirePerson(actor, 'start Work again')
  team.ledger.change(['team'], () => {
    const found = findWork(team, PERSON, id)
    const work = found.status === 'open' ? found : moveWork(team, found, 'retry', { resumed: 0 })
    team.ledger.run('UPDATE work SET starts_itself = 1 WHERE id = ?', work.id)
    startIfReady(team, { ...work, starts_itself: 1 })
  })
}
