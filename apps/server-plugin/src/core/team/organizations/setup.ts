import { WorkbenchError } from '@workbench/shared/errors'
import type { HomeType } from '@workbench/shared/learning'
import type { Organization } from '@workbench/shared/team'
import type { OrganizationInput } from '@workbench/shared/team-inputs'
import { type Actor, requirePerson } from '../../actor.ts'
import { createHome, filesFolder, type NewHome, ORGANIZATION_FILE } from '../../learning/index.ts'
import { renderFields } from '../../learning/yaml-fields.ts'
import { changeFiles } from '../../store/journal.ts'
import { sha256, slug } from '../../store/text.ts'
import type { Team } from '../context.ts'
import { showWorkspace } from '../homes.ts'
import { organizationAt } from './records.ts'

/** An address is ASCII, so a name that is not gets a hash in place of what is lost. */
function idOf(name: string): string {
  const words = slug(name, 200) || name
  const ascii = slug(words.replace(/[^a-z0-9]/g, ' '), 40)
  return ascii === words ? ascii : [ascii, sha256(words).slice(0, 6)].filter(Boolean).join('-')
}

function plan(input: OrganizationInput): { homes: NewHome[]; members: Organization['members'] } {
  const { name, mission, line, members, capabilities } = input
  const id = idOf(name)
  const addressOf = (type: HomeType, title: string): string =>
    `${type}:${type === 'business' ? id : `${id}.${idOf(title)}`}`
  const home = (type: HomeType, displayName: string, duty: string): NewHome => ({
    address: addressOf(type, displayName),
    displayName,
    organization: id,
    identity: `# ${displayName}\n\n${duty}\n\nThe mission of ${name}: ${mission}`,
  })
  const twin = members.find((one, index) =>
    members.slice(0, index).some((other) => idOf(other.name) === idOf(one.name)),
  )
  if (twin)
    throw new WorkbenchError('invalid', `Two members are called "${twin.name}". Give each its own name.`)
  const homes = [
    home('business', name, `You hold the shared goals and decisions of ${name}.`),
    ...(line
      ? [home('line', line, `You coordinate the Projects of the product line that ${name} belongs to.`)]
      : []),
    ...members.flatMap((member) => [
      home('personal', member.name, `You are a member of ${name}, in the role ${member.role}.`),
      home('role', member.role, `You hold what anyone in this role at ${name} needs to know.`),
    ]),
    ...capabilities.map((title) =>
      home('capability', title, `You hold this skill for every role at ${name}.`),
    ),
  ]
  return {
    homes: [...new Map(homes.map((each) => [each.address, each])).values()],
    members: members.map((member) => ({
      home: addressOf('personal', member.name),
      role: addressOf('role', member.role),
    })),
  }
}

/** Creates all its Homes or none. Sent again, it finishes what a crash left and changes nothing else. */
export async function createOrganization(
  team: Team,
  actor: Actor,
  input: OrganizationInput,
): Promise<Organization> {
  requirePerson(actor, 'set up an organization')
  const id = idOf(input.name)
  const { homes, members } = plan(input)
  team.ledger.change(['team'], () => {
    const earlier = organizationAt(team, id)
    if (earlier?.mission === input.mission && JSON.stringify(earlier.members) === JSON.stringify(members))
      return
    if (earlier)
      throw new WorkbenchError(
        'conflict',
        `An organization called "${earlier.name}" exists. Choose another name.`,
      )
    const [business] = homes.map((home) => createHome(team, home))
    const content = renderFields({
      schemaVersion: 1,
      name: input.name,
      mission: input.mission,
      members: members.map(({ home, role }) => ({ personalHome: home, roleHome: role })),
    })
    changeFiles(team.ledger, filesFolder(team, business!), [{ path: ORGANIZATION_FILE, content }])
  })
  const organization = organizationAt(team, id)!
  await showWorkspace(team, organization.business)
  return organization
}
