import { existsSync, readdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { AssetFields, Evidence, Home } from '@workbench/shared/learning'
import type { FileProblem } from '@workbench/shared/learning-views'
import { phrase } from '@workbench/shared/phrases'
import { z } from 'zod'
import { readText, writeAtomic } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import { KIND_FOLDERS, parseAsset, splitFrontMatter } from '../assets/asset-file.ts'
import { assetFilesIn } from '../assets/reconcile.ts'
import { redactContent } from '../assets/screen.ts'
import { findAsset, writeAsset } from '../assets/store.ts'
import type { Library } from '../context.ts'
import {
  HOME_FILE,
  INBOX_FILE,
  ORGANIZATION_FILE,
  readHomeFile,
  readIdentityFile,
} from '../homes/home-files.ts'
import { ensureHome, filesFolder, identityOf, updateHome } from '../homes/homes.ts'
import { addImportedFitness } from '../lessons/receipts.ts'
import { redactSecrets } from '../secrets.ts'
import { parseFields, scalar } from '../yaml-fields.ts'

const FOLDERS = [...Object.values(KIND_FOLDERS), 'insight', 'method']

const sourceRef = z.looseObject({
  type: z.string(),
  sessionId: scalar.optional(),
  fromSeq: z.number().optional(),
  toSeq: z.number().optional(),
  eventSeq: z.number().optional(),
  uri: scalar.optional(),
  assetId: scalar.optional(),
})
const assetExtras = z.object({
  description: scalar.optional(),
  fitness: z.coerce.number().catch(0),
  sourceRefs: z.array(sourceRef).catch([]),
})
const directory = z.object({
  homes: z.array(z.object({ address: scalar, owner: scalar.nullish() })).default([]),
})
const activeOrganization = z.object({
  organizationId: scalar,
  organizationRoot: scalar.optional(),
  workspacePath: scalar.optional(),
})

export interface BizAgentReport {
  homes: number
  imported: number
  /** Assets whose id the Home has already. */
  kept: number
  problems: FileProblem[]
}

function subfolders(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(folder, name))
}

function readYaml<Fields>(
  path: string,
  schema: z.ZodType<Fields>,
  report: BizAgentReport,
): Fields | undefined {
  try {
    const text = readText(path)
    return text === undefined ? undefined : parseFields(plain(text), schema)
  } catch (error) {
    report.problems.push({ file: path, problem: messageOf(error) })
    return undefined
  }
}

function evidenceOf({
  type,
  sessionId,
  eventSeq,
  fromSeq = eventSeq,
  toSeq = eventSeq,
  uri,
  assetId,
}: z.infer<typeof sourceRef>): Evidence {
  if (sessionId) return { type: 'session', label: `BizAgent ${type}`, sessionId, fromSeq, toSeq }
  return assetId ? { type: 'asset', label: assetId } : { type: 'file', label: uri ?? type }
}

async function convert(
  library: Library,
  text: string,
  file: string,
): Promise<AssetFields & { fitness: number }> {
  const asset = parseAsset(text, file)
  const { description, fitness, sourceRefs } = parseFields(splitFrontMatter(text).fields, assetExtras)
  const lead =
    description && description !== asset.title && !asset.body.includes(description)
      ? `${description}\n\n`
      : ''
  const original: Evidence = {
    type: 'file',
    label: `BizAgent ${file}`,
    hash: library.ledger.blobs.put(redactSecrets(text)),
  }
  const evidence = [original, ...sourceRefs.map(evidenceOf)]
  return { ...asset, ...redactContent({ ...asset, body: lead + asset.body, evidence }), fitness }
}

/** Copies a file whose format is the same here, unless the Home has one already. */
function keepFile(library: Library, home: Home, source: string): void {
  const [text, target] = [readText(source), join(filesFolder(library, home), basename(source))]
  if (text !== undefined && !existsSync(target)) writeAtomic(target, text)
}

async function importHome(
  library: Library,
  folder: string,
  organization: string | null,
  report: BizAgentReport,
): Promise<void> {
  const listed = readYaml(join(dirname(dirname(folder)), 'directory.yaml'), directory, report)?.homes
  const { address, displayName, status, problem, ...fields } = readHomeFile(folder)
  let home: Home
  try {
    if (problem || !address) throw new Error(problem ?? 'it is missing or has no address')
    const owner = listed?.find((each) => each.address === address)?.owner ?? fields.owner
    home = ensureHome(library, { address, displayName, owner, organization })
    if (home.organization !== organization)
      throw new Error(`${address} exists here, in another organization or in none`)
    const identity = redactSecrets(readIdentityFile(folder).text)
    if (!identityOf(library, home)) updateHome(library, address, { identity, status })
    keepFile(library, home, join(folder, INBOX_FILE))
    if (home.type === 'business') keepFile(library, home, join(dirname(dirname(folder)), ORGANIZATION_FILE))
  } catch (error) {
    return void report.problems.push({ file: join(folder, HOME_FILE), problem: messageOf(error) })
  }
  report.homes++
  for (const file of assetFilesIn(folder, FOLDERS)) {
    try {
      const { fitness, ...asset } = await convert(library, readText(join(folder, file)) ?? '', file)
      const known = findAsset(library, home, asset.id)
      library.ledger.change([], () => {
        if (known) return
        const saved = writeAsset(library, home, asset, {
          author: 'command line',
          reason: phrase('revision.imported', { source: 'BizAgent' }),
        })
        addImportedFitness(library, saved, fitness)
      })
      report[known ? 'kept' : 'imported']++
    } catch (error) {
      report.problems.push({ file: join(folder, file), problem: messageOf(error) })
    }
  }
}

/** Copies the Homes, identities and assets of a BizAgent folder, which is only read. */
export async function importBizAgent(library: Library, given: string): Promise<BizAgentReport> {
  const root = resolve(given)
  const report: BizAgentReport = { homes: 0, imported: 0, kept: 0, problems: [] }
  const active = readYaml(join(root, 'active-organization.yaml'), activeOrganization, report)
  const inside = subfolders(join(root, 'orgs'))
  const elsewhere = active?.workspacePath
    ? join(active.workspacePath, 'bizagent', active.organizationId)
    : active?.organizationRoot
  const isInside = inside.some((folder) => basename(folder) === active?.organizationId)
  const folders = [root, ...inside, ...(elsewhere && !isInside ? [elsewhere] : [])]
  const homes = folders.flatMap((folder) => {
    const isOrganization = folder !== root || existsSync(join(root, 'organization.yaml'))
    return subfolders(join(folder, 'homes')).map((home) => ({
      home,
      organization: isOrganization ? basename(folder) : null,
    }))
  })
  if (homes.length === 0)
    throw new WorkbenchError(
      'not-found',
      `${root} is not a BizAgent folder: it has no homes/ or orgs/*/homes/.`,
    )
  for (const { home, organization } of homes) await importHome(library, home, organization, report)
  return report
}
