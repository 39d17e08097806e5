import { join } from 'node:path'
import type { Diff } from '@workbench/shared/evidence'
import type { Asset, Home, Origin } from '@workbench/shared/learning'
import type { LedgerQuery } from '@workbench/shared/learning-inputs'
import type {
  AssetDetail,
  AssetLine,
  FileProblem,
  HomeDetail,
  HomeSummary,
  RecallLine,
} from '@workbench/shared/learning-views'
import { type Page, toPage } from '@workbench/shared/page'
import { contentDiff } from './assets/content-diff.ts'
import { problemsOf } from './assets/reconcile.ts'
import { type AssetRow, findRecord, toRecord } from './assets/records.ts'
import { fieldsAt } from './assets/save.ts'
import { shelfOf } from './assets/shelf.ts'
import { getAsset } from './assets/store.ts'
import type { Library } from './context.ts'
import { reviewsOf, unreviewedCount } from './history/reviews.ts'
import { scheduleOf } from './history/schedules.ts'
import { HOME_FILE, IDENTITY_FILE, readHomeFile, readIdentityFile } from './homes/home-files.ts'
import { filesFolder, identityOf } from './homes/homes.ts'
import { lessonsFor, recall, type Task } from './lessons/recall.ts'
import { receiptsOf } from './lessons/receipts.ts'
import { searchIndexes } from './recall/index.ts'
import { homeScope } from './sharing/proposals.ts'

const MAX_MATCHES = 200
const MAX_USES = 50
const EXPLAINED = 12

export function homeSummary(library: Library, home: Home): HomeSummary {
  const { ledger } = library
  shelfOf(library, home).refresh()
  const counted = 'SELECT kind, status, count(*) AS count FROM assets WHERE home = ? GROUP BY kind, status'
  const waiting =
    "SELECT count(*) AS n FROM decisions WHERE scope = ? AND kind = 'proposal' AND status = 'open'"
  return {
    ...home,
    counts: ledger.all(counted, home.address),
    proposals: ledger.get<{ n: number }>(waiting, homeScope(home.address))!.n,
  }
}

/** Each of a Home's files that does not read, or that disagrees with the ledger. */
export function homeProblems(library: Library, home: Home): FileProblem[] {
  const folder = filesFolder(library, home)
  shelfOf(library, home).refresh()
  const { problem, owner = home.owner } = readHomeFile(folder)
  const otherOwner =
    owner !== home.owner && `it names the owner ${owner}, but only the ledger's ${home.owner} counts`
  const own = { [HOME_FILE]: problem ?? otherOwner, [IDENTITY_FILE]: readIdentityFile(folder).problem }
  return [
    ...Object.entries(own).flatMap(([file, text]) => (text ? { file, problem: text } : [])),
    ...problemsOf(library, home),
  ]
}

export function homeDetail(library: Library, home: Home): HomeDetail {
  return {
    ...homeSummary(library, home),
    identity: identityOf(library, home),
    folder: filesFolder(library, home),
    problems: homeProblems(library, home),
    unreviewed: unreviewedCount(library, home),
    schedule: scheduleOf(library, home),
    reviews: reviewsOf(library, home, 5),
  }
}

function lineOf({ id, kind, status, title, body, repository, updatedAt }: Asset): AssetLine {
  return { id, kind, status, title, body: body.slice(0, 240), repository, updatedAt }
}

/** The best matches for a query, or with none the newest. */
export function listAssets(library: Library, home: Home, page: LedgerQuery): Page<AssetLine> {
  const { query, kind, status, offset, limit } = page
  const shelf = shelfOf(library, home)
  if (query.trim()) {
    const hits = searchIndexes(Object.values(shelf.indexes()), {
      text: query,
      limit: MAX_MATCHES,
      filter: (lesson) =>
        lesson.kind === (kind ?? lesson.kind) && lesson.status === (status ?? lesson.status),
    })
    const shown = hits.slice(offset, offset + limit).map(({ id }) => findRecord(library, home.address, id)!)
    return toPage(
      shown.map(({ asset }) => lineOf(asset)),
      hits.length,
      page,
    )
  }
  shelf.refresh()
  const from = 'FROM assets WHERE home = ? AND kind = coalesce(?, kind) AND status = coalesce(?, status)'
  const values = [home.address, kind ?? null, status ?? null]
  const rows = library.ledger.all<AssetRow>(
    `SELECT * ${from} ORDER BY updated_at DESC LIMIT ? OFFSET ?`,
    ...values,
    limit,
    offset,
  )
  const { n } = library.ledger.get<{ n: number }>(`SELECT count(*) AS n ${from}`, ...values)!
  return toPage(
    rows.map((row) => lineOf(toRecord(row).asset)),
    n,
    page,
  )
}

export function assetDetail(library: Library, home: Home, id: string): AssetDetail {
  const { ledger } = library
  const asset = getAsset(library, home, id)
  const revisions =
    'SELECT revision, author, reason, at FROM asset_revisions WHERE home = ? AND id = ? ORDER BY revision DESC'
  const uses =
    'SELECT place, phase, outcome, at FROM lesson_uses WHERE shelf = ? AND id = ? ORDER BY seq DESC LIMIT ?'
  return {
    asset,
    file: join(filesFolder(library, home), findRecord(library, home.address, id)!.file),
    revisions: ledger.all(revisions, home.address, id),
    receipts: receiptsOf(library, { shelf: home.address, id }),
    uses: ledger
      .all<Omit<AssetDetail['uses'][number], 'place'> & { place: string }>(uses, home.address, id, MAX_USES)
      .map((use) => ({ ...use, place: JSON.parse(use.place) as Origin })),
  }
}

export function revisionDiff(library: Library, home: Home, id: string, revision: number): Diff {
  const before = revision > 1 ? fieldsAt(library, home, { id, revision: revision - 1 }) : undefined
  return contentDiff(before, fieldsAt(library, home, { id, revision }))
}

/** What a prompt for this task would be given, then the matches that it would not. */
export function explainRecall(library: Library, task: Task): RecallLine[] {
  const given = lessonsFor(library, task).hits
  const others = recall(library, task, { limit: EXPLAINED, fittingOnly: false }).filter(
    ({ document }) => !given.some((hit) => hit.document === document),
  )
  return [...given, ...others].slice(0, EXPLAINED).map(({ id, document, score, parts, matched }, place) => ({
    id,
    shelf: document.shelf,
    kind: document.kind,
    title: document.title,
    score,
    parts,
    matched: [...matched.paths, ...matched.words],
    given: place < given.length,
  }))
}
