import { WorkbenchError } from '@workbench/shared/errors'
import { type Home, HOME_TYPES } from '@workbench/shared/learning'
import type { Library } from '../context.ts'
import { mayRead } from '../homes/binding.ts'
import { findHome, getHome, listHomes } from '../homes/homes.ts'

const MAX_FRAMES = 8
const MENTION = new RegExp(
  String.raw`(?<![\w.])@((?:${HOME_TYPES.join('|')}):[a-z0-9](?:[a-z0-9._/-]*[a-z0-9])?)`,
  'gi',
)

/** The addresses that a message names with `@`. */
export function mentionsIn(text: string): string[] {
  return [...new Set([...text.matchAll(MENTION)].map((match) => match[1]!))]
}

export function framableHomes(library: Library, reader: Home): Home[] {
  return listHomes(library).filter(
    (home) => home.address !== reader.address && home.status === 'active' && mayRead(reader, home),
  )
}

/** A Home that `reader` may read. The refusal is the same whether a personal Home exists or not. */
function readableHome(library: Library, reader: Home, address: string): Home {
  const home = findHome(library, address)
  if (home && mayRead(reader, home)) return home
  const open = framableHomes(library, reader).map((each) => each.address)
  throw new WorkbenchError(
    'forbidden',
    `${address} is not a shared Home; personal Homes are private. Shared: ${open.slice(0, 30).join(', ') || 'none'}.`,
  )
}

/** The other Homes that a session has open for reading. */
export function framesOf(library: Library, sessionId: string): Home[] {
  return library.ledger
    .all<{ home: string }>('SELECT home FROM session_frames WHERE session_id = ? ORDER BY rowid', sessionId)
    .map(({ home }) => getHome(library, home))
}

export function openFrame(library: Library, sessionId: string, reader: Home, address: string): Home {
  const home = readableHome(library, reader, address)
  const open = framesOf(library, sessionId)
  if ([reader, ...open].some((each) => each.address === home.address)) return home
  if (open.length >= MAX_FRAMES)
    throw new WorkbenchError('refused', `A session holds ${MAX_FRAMES} Frames at most. Close one first.`)
  const { ledger } = library
  ledger.change(['learning'], () =>
    ledger.run('INSERT INTO session_frames VALUES (?, ?)', sessionId, home.address),
  )
  return home
}

export function closeFrame({ ledger }: Library, sessionId: string, address: string): boolean {
  const sql = 'DELETE FROM session_frames WHERE session_id = ? AND home = ? COLLATE NOCASE'
  return ledger.change(['learning'], () => ledger.run(sql, sessionId, address)) > 0
}
