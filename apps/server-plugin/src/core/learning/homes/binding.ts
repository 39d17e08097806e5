import { join, relative, sep } from 'node:path'
import type { Home } from '@workbench/shared/learning'
import type { Agent } from '../../actor.ts'
import { isInside, realPath } from '../../store/files.ts'
import { expandPath } from '../../store/home.ts'
import type { Library } from '../context.ts'
import { ensureHome, findHome, getHome } from './homes.ts'

/** The Home whose working folder holds `folder`, else the one mapped nearest above it, else the default Home. */
export function homeOfFolder(library: Library, folder: string): Home {
  const { ledger, settings, workRoot } = library
  const path = realPath(folder)
  const [id = ''] = relative(join(workRoot, 'homes'), path).split(sep)
  const own = ledger.get<{ address: string }>('SELECT address FROM homes WHERE id = ?', id)
  const [mapped] = Object.entries(settings.workspaceHomes)
    .map(([key, home]) => ({ folder: realPath(expandPath(key)), home }))
    .filter((each) => isInside(each.folder, path))
    .sort((a, b) => b.folder.length - a.folder.length)
  const address = own?.address ?? mapped?.home ?? settings.defaultHome
  // A Home that only the settings name comes into being on first use.
  return findHome(library, address) ?? ensureHome(library, { address })
}

/** The Home that a session has been bound to, if any. */
export function boundHome(library: Library, sessionId: string): Home | undefined {
  const sql = 'SELECT home FROM session_homes WHERE session_id = ?'
  const row = library.ledger.get<{ home: string }>(sql, sessionId)
  return row && getHome(library, row.home)
}

/** A session is bound once: a later call changes nothing and returns the Home that it has. */
export function bindSession(library: Library, sessionId: string, address: string): Home {
  const { ledger } = library
  ledger.change(['learning'], () =>
    ledger.run(
      'INSERT OR IGNORE INTO session_homes VALUES (?, ?)',
      sessionId,
      getHome(library, address).address,
    ),
  )
  return boundHome(library, sessionId)!
}

/** The Home that a session acts as, bound by its working directory on first use. */
export function homeOfSession(library: Library, { sessionId, workspace }: Omit<Agent, 'kind'>): Home {
  return (
    boundHome(library, sessionId) ?? bindSession(library, sessionId, homeOfFolder(library, workspace).address)
  )
}

/** A personal Home is its own agents' alone. Any other can be read, never written, from every session. */
export function mayRead(reader: Home, target: Home): boolean {
  return reader.address === target.address || target.type !== 'personal'
}
