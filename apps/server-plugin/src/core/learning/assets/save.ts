import { WorkbenchError } from '@workbench/shared/errors'
import type { Asset, AssetContent, AssetFields, Home } from '@workbench/shared/learning'
import { phrase } from '@workbench/shared/phrases'
import type { Library } from '../context.ts'
import type { Lesson } from '../lessons/lesson.ts'
import { findRestated } from '../recall/index.ts'
import { findSecrets } from '../secrets.ts'
import { type Authorship, causedBy } from './records.ts'
import { duplicateOf, MAX_EVIDENCE, screenEvidence } from './screen.ts'
import { changeAsset, getAsset, newAsset, writeAsset } from './store.ts'

type Seen = Pick<Asset, 'id' | 'revision'>

export type SaveOutcome =
  | { outcome: 'saved'; asset: Asset }
  | { outcome: 'duplicate' | 'recalled'; lesson: Lesson }

export interface SaveOptions extends Authorship {
  candidate?: boolean | undefined
  /** The id of the asset that this one replaces, once it is active. */
  supersedes?: string | undefined
  /** What the author has been given from memory. */
  recalled?: readonly Lesson[]
}

/** For text whose author is there to reword it. */
export function refuseSecrets({ title, body, tags }: Partial<AssetContent>): void {
  for (const [field, text] of Object.entries({ title, body, tags: tags?.join(' ') })) {
    const [secret] = text ? findSecrets(text) : []
    if (secret) {
      throw new WorkbenchError(
        'refused',
        `Nothing was saved: line ${secret.line} of the ${field} holds a secret (${secret.kind}). Say where it is kept instead.`,
      )
    }
  }
}

function supersedeEarlier(library: Library, home: Home, asset: Asset, author: string): Asset {
  if (asset.status !== 'active' || !asset.supersedes) return asset
  const earlier = getAsset(library, home, asset.supersedes)
  const by = { author, reason: phrase('revision.superseded', { id: asset.id }) }
  changeAsset(library, home, earlier, { status: 'superseded', supersededBy: asset.id }, by)
  return asset
}

/** Adds an asset, unless it holds a secret, repeats what was recalled, or the Home has it already. */
export function saveAsset(
  library: Library,
  home: Home,
  given: AssetContent,
  options: SaveOptions,
): SaveOutcome {
  const { candidate, supersedes, recalled = [], ...by } = options
  refuseSecrets(given)
  const content = { ...given, evidence: screenEvidence(given.evidence) }
  const done = causedBy(library, by.cause)
  if (done) return { outcome: 'saved', asset: done }
  const earlier = supersedes === undefined ? undefined : getAsset(library, home, supersedes)
  if (earlier?.supersededBy)
    throw new WorkbenchError('conflict', `${earlier.id} is already superseded by ${earlier.supersededBy}.`)
  const newest = (): unknown =>
    library.ledger.get<{ seq: unknown }>('SELECT max(seq) AS seq FROM assets WHERE home = ?', home.address)!
      .seq
  const compared = newest()
  const twin = duplicateOf(library, home, content)
  if (twin && twin.id !== supersedes) return { outcome: 'duplicate', lesson: twin }
  const source = earlier ? undefined : findRestated(content.body, recalled)
  if (source) return { outcome: 'recalled', lesson: source }
  const fields = { ...newAsset(content, candidate ? 'candidate' : 'active'), supersedes: earlier?.id ?? null }
  const asset = library.ledger.change([], () =>
    newest() === compared
      ? supersedeEarlier(library, home, writeAsset(library, home, fields, by), by.author)
      : undefined,
  )
  // Another process has written to the Home since the comparison, perhaps this very lesson.
  return asset ? { outcome: 'saved', asset } : saveAsset(library, home, given, options)
}

/** Revises, publishes or retires the revision that was `seen`. New evidence joins what the asset has. */
export function editAsset(
  library: Library,
  home: Home,
  seen: Seen,
  given: { [Key in keyof AssetFields]?: AssetFields[Key] | undefined },
  by: Authorship,
): Asset {
  const changes: Partial<AssetFields> = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  )
  refuseSecrets(changes)
  const added = screenEvidence(changes.evidence ?? [])
  const before = getAsset(library, home, seen.id)
  const evidence = [...added, ...before.evidence].slice(0, MAX_EVIDENCE)
  const link = changes.status === 'active' ? { supersededBy: null } : {}
  return library.ledger.change([], () => {
    const asset = changeAsset(library, home, seen, { ...changes, ...link, evidence }, by)
    return before.status === 'candidate' ? supersedeEarlier(library, home, asset, by.author) : asset
  })
}

export function fieldsAt({ ledger }: Library, home: Home, { id, revision }: Seen): AssetFields {
  const sql = 'SELECT fields FROM asset_revisions WHERE home = ? AND id = ? AND revision = ?'
  const row = ledger.get<{ fields: string }>(sql, home.address, id, revision)
  if (!row) throw new WorkbenchError('not-found', `${id} has no revision ${revision}.`)
  return JSON.parse(row.fields) as AssetFields
}

/** Makes an earlier revision the newest. Those in between are kept. */
export function restoreAsset(library: Library, home: Home, seen: Seen, from: number, author: string): Asset {
  const fields = fieldsAt(library, home, { id: seen.id, revision: from })
  return changeAsset(library, home, seen, fields, {
    author,
    reason: phrase('revision.restored', { number: from }),
  })
}
