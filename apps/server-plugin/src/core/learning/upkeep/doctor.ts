import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import type { FileProblem } from '@workbench/shared/learning-views'
import { damagedCopies } from '../../store/damage/frozen-copies.ts'
import { RECORD_RULES } from '../../store/damage/record-rules.ts'
import { notedDamage } from '../../store/damage/set-aside.ts'
import { LEDGER_FILE } from '../../store/home.ts'
import { finishPendingFiles } from '../../store/journal.ts'
import { reconcile } from '../assets/reconcile.ts'
import { closeLibrary, type Library } from '../context.ts'
import { parseAddress } from '../homes/address.ts'
import { readHomeFile } from '../homes/home-files.ts'
import { filesFolder, findHome, insertHome, listHomes, localOwner } from '../homes/homes.ts'
import { homeProblems } from '../views.ts'

export interface Diagnosis {
  homes: number
  assets: number
  problems: FileProblem[]
}

/** The folders under `homes/` that the ledger has no Home for. */
function strayFolders(library: Library): string[] {
  const root = filesFolder(library, { id: '' })
  const known = new Set(listHomes(library).map(({ id }) => id))
  return (existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && !known.has(entry.name))
    .map(({ name }) => name)
}

/** Checks the ledger, every Home's files and the frozen copies. What is damaged in the ledger is set aside. */
export async function diagnose(library: Library): Promise<Diagnosis> {
  const { ledger } = library
  if (ledger.get<{ quick_check: string }>('PRAGMA quick_check(1)')!.quick_check !== 'ok') ledger.rebuild()
  // In steps, since a large ledger would hold up every session for a second.
  for (const table of Object.keys(RECORD_RULES)) {
    await breathe()
    ledger.setAsideDamaged([table])
  }
  const copies = await damagedCopies(ledger)
  const homes = listHomes(library)
  const problems = [
    ...notedDamage(ledger.home),
    ...finishPendingFiles(ledger).map((problem) => ({ file: join(ledger.home, LEDGER_FILE), problem })),
    ...homes.flatMap((home) =>
      homeProblems(library, home).map(({ file, problem }) => ({
        file: join(filesFolder(library, home), file),
        problem,
      })),
    ),
    ...strayFolders(library).map((id) => ({
      file: filesFolder(library, { id }),
      problem:
        'the ledger has no such Home; `reindex` takes it in if its home.yaml has an address that is free',
    })),
    ...copies,
  ]
  return {
    homes: homes.length,
    assets: ledger.get<{ n: number }>('SELECT count(*) AS n FROM assets')!.n,
    problems,
  }
}

/** Reads every Home's files afresh, and takes in the folders of Homes that the ledger lacks. */
export function takeInFiles(library: Library): void {
  // Their indexes may hold what the ledger has lost.
  closeLibrary(library)
  for (const id of strayFolders(library)) {
    const fields = readHomeFile(filesFolder(library, { id }))
    try {
      const { address, type } = parseAddress(fields.address ?? '')
      const {
        displayName = address,
        owner = localOwner(library),
        organization = null,
        status = 'active',
      } = fields
      const createdAt = library.now().toISOString()
      if (!findHome(library, address))
        insertHome(library, { address, id, type, displayName, owner, organization, status, createdAt })
    } catch {
      // It has no valid address, so it stays a stray and the diagnosis names it.
    }
  }
  for (const home of listHomes(library)) reconcile(library, home, undefined, true)
}

export function reindex(library: Library): Promise<Diagnosis> {
  takeInFiles(library)
  return diagnose(library)
}
