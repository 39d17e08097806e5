import { basename } from 'node:path'
import {
  ASSET_KINDS,
  ASSET_STATUSES,
  type AssetFields,
  type AssetKind,
  EVIDENCE_TYPES,
} from '@workbench/shared/learning'
import { z } from 'zod'
import { keyword } from '../../store/json-file.ts'
import { plain, sha256, slug } from '../../store/text.ts'
import { parseFields, renderFields, scalar, schemaVersion } from '../yaml-fields.ts'

export const KIND_FOLDERS: Record<AssetKind, string> = {
  memory: 'memory',
  insight: 'insights',
  knowledge: 'knowledge',
  method: 'methods',
}

const FRONT_MATTER = /^\s*---[ \t]*\n(|[^]*?\n)---[ \t]*(?:\n|$)/
const OWN_KEY = /^(?:schemaVersion|id|kind|status|title|description|tags):/m
const PLAIN_FILE_NAME = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,80}$/

const list = z
  .union([z.array(scalar), scalar.transform((text) => text.split(/[,，]/))])
  .transform((items) => items.map((item) => item.trim()).filter(Boolean))
  .default([])

const evidence = z.object({
  type: keyword(EVIDENCE_TYPES),
  label: scalar,
  excerpt: scalar.optional(),
  sessionId: scalar.optional(),
  fromSeq: z.number().optional(),
  toSeq: z.number().optional(),
  hash: scalar.optional(),
})

const frontMatter = z.object({
  schemaVersion,
  id: scalar.optional(),
  kind: keyword(ASSET_KINDS).optional(),
  status: keyword(ASSET_STATUSES).default('active'),
  title: scalar.optional(),
  description: scalar.optional(),
  tags: list,
  paths: list,
  phases: list,
  repository: scalar.nullable().default(null),
  remote: scalar.nullable().default(null),
  supersedes: scalar.nullable().default(null),
  supersededBy: scalar.nullable().default(null),
  evidence: z.array(evidence).default([]),
})

export function splitFrontMatter(text: string): { fields: string; body: string } {
  const clean = plain(text)
  const match = FRONT_MATTER.exec(clean)
  if (!match && /^\s*---[ \t]*\n/.test(clean)) throw new Error('its front matter has no closing `---` line')
  return { fields: match?.[1] ?? '', body: clean.slice(match?.[0].length ?? 0).trim() }
}

/** A body that begins with an asset's fields would read back as doubled front matter. */
export function beginsWithFields(body: string): boolean {
  return OWN_KEY.test(FRONT_MATTER.exec(body)?.[1] ?? '')
}

export function titleFrom(body: string): string {
  return [
    ...body
      .trim()
      .split('\n', 1)[0]!
      .replace(/^#+\s*/, ''),
  ]
    .slice(0, 100)
    .join('')
}

/** Reads an asset as we or a person wrote it. What is left out comes from its `file`, such as `methods/a.md`. */
export function parseAsset(text: string, file: string): AssetFields {
  const { fields, body } = splitFrontMatter(text)
  const { schemaVersion: _, description, ...given } = parseFields(fields, frontMatter, 2)
  if (beginsWithFields(body)) throw new Error('it has two front matter blocks; merge them into one')
  if (!body) throw new Error('it has no text below its front matter')
  return {
    ...given,
    id: given.id ?? basename(file).replace(/\.md$/i, ''),
    kind: given.kind ?? ASSET_KINDS.find((kind) => file.startsWith(kind)) ?? 'memory',
    title: given.title ?? description ?? titleFrom(body),
    body,
    // YAML reads the phase 03 as the number 3.
    phases: given.phases.map((phase) => phase.replace(/^\d(?!\d)/, '0$&')),
    evidence: given.evidence.length > 0 ? given.evidence : [{ type: 'file', label: file }],
  }
}

/** The fields alone, in one order, so that two states of an asset can be compared. */
export function fieldsOf(asset: AssetFields): AssetFields {
  const { id, kind, status, title, tags, paths, phases, repository, remote, supersedes, supersededBy } = asset
  const fields = {
    id,
    kind,
    status,
    title,
    tags,
    paths,
    phases,
    repository,
    remote,
    supersedes,
    supersededBy,
  }
  return { ...fields, evidence: asset.evidence, body: asset.body }
}

export function renderAsset(asset: AssetFields, earlier = ''): string {
  const { body, ...fields } = fieldsOf(asset)
  return `---\n${renderFields({ schemaVersion: 1, ...fields }, splitFrontMatter(earlier).fields)}---\n\n${body}\n`
}

/** An id may be any text, and a file system may ignore letter case, so an unusual one gets a hash. */
export function fileFor({ id, kind }: AssetFields): string {
  const name = PLAIN_FILE_NAME.test(id) ? id : `${slug(id, 40) || 'asset'}.${sha256(id).slice(0, 10)}`
  return `${KIND_FOLDERS[kind]}/${name}.md`
}
