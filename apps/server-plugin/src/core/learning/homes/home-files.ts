import { join } from 'node:path'
import { messageOf, WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { z } from 'zod'
import { fileStamp, readText } from '../../store/files.ts'
import { keyword } from '../../store/json-file.ts'
import { plain } from '../../store/text.ts'
import { parseFields, renderFields, schemaVersion, scalar } from '../yaml-fields.ts'

export const HOME_FILE = 'home.yaml'
export const IDENTITY_FILE = 'identity.md'
/** The team's files: any Home's wake policy, and a business Home's chart. */
export const INBOX_FILE = 'inbox.json'
export const ORGANIZATION_FILE = 'organization.yaml'

const homeFields = z.object({
  schemaVersion,
  address: scalar.optional(),
  displayName: scalar.optional(),
  owner: scalar.optional(),
  organization: scalar.optional(),
  status: keyword(['active', 'archived']).optional(),
})

type HomeFile = z.infer<typeof homeFields> & { problem?: string }

const read = new Map<string, { stamp: string; fields: HomeFile }>()

export function readHomeFile(folder: string): HomeFile {
  const path = join(folder, HOME_FILE)
  const stamp = fileStamp(path)
  if (read.get(path)?.stamp !== stamp) {
    try {
      read.set(path, { stamp, fields: parseFields(plain(readText(path) ?? ''), homeFields) })
    } catch (error) {
      read.set(path, { stamp, fields: { problem: messageOf(error) } })
    }
  }
  return read.get(path)!.fields
}

export function renderHomeFile(folder: string, home: Home): string {
  const { problem } = readHomeFile(folder)
  const path = join(folder, HOME_FILE)
  if (problem) throw new WorkbenchError('conflict', `Mend ${path} first: ${problem}`)
  return renderFields({ schemaVersion: 1, ...home }, plain(readText(path) ?? ''))
}

export function readIdentityFile(folder: string): { text: string; problem?: string } {
  try {
    return { text: plain(readText(join(folder, IDENTITY_FILE)) ?? '').trim() }
  } catch (error) {
    return { text: '', problem: messageOf(error) }
  }
}
