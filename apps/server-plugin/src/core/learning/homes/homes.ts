import { existsSync, mkdirSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import { realPath } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import type { Library } from '../context.ts'
import { homeIdOf, parseAddress } from './address.ts'
import { HOME_FILE, IDENTITY_FILE, readHomeFile, readIdentityFile, renderHomeFile } from './home-files.ts'

const COLUMNS =
  'address, id, type, display_name AS displayName, owner, organization, status, created_at AS createdAt'

export interface NewHome {
  address: string
  displayName?: string | undefined
  /** Markdown that each of its sessions is given: who the agent is and what it answers for. */
  identity?: string | undefined
  /** The local person when left out. */
  owner?: string | undefined
  organization?: string | null | undefined
}

export function localOwner({ settings }: Library): string {
  try {
    return settings.owner ?? userInfo().username
  } catch {
    // A container may run under a user id that has no name.
    return 'owner'
  }
}

/** The folder of a Home's own files, which agents cannot reach. */
export function filesFolder({ ledger }: Library, { id }: Pick<Home, 'id'>): string {
  return join(ledger.home, 'homes', id)
}

/** The folder that a Home's agents work in, created if need be. A session started there is bound to it. */
export function workFolder({ workRoot }: Library, home: Home): string {
  const folder = join(workRoot, 'homes', home.id)
  mkdirSync(folder, { recursive: true })
  return realPath(folder)
}

/** The name and status can be edited in home.yaml. The owner and organization cannot. */
function withHandEdits(library: Library, row: Home): Home {
  const { displayName = row.displayName, status = row.status } = readHomeFile(filesFolder(library, row))
  return { ...row, displayName, status }
}

export function findHome(library: Library, address: string): Home | undefined {
  const sql = `SELECT ${COLUMNS} FROM homes WHERE address = ?`
  const row = library.ledger.get<Home>(sql, parseAddress(address).address)
  return row && withHandEdits(library, row)
}

/** The default Home comes into being when it is first asked for. Any other must exist. */
export function getHome(library: Library, address: string): Home {
  const found = findHome(library, address)
  if (found) return found
  const wanted = parseAddress(address).address
  if (wanted.toLowerCase() === library.settings.defaultHome.toLowerCase())
    return ensureHome(library, { address })
  throw new WorkbenchError(
    'not-found',
    `There is no Home ${wanted}. Create it under Workbench, Learning, or with \`dsh-workbench home create ${wanted}\`.`,
  )
}

/** Every Home, or those of one type or organization; with a null organization, those outside all. */
export function listHomes(
  library: Library,
  filter: Partial<Pick<Home, 'organization' | 'type'>> = {},
): Home[] {
  const where = Object.keys(filter).map((column) => `AND ${column} IS ?`)
  return library.ledger
    .all<Home>(
      `SELECT ${COLUMNS} FROM homes WHERE true ${where.join(' ')} ORDER BY rowid`,
      ...Object.values(filter),
    )
    .map((row) => withHandEdits(library, row))
}

export function insertHome({ ledger }: Library, home: Home): void {
  const { address, id, type, displayName, owner, organization, status, createdAt } = home
  const values = [address, id, type, displayName, owner, organization, status, createdAt]
  ledger.change(['learning'], () =>
    ledger.run('INSERT INTO homes VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values),
  )
}

/** Joins an open `ledger.change`, so several Homes can be created all or none. Refuses a taken address. */
export function createHome(library: Library, given: NewHome): Home {
  const { address, type, id } = parseAddress(given.address)
  return library.ledger.change([], () => {
    const taken = findHome(library, address)
    if (taken) throw new WorkbenchError('conflict', `The Home ${taken.address} exists already.`)
    const home: Home = {
      address,
      id: homeIdOf(address),
      type,
      displayName:
        given.displayName?.trim() || (address === 'personal:default' ? phrase('name.ownHome') : id),
      owner: given.owner ?? localOwner(library),
      organization: given.organization ?? null,
      status: 'active',
      createdAt: library.now().toISOString(),
    }
    insertHome(library, home)
    const folder = filesFolder(library, home)
    // The folder may have outlived the Home's record.
    const keepsIdentity = !given.identity && existsSync(join(folder, IDENTITY_FILE))
    const identity = given.identity ? `${given.identity.trim()}\n` : ''
    changeFiles(library.ledger, folder, [
      { path: HOME_FILE, content: renderHomeFile(folder, home) },
      ...(keepsIdentity ? [] : [{ path: IDENTITY_FILE, content: identity }]),
    ])
    return home
  })
}

/** The Home at that address, created if there is none. */
export function ensureHome(library: Library, given: NewHome): Home {
  return library.ledger.change([], () => findHome(library, given.address) ?? createHome(library, given))
}

export type HomeChanges = { [Key in 'displayName' | 'owner' | 'status']?: Home[Key] | undefined } & {
  identity?: string | undefined
}

export function updateHome(library: Library, address: string, changes: HomeChanges): Home {
  const { ledger } = library
  return ledger.change(['learning'], () => {
    const before = getHome(library, address)
    const {
      displayName = before.displayName,
      owner = before.owner,
      status = before.status,
      identity,
    } = changes
    const home = { ...before, displayName, owner, status }
    const sql = 'UPDATE homes SET display_name = ?, owner = ?, status = ? WHERE address = ?'
    ledger.run(sql, displayName, owner, status, home.address)
    const folder = filesFolder(library, home)
    changeFiles(ledger, folder, [
      { path: HOME_FILE, content: renderHomeFile(folder, home) },
      ...(identity === undefined ? [] : [{ path: IDENTITY_FILE, content: `${identity.trim()}\n` }]),
    ])
    return home
  })
}

/** Empty when the Home has none, or its file cannot be read. */
export function identityOf(library: Library, home: Home): string {
  return readIdentityFile(filesFolder(library, home)).text
}
