import { WorkbenchError } from '@workbench/shared/errors'
import type { Asset, AssetKind, Evidence, Home } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import { type Agent, nameOf } from '../actor.ts'
import { getLesson, recalledBy } from './agent-reading.ts'
import { editAsset, refuseSecrets, saveAsset, type SaveOutcome } from './assets/save.ts'
import { findAsset } from './assets/store.ts'
import type { Learning, Library } from './context.ts'
import { homeOfSession } from './homes/binding.ts'
import { getHome } from './homes/homes.ts'
import { GENERAL, scopeOf } from './homes/repository.ts'
import type { Lesson } from './lessons/lesson.ts'
import { commonHome, COMMON_HOME } from './sharing/knowledge.ts'
import { type ProposalOutcome, proposeLesson } from './sharing/proposals.ts'

/** A tool call: who made it, the events behind it, and its id, by which a retry is known. */
export interface Act {
  agent: Agent
  evidence: Evidence
  cause: string
}

export interface Draft {
  title: string
  body: string
  kind?: AssetKind | undefined
  general?: boolean | undefined
}

export function remember(
  library: Library,
  { agent, evidence, cause }: Act,
  {
    title,
    body,
    kind = 'memory',
    general,
    candidate,
    supersedes,
  }: Draft & { candidate?: boolean | undefined; supersedes?: string | undefined },
): SaveOutcome {
  const earlier = supersedes === undefined ? undefined : ownLesson(library, agent, supersedes)
  // A replacement holds wherever the lesson that it replaces did.
  const { repository, remote } = general ? GENERAL : (earlier ?? scopeOf(library, agent.workspace))
  const content = {
    kind,
    title,
    body,
    tags: [],
    paths: [],
    phases: [],
    repository,
    remote,
    evidence: [evidence],
  }
  const by = { author: nameOf(agent), reason: phrase('revision.saved'), cause }
  return saveAsset(library, homeOfSession(library, agent), content, {
    ...by,
    candidate,
    supersedes,
    recalled: recalledBy(library, agent),
  })
}

/** A lesson that the session may change or rate: one of its Home, or with `orShard` of its repository. */
export function ownLesson(library: Library, agent: Agent, id: string, { orShard = false } = {}): Lesson {
  const lesson = getLesson(library, agent, id)
  if (lesson.shelf === homeOfSession(library, agent).address || (orShard && lesson.kind === 'shard'))
    return lesson
  const fix =
    lesson.kind === 'shard'
      ? 'Edit its file.'
      : `Call memory_change with action "propose" and home "${lesson.shelf}".`
  throw new WorkbenchError('forbidden', `${id} is not your Home's, so it is read-only here. ${fix}`)
}

export function changeOwn(
  library: Library,
  { agent, evidence, cause }: Act,
  seen: Pick<Asset, 'id' | 'revision'>,
  reason: 'revised' | 'published' | 'retired',
  text: { title?: string | undefined; body?: string | undefined } = {},
): Asset {
  const { status } = ownLesson(library, agent, seen.id)
  if (reason === 'published' && !['candidate', 'active'].includes(status))
    throw new WorkbenchError('refused', `${seen.id} is ${status}. Only the person can bring it back.`)
  const changes = {
    revised: { ...text, evidence: [evidence] },
    published: { status: 'active' as const },
    retired: { status: 'retired' as const },
  }[reason]
  return editAsset(library, homeOfSession(library, agent), seen, changes, {
    author: nameOf(agent),
    reason: phrase(`revision.${reason}`),
    cause,
  })
}

function recipientOf(library: Library, own: Home, address: string): Home {
  if (['shared', 'common', COMMON_HOME].includes(address.toLowerCase())) return commonHome(library)
  const home = getHome(library, address)
  // Even the answer "it has that already" would tell an organization's agent what a private Home holds.
  if (home.type === 'personal' && home.address !== own.address)
    throw new WorkbenchError(
      'forbidden',
      `${home.address} is a personal Home and takes no proposals from others.`,
    )
  return home
}

export function proposeTo(
  learning: Learning,
  { agent, evidence }: Act,
  address: string,
  { revises, ...draft }: Draft & { revises?: { id: string; revision: number | undefined } | undefined },
): ProposalOutcome {
  refuseSecrets({ title: draft.title, body: draft.body })
  const own = homeOfSession(learning, agent)
  const home = recipientOf(learning, own, address)
  const target = revises && findAsset(learning, home, revises.id)
  if (revises && !target) throw new WorkbenchError('not-found', `${home.address} has no asset ${revises.id}.`)
  return proposeLesson(learning, {
    ...draft,
    home: home.address,
    kind: draft.kind ?? (home.type === 'line' && !target ? 'knowledge' : undefined),
    // Another Home works elsewhere, where a lesson held to this repository would never be recalled.
    workspace: home.address === own.address ? agent.workspace : undefined,
    evidence: [evidence],
    origin: { type: 'session', id: agent.sessionId, label: own.displayName },
    revises: target && { id: target.id, revision: revises.revision ?? target.revision },
  })
}
