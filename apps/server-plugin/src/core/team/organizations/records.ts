import { join } from 'node:path'
import { messageOf } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import type { Organization } from '@workbench/shared/team'
import { z } from 'zod'
import { filesFolder, listHomes, ORGANIZATION_FILE } from '../../learning/index.ts'
import { parseFields, scalar, schemaVersion } from '../../learning/yaml-fields.ts'
import { readText } from '../../store/files.ts'
import { plain } from '../../store/text.ts'
import type { Team } from '../context.ts'

export const SAMPLE_ID = 'sample-shop'

const organizationFile = z.object({
  schemaVersion,
  name: scalar.optional(),
  mission: scalar.optional(),
  members: z.array(z.object({ personalHome: scalar, roleHome: scalar })).default([]),
})

function readOrganizationFile(team: Team, business: Home): Partial<z.infer<typeof organizationFile>> {
  const problem = `${ORGANIZATION_FILE} of ${business.address}`
  team.problems.delete(problem)
  try {
    const text = readText(join(filesFolder(team, business), ORGANIZATION_FILE))
    return text === undefined ? {} : parseFields(plain(text), organizationFile)
  } catch (error) {
    team.problems.set(problem, messageOf(error))
    return {}
  }
}

/** The ledger says which Homes belong to it, and the file adds the rest, so a lost file hides no Home. */
export function organizationAt(team: Team, id: string | null): Organization | undefined {
  const homes = id === null ? [] : listHomes(team, { organization: id })
  const business = homes.find(({ type }) => type === 'business') ?? homes[0]
  if (!id || !business) return undefined
  const { name = business.displayName, mission = '', members = [] } = readOrganizationFile(team, business)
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
