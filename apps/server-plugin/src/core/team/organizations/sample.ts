import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Organization } from '@workbench/shared/team'
import type { OrganizationInput } from '@workbench/shared/team-inputs'
import type { Actor } from '../../actor.ts'
import { getHome, workFolder } from '../../learning/index.ts'
import { writeAtomic } from '../../store/files.ts'
import type { Team } from '../context.ts'
import orders from './orders.csv?raw'
import { createOrganization } from './setup.ts'

const SAMPLE: OrganizationInput = {
  name: 'Sample Shop',
  mission:
    'Grow a small online shop, on figures that can be trusted. The data analyst keeps its orders, in orders.csv.',
  members: [
    { name: 'Growth lead', role: 'Growth' },
    { name: 'Data analyst', role: 'Analytics' },
  ],
  capabilities: ['Metrics'],
}

export async function createSampleTeam(team: Team, actor: Actor): Promise<Organization> {
  const organization = await createOrganization(team, actor, SAMPLE)
  const file = join(workFolder(team, getHome(team, organization.members[1]!.home)), 'orders.csv')
  if (!existsSync(file)) writeAtomic(file, orders)
  return organization
}
