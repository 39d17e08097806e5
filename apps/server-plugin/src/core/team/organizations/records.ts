import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Organization } from '@workbench/shared/team'
import { z } from 'zod'
import { listHomes } from '../../learning/index.ts'
import { parseFields, scalar, schemaVersion } from '../../learning/yaml-fields.ts'
import { readText } from '../../store/files.ts'
import { plain, slug } from '../../store/text.ts'
import type { Team } from '../context.ts'

export const SAMPLE_ID = 'sample-shop'

const organizationFile = z.object({
  schemaVersion,
  name: scalar.optional(),
  mission: scalar.optional(),
  members: z.array(z.object({ personalHome: scalar, roleHome: scalar })).default([]),
})

/** From the ledger's folder. An imported id may hold anything, so it is not used as it stands. */
export function fileOf(id: string): string {
  return join('orgs', slug(id, 100), 'organization.yaml')
}

function readOrganizationFile(
  { ledger, problems }: Team,
  id: string,
): Partial<z.infer<typeof organizationFile>> {
  problems.delete(fileOf(id))
  try {
    const text = readText(join(ledger.home, fileOf(id)))
    return text === undefined ? {} : parseFields(plain(text), organizationFile)
  } catch (error) {
    problems.set(fileOf(id), messageOf(error))
    return {}
  }
}

/** The ledger says which Homes belong to it, and the file adds the rest, so a lost file hides no Home. */
export function organizationAt(team: Team, id: string | null): Organization | undefined {
  const homes = id === null ? [] : listHomes(team, { organization: id })
  const business = homes.find(({ type }) => type === 'business') ?? homes[0]
  if (!id || !business) return undefined
  const { name = business.displayName, mission = '', members = [] } = readOrganizationFile(team, id)
  const line = homes.find((home) => home.type === 'line' && home !== business)
  const placed = [
    business.address,
    line?.address,
    ...members.flatMap((each) => [each.personalHome, each.roleHome]),
  ]
  return {
    id,
    name,
    mission,
    sample: id === SAMPLE_ID,
    line: line?.address ?? null,
    business: business.address,
    members: members.map(({ personalHome, roleHome }) => ({ home: personalHome, role: roleHome })),
    units: homes.map(({ address }) => address).filter((address) => !placed.includes(address)),
  }
}

export function allOrganizations(team: Team): Organization[] {
  const ids = new Set(listHomes(team).map(({ organization }) => organization))
  return [...ids].flatMap((id) => organizationAt(team, id) ?? [])
}
