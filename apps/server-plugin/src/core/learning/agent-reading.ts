import { WorkbenchError } from '@workbench/shared/errors'
import type { Evidence, Home } from '@workbench/shared/learning'
import type { Worklog } from '@workbench/shared/learning-views'
import type { Agent } from '../actor.ts'
import { clip, fenced } from '../store/text.ts'
import { shelfOf } from './assets/shelf.ts'
import { findAsset } from './assets/store.ts'
import type { Library } from './context.ts'
import { findWorklog, worklogIndex } from './history/worklogs.ts'
import { boundHome, homeOfSession } from './homes/binding.ts'
import { type Lesson, lessonOf } from './lessons/lesson.ts'
import { recall } from './lessons/recall.ts'
import { shardsOf } from './lessons/shards.ts'
import { givenToSession, recordUses } from './lessons/uses.ts'
import { redactedClip, redactSecrets } from './secrets.ts'
import { framesOf } from './sharing/frames.ts'
import { knowledgeHomes } from './sharing/knowledge.ts'

const SEARCH_HITS = 8
const FILE_CHARS = 3000

/** A lesson that the session may read: its own Home's, an active one of a Frame or shared Knowledge, or a shard. */
function findLesson(library: Library, agent: Agent, id: string, shelf?: string): Lesson | undefined {
  const own = homeOfSession(library, agent)
  const frames = framesOf(library, agent.sessionId)
  for (const home of [own, ...frames, ...knowledgeHomes(library, own)]) {
    const asset = (shelf ?? home.address) === home.address ? findAsset(library, home, id) : undefined
    const shared = asset?.status === 'active' && (frames.includes(home) || asset.kind === 'knowledge')
    if (asset && (home === own || shared)) return lessonOf(asset)
  }
  return shardsOf(library, agent.workspace)?.index.get(id)
}

export function getLesson(library: Library, agent: Agent, id: string): Lesson {
  const lesson = findLesson(library, agent, id)
  if (!lesson)
    throw new WorkbenchError(
      'not-found',
      `You can read no lesson ${clip(id, 80)}. Use an id that search gave.`,
    )
  return lesson
}

/** What a session has been given from memory and that still stands. */
export function recalledBy(library: Library, agent: Agent): Lesson[] {
  return givenToSession(library, agent.sessionId)
    .flatMap(({ shelf, id }) => findLesson(library, agent, id, shelf) ?? [])
    .filter(({ status }) => status === 'active')
}

function labelOf({ id, kind, status, version, shelf }: Lesson, own: Home): string {
  const revision = !['shard', 'worklog'].includes(kind) && `revision ${version}`
  const foreign = kind !== 'shard' && shelf !== own.address && `from ${shelf}`
  return `${id} (${[kind, status !== 'active' && status, revision, foreign].filter(Boolean).join(', ')})`
}

export function searchMemory(library: Library, agent: Agent, query: string): string {
  const own = homeOfSession(library, agent)
  const task = {
    text: query,
    home: own.address,
    workspace: agent.workspace,
    also: framesOf(library, agent.sessionId),
  }
  const hits = recall(library, task, {
    limit: SEARCH_HITS,
    fittingOnly: false,
    extra: [shelfOf(library, own).indexes().inactive, worklogIndex(library, own)],
    filter: ({ status }) => !['retired', 'superseded'].includes(status),
  })
  if (hits.length === 0) return 'Nothing in memory has those words.'
  const lessons = hits.filter(({ document }) => document.kind !== 'worklog')
  recordUses(library, lessons, { type: 'session', id: agent.sessionId, label: '' })
  const entries = hits.map(
    ({ document }) =>
      `${labelOf(document, own)}: ${redactedClip(document.title, 200)}\n${redactedClip(document.body, 400)}`,
  )
  return fenced(entries.join('\n\n'), 'memory')
}

function worklogText({ ledger }: Library, { title, body, status, at, files }: Worklog): string {
  const kept = files.map(({ path, hash, bytes }) => {
    const content = ledger.blobs.get(hash)
    return `${path} as it was, ${bytes} bytes:\n${content.includes(0) ? '(binary)' : clip(content.toString('utf8'), FILE_CHARS)}`
  })
  return [`${title} (${status}, ${at})\n${body}`, ...kept].join('\n\n')
}

/** Words from another Home's session stay with that Home, also when its lesson was accepted here. */
function evidenceText(library: Library, own: Home, { type, label, excerpt, sessionId }: Evidence): string {
  if (sessionId && boundHome(library, sessionId)?.address !== own.address) return `- ${type} of another Home`
  return `- ${type}: ${label}${excerpt ? `\n${clip(excerpt, 800)}` : ''}`
}

export function readMemory(library: Library, agent: Agent, id: string): string {
  const own = homeOfSession(library, agent)
  const log = findWorklog(library, own, id)
  if (log) return fenced(worklogText(library, log), 'worklog')
  const lesson = getLesson(library, agent, id)
  const asset = lesson.shelf === own.address ? findAsset(library, own, id) : undefined
  const parts = [
    `${labelOf(lesson, own)}: ${lesson.title}\n${lesson.body}`,
    asset?.supersededBy && `Superseded by ${asset.supersededBy}.`,
    asset &&
      `Evidence:\n${asset.evidence
        .slice(0, 5)
        .map((each) => evidenceText(library, own, each))
        .join('\n')}`,
  ]
  return fenced(redactSecrets(parts.filter(Boolean).join('\n\n')), 'memory')
}
