import { createInterface } from 'node:readline'
import { WorkbenchError } from '@workbench/shared/errors'
import type { FileProblem } from '@workbench/shared/learning-views'
import { shelfOf } from '../core/learning/assets/shelf.ts'
import { closeLibrary, type Library, openLibrary } from '../core/learning/context.ts'
import { ensureHome, filesFolder, findHome, getHome, listHomes } from '../core/learning/homes/homes.ts'
import { recall } from '../core/learning/lessons/recall.ts'
import { exportArchive, importArchive, verifyArchive } from '../core/learning/upkeep/archive.ts'
import { diagnose, type Diagnosis, reindex, takeInFiles } from '../core/learning/upkeep/doctor.ts'
import { importBizAgent } from '../core/learning/upkeep/import-bizagent.ts'
import { importNotes } from '../core/learning/upkeep/import-notes.ts'
import { homeProblems, homeSummary } from '../core/learning/views.ts'
import { workbenchHome } from '../core/store/home.ts'
import { plain } from '../core/store/text.ts'

const MAX_NAMED = 50

interface Output {
  json?: true
}

async function withLibrary(work: (library: Library) => unknown): Promise<void> {
  const library = openLibrary(workbenchHome())
  try {
    library.ledger.afterDamage(() => takeInFiles(library))
    await work(library)
  } finally {
    closeLibrary(library)
    library.ledger.close()
  }
}

/** A title is a user's text, and must not drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

function print({ json }: Output, value: unknown, ...lines: string[]): void {
  console.log(json ? JSON.stringify(value) : lines.map(printable).join('\n'))
}

function warn(problems: FileProblem[]): void {
  for (const { file, problem } of problems.slice(0, MAX_NAMED))
    console.error(printable(`${file}: ${problem}`))
  if (problems.length > MAX_NAMED) console.error(`… and ${problems.length - MAX_NAMED} more.`)
}

/** Prints a result whose problems, if it has any, fail the command. */
function conclude(options: Output, report: { problems: FileProblem[] }, summary: string): void {
  print(options, report, summary)
  if (!options.json) warn(report.problems)
  if (report.problems.length > 0) process.exitCode = 1
}

export function homeCreate(
  address: string,
  options: Output & { name?: string; identity?: string; owner?: string },
): Promise<void> {
  return withLibrary((library) => {
    const { name: displayName, identity, owner } = options
    const earlier = findHome(library, address)
    if (earlier && (displayName ?? identity ?? owner) !== undefined)
      throw new WorkbenchError(
        'conflict',
        `${earlier.address} exists already. Edit it under Workbench, Learning.`,
      )
    const home = ensureHome(library, { address, displayName, identity, owner })
    const folder = filesFolder(library, home)
    print(
      options,
      { ...home, folder, created: !earlier },
      `${home.address} ${earlier ? 'exists already' : 'was created'}, in ${folder}.`,
    )
  })
}

export function homeList(options: Output): Promise<void> {
  return withLibrary((library) => {
    const homes = listHomes(library).map((home) => homeSummary(library, home))
    const width = Math.max(...homes.map(({ address }) => address.length))
    const rows = homes.map(({ address, displayName, counts }) => {
      const active = counts.reduce((sum, { status, count }) => sum + (status === 'active' ? count : 0), 0)
      return `${address.padEnd(width)}  ${String(active).padStart(6)} active  ${displayName}`
    })
    print(
      options,
      { homes },
      ...(rows.length > 0 ? rows : ['There is no Home yet. Try `home create personal:default`.']),
    )
  })
}

export function memoryImport(file: string, options: Output & { home: string }): Promise<void> {
  return withLibrary(async (library) => {
    const home = getHome(library, options.home)
    const { refused, ...report } = importNotes(library, home, file)
    const { imported, updated, unchanged, redacted } = report
    warn(redacted.map((line) => ({ file: `${file}:${line}`, problem: 'a secret was redacted' })))
    const problems = refused.map(({ line, problem }) => ({ file: `${file}:${line}`, problem }))
    const summary = `${home.address}: ${imported} imported, ${updated} updated, ${unchanged} unchanged, ${problems.length} refused.`
    conclude(options, { ...report, problems }, summary)
  })
}

export function memorySearch(
  words: string[],
  options: Output & { home: string; limit: number; root?: string },
): Promise<void> {
  return withLibrary(async (library) => {
    const { limit, root: workspace } = options
    const home = getHome(library, options.home)
    warn(homeProblems(library, home))
    if (words.length === 0 && process.stdin.isTTY)
      throw new WorkbenchError('invalid', 'Give a query, or pipe in one query to a line.')
    const queries =
      words.length > 0 ? [words.join(' ')] : createInterface({ input: process.stdin, crlfDelay: Infinity })
    for await (const line of queries) {
      const query = plain(line)
      const found = workspace
        ? recall(library, { text: query, home: home.address, workspace }, { limit, fittingOnly: false })
        : shelfOf(library, home).indexes().active.search({ text: query, limit })
      const hits = found.map(({ id, document, score, parts }) => ({
        id,
        title: document.title,
        score,
        parts,
      }))
      const rows = hits.map(({ id, title, score }) => `  ${score.toFixed(2).padStart(6)}  ${id}  ${title}`)
      print(options, { query, hits }, query, ...(rows.length > 0 ? rows : ['  No match.']))
    }
  })
}

function concludeDiagnosis(options: Output, report: Diagnosis): void {
  conclude(
    options,
    report,
    `${report.homes} Homes, ${report.assets} assets, ${report.problems.length} problems.`,
  )
}

export function doctor(options: Output): Promise<void> {
  return withLibrary(async (library) => concludeDiagnosis(options, await diagnose(library)))
}

export function reindexAll(options: Output): Promise<void> {
  return withLibrary(async (library) => concludeDiagnosis(options, await reindex(library)))
}

export function archiveExport(dir: string, options: Output): Promise<void> {
  return withLibrary(({ ledger }) => {
    const report = exportArchive(ledger, dir)
    conclude(options, report, `Wrote ${report.files} files to ${dir}.`)
  })
}

export function archiveVerify(dir: string, options: Output): void {
  const report = verifyArchive(dir)
  conclude(
    options,
    report,
    report.problems.length > 0 ? 'The archive is damaged.' : `All ${report.files} files are intact.`,
  )
}

export function archiveImport(dir: string, options: Output): void {
  const report = importArchive(dir, workbenchHome())
  const damaged = 'The archive is damaged, so nothing was restored.'
  conclude(
    options,
    report,
    report.problems.length > 0 ? damaged : `Restored ${report.files} files into ${workbenchHome()}.`,
  )
}

export function bizAgentImport(dir: string, options: Output): Promise<void> {
  return withLibrary(async (library) => {
    const report = await importBizAgent(library, dir)
    conclude(
      options,
      report,
      `${report.homes} Homes: ${report.imported} assets imported, ${report.kept} here already.`,
    )
  })
}
