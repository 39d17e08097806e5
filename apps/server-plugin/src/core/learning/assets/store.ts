import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { WorkbenchError } from '@workbench/shared/errors'
import type { Asset, AssetContent, AssetFields, AssetStatus, Home } from '@workbench/shared/learning'
import { readText } from '../../store/files.ts'
import { changeFiles } from '../../store/journal.ts'
import { clip, plain, sha256 } from '../../store/text.ts'
import type { Library } from '../context.ts'
import { filesFolder } from '../homes/homes.ts'
import { beginsWithFields, fileFor, renderAsset } from './asset-file.ts'
import { problemsOf, reconcile } from './reconcile.ts'
import { type Authorship, causedBy, findRecord, revise } from './records.ts'
import { shelfOf } from './shelf.ts'

/** An asset as its file has it now. */
export function findAsset(library: Library, home: Home, id: string): Asset | undefined {
  shelfOf(library, home).refresh()
  const file = findRecord(library, home.address, id)?.file
  // A watcher's event may still be on its way.
  if (file) reconcile(library, home, [file])
  return findRecord(library, home.address, id)?.asset
}

export function getAsset(library: Library, home: Home, id: string): Asset {
  const asset = findAsset(library, home, id)
  if (!asset)
    throw new WorkbenchError(
      'not-found',
      `${home.address} has no asset ${clip(id, 80)}. Search for it first.`,
    )
  return asset
}

export function newAsset(content: AssetContent, status: AssetStatus, id?: string): AssetFields {
  const fresh = `${content.kind === 'memory' ? 'mem' : content.kind}-${randomBytes(5).toString('hex')}`
  return { ...content, id: id ?? fresh, status, supersedes: null, supersededBy: null }
}

/** Writes a revision and its file. The caller has taken that file's edits by hand into the ledger. */
export function writeAsset(library: Library, home: Home, given: AssetFields, by: Authorship): Asset {
  const { ledger } = library
  const fields = { ...given, body: plain(given.body).trim() }
  if (beginsWithFields(fields.body)) {
    throw new WorkbenchError('invalid', 'The body begins with front matter. Give only the text below it.')
  }
  return ledger.change([], () => {
    const folder = filesFolder(library, home)
    const before = findRecord(library, home.address, fields.id)
    const file = before?.file ?? fileFor(fields)
    if (before?.damaged || (!before?.hash && existsSync(join(folder, file)))) {
      const cause =
        problemsOf(library, home).find((each) => each.file === file)?.problem ?? 'it holds another asset'
      throw new WorkbenchError(
        'conflict',
        `${join(folder, file)} would be overwritten. Mend or move it first: ${cause}.`,
      )
    }
    const content = renderAsset(fields, before && readText(join(folder, file)))
    changeFiles(ledger, folder, [{ path: file, content }])
    ledger.run("INSERT OR REPLACE INTO home_files VALUES (?, ?, '', NULL)", home.address, file)
    return revise(library, home.address, fields, { ...by, file, hash: sha256(content) })
  })
}

/** Changes an asset that its editor saw at `revision`. An edit of an older revision is refused. */
export function changeAsset(
  library: Library,
  home: Home,
  { id, revision }: { id: string; revision: number },
  changes: Partial<AssetFields>,
  by: Authorship,
): Asset {
  // Outside the change, so that an edit by hand is recorded even when this one is refused.
  getAsset(library, home, id)
  return library.ledger.change([], () => {
    const done = causedBy(library, by.cause)
    if (done) return done
    const { asset } = findRecord(library, home.address, id)!
    if (asset.revision !== revision) {
      throw new WorkbenchError(
        'conflict',
        `${id} is at revision ${asset.revision}, not ${revision}: it has changed meanwhile. Read it again first.`,
      )
    }
    return writeAsset(library, home, { ...asset, ...changes }, by)
  })
}
