import { WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import type { Worklog } from '@workbench/shared/learning-views'
import { type Page, type PageQuery, toPage } from '@workbench/shared/page'
import type { Agent } from '../../actor.ts'
import { readBytes } from '../../store/files.ts'
import { offeredFile } from '../../store/offered-file.ts'
import { clip, sha256 } from '../../store/text.ts'
import { type Shelf, shelfOf } from '../assets/shelf.ts'
import type { Library } from '../context.ts'
import { homeOfSession } from '../homes/binding.ts'
import { scopeOf } from '../homes/repository.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { RecallIndex } from '../recall/index.ts'
import { findSecrets, redactSecrets } from '../secrets.ts'

const MAX_FILES = 10
const MAX_BODY = 16_000
const MAX_MATCHES = 200

const indexes = new WeakMap<Shelf, { index: RecallIndex<Lesson>; seq: number }>()

export interface NewWorklog extends Pick<Worklog, 'title' | 'body' | 'status' | 'automatic'> {
  /** Names the tool call or turn, so that a retry adds nothing. */
  cause: string
  /** In the session's workspace. Their present bytes are kept. */
  files: string[]
}

function freeze({ ledger }: Library, workspace: string, given: string): Worklog['files'][number] {
  const { path, name } = offeredFile(ledger, workspace, given)
  const bytes = readBytes(path)
  if (!bytes) throw new WorkbenchError('not-found', `There is no file ${given} in the workspace.`)
  const [secret] = bytes.includes(0) ? [] : findSecrets(bytes.toString('utf8'))
  if (secret)
    throw new WorkbenchError(
      'refused',
      `Line ${secret.line} of ${given} holds a secret (${secret.kind}). Leave it out.`,
    )
  return { path: name, hash: ledger.blobs.put(bytes), bytes: bytes.length }
}

export function recordWorklog(library: Library, agent: Agent, given: NewWorklog): Worklog {
  if (given.files.length > MAX_FILES)
    throw new WorkbenchError('too-large', `A Worklog keeps ${MAX_FILES} files at most.`)
  const home = homeOfSession(library, agent)
  const log: Worklog = {
    id: `log-${sha256(`${agent.sessionId}:${given.cause}`).slice(0, 12)}`,
    home: home.address,
    sessionId: agent.sessionId,
    title: clip(redactSecrets(given.title).replace(/\s+/g, ' '), 240),
    body: clip(redactSecrets(given.body), MAX_BODY),
    status: given.status,
    files: given.files.map((file) => freeze(library, agent.workspace, file)),
    automatic: given.automatic,
    ...scopeOf(library, agent.workspace),
    at: library.now().toISOString(),
  }
  const { ledger } = library
  const sql = 'INSERT OR IGNORE INTO worklogs VALUES (NULL, ?, ?, ?)'
  ledger.change(['learning'], () => ledger.run(sql, log.id, home.address, JSON.stringify(log)))
  return findWorklog(library, home, log.id)!
}

export function findWorklog({ ledger }: Library, home: Home, id: string): Worklog | undefined {
  const row = ledger.get<{ data: string }>(
    'SELECT data FROM worklogs WHERE home = ? AND id = ?',
    home.address,
    id,
  )
  return row && (JSON.parse(row.data) as Worklog)
}

export function worklogIndex(library: Library, home: Home): RecallIndex<Lesson> {
  const shelf = shelfOf(library, home)
  const held = indexes.get(shelf) ?? { index: new RecallIndex<Lesson>(), seq: 0 }
  indexes.set(shelf, held)
  const sql = 'SELECT seq, data FROM worklogs WHERE home = ? AND seq > ? ORDER BY seq'
  for (const { seq, data } of library.ledger.all<{ seq: number; data: string }>(
    sql,
    home.address,
    held.seq,
  )) {
    const { id, title, body, status, repository, remote, files } = JSON.parse(data) as Worklog
    const own = {
      kind: 'worklog' as const,
      shelf: home.address,
      version: '1',
      tags: files.map(({ path }) => path),
    }
    held.index.set({ id, title, body, status, repository, remote, ...own })
    held.seq = seq
  }
  return held.index
}

/** The best matches for a query, or with none the newest. */
export function listWorklogs(
  library: Library,
  home: Home,
  page: PageQuery & { query: string },
): Page<Worklog> {
  const { query, offset, limit } = page
  if (query.trim()) {
    const hits = worklogIndex(library, home).search({ text: query, limit: MAX_MATCHES })
    const items = hits.slice(offset, offset + limit).map(({ id }) => findWorklog(library, home, id)!)
    return toPage(items, hits.length, page)
  }
  const { ledger } = library
  const sql = 'SELECT data FROM worklogs WHERE home = ? ORDER BY seq DESC LIMIT ? OFFSET ?'
  const rows = ledger.all<{ data: string }>(sql, home.address, limit, offset)
  const { n } = ledger.get<{ n: number }>('SELECT count(*) AS n FROM worklogs WHERE home = ?', home.address)!
  return toPage(
    rows.map(({ data }) => JSON.parse(data) as Worklog),
    n,
    page,
  )
}
