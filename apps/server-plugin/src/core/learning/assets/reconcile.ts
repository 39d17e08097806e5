import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import { fileStamp, readText } from '../../store/files.ts'
import { finishPendingFiles } from '../../store/journal.ts'
import { sha256 } from '../../store/text.ts'
import type { Library } from '../context.ts'
import { filesFolder } from '../homes/homes.ts'
import { KIND_FOLDERS, parseAsset } from './asset-file.ts'
import { type AssetRow, findRecord, putRecord, revise, toRecord } from './records.ts'

export function isAssetFile(name: string): boolean {
  return /^[^.].*\.md$/i.test(name)
}

export function assetFilesIn(folder: string, kindFolders = Object.values(KIND_FOLDERS)): string[] {
  return kindFolders.flatMap((kind) =>
    existsSync(join(folder, kind))
      ? readdirSync(join(folder, kind))
          .filter(isAssetFile)
          .map((name) => `${kind}/${name}`)
      : [],
  )
}

/** Takes one file into the ledger, and returns why it could not. */
function absorb(library: Library, home: Home, file: string, force: boolean): string | null {
  const folder = filesFolder(library, home)
  const sql = "SELECT * FROM assets WHERE home = ? AND file = ? AND hash != ''"
  const row = library.ledger.get<AssetRow>(sql, home.address, file)
  const known = row && toRecord(row)
  const byHand = (reason: string, hash = ''): Parameters<typeof revise>[3] => ({
    file,
    hash,
    author: phrase('name.file'),
    reason,
  })
  try {
    const text = readText(join(folder, file))
    const hash = text === undefined ? '' : sha256(text)
    if (known?.hash === hash && !known.damaged && !force) return null
    const fields = text === undefined ? undefined : parseAsset(text, file)
    const twin = fields && findRecord(library, home.address, fields.id)
    if (twin?.hash && twin.file !== file && existsSync(join(folder, twin.file)))
      throw new Error(`its id ${twin.asset.id} is that of ${twin.file}; give it another`)
    if (known && known.asset.id !== fields?.id)
      revise(
        library,
        home.address,
        { ...known.asset, status: 'retired' },
        byHand(phrase('revision.fileRemoved')),
      )
    if (fields)
      revise(
        library,
        home.address,
        fields,
        byHand(phrase(twin ? 'revision.editedByHand' : 'revision.writtenByHand'), hash),
      )
    return null
  } catch (error) {
    if (known && !known.damaged) putRecord(library, { ...known, damaged: true })
    return messageOf(error)
  }
}

/**
 * Brings the ledger up to the Home's files: the named ones, or all. An edit by hand becomes a revision, and a
 * file that does not read is named and set aside. `force` reads even those whose stamp is unchanged.
 */
export function reconcile(library: Library, home: Home, only?: Iterable<string>, force = false): void {
  const { ledger } = library
  const folder = filesFolder(library, home)
  const stampOf = (file: string): string | undefined =>
    ledger.get<{ stamp: string }>(
      'SELECT stamp FROM home_files WHERE home = ? AND file = ?',
      home.address,
      file,
    )?.stamp
  const files = only ?? [
    ...assetFilesIn(folder),
    ...ledger
      .all<{ file: string }>('SELECT file FROM home_files WHERE home = ?', home.address)
      .map(({ file }) => file),
  ]
  const changed = [...new Set(files)].filter(
    (file) => force || fileStamp(join(folder, file)) !== (stampOf(file) ?? 'absent'),
  )
  if (changed.length === 0) return
  ledger.change([], () => {
    // Another process may have committed a revision and not yet written its file.
    finishPendingFiles(ledger)
    const damaged = new Set(problemsOf(library, home).map(({ file }) => file))
    // Files that exist come first, so that a renamed one moves its asset. A damaged one may have lost its twin.
    const stamped = [...new Set([...changed, ...damaged])]
      .map((file) => ({ file, stamp: fileStamp(join(folder, file)) }))
      .sort((a, b) => Number(a.stamp === 'absent') - Number(b.stamp === 'absent'))
    for (const { file, stamp } of stamped) {
      const problem = absorb(library, home, file, force)
      ledger.change(problem || damaged.has(file) ? ['learning'] : [], () =>
        ledger.run(
          'INSERT OR REPLACE INTO home_files VALUES (?, ?, ?, ?)',
          home.address,
          file,
          stamp,
          problem,
        ),
      )
    }
  })
}

export function problemsOf({ ledger }: Library, home: Home): { file: string; problem: string }[] {
  return ledger.all(
    'SELECT file, problem FROM home_files WHERE home = ? AND problem IS NOT NULL',
    home.address,
  )
}
