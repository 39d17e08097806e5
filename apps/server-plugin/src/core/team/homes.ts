import { WorkbenchError } from '@workbench/shared/errors'
import type { Home } from '@workbench/shared/learning'
import { type Party, PERSON } from '@workbench/shared/team'
import { findHome, getHome, listHomes, localOwner, workFolder } from '../learning/index.ts'
import { slug } from '../store/text.ts'
import type { Team } from './context.ts'

const HOMES_NAMED = 20

/** The Home at an address from our own records; none for the person. */
export function homeAt(team: Team, address: string): Home | undefined {
  return address === PERSON ? undefined : findHome(team, address)
}

export function isArchived(home: Home | undefined): boolean {
  return home?.status === 'archived'
}

export function nameAt(team: Team, address: string): string {
  return homeAt(team, address)?.displayName ?? address
}

export function partyAt(team: Team, address: string): Party {
  return { address, name: nameAt(team, address) }
}

/** One owner's agents never start another's. */
export function sameOwner(team: Team, one: string, other: string): boolean {
  const ownerOf = (address: string): string => homeAt(team, address)?.owner ?? localOwner(team)
  return ownerOf(one) === ownerOf(other)
}

/** An organization's agents cannot reach a personal Home outside it, whose worker could tell them what it holds. */
function canReach(from: Home | undefined, to: Home): boolean {
  return !from?.organization || to.type !== 'personal' || to.organization === from.organization
}

export function reachableHomes(team: Team, from: string): Home[] {
  const sender = homeAt(team, from)
  const isColleague = (home: Home): number => Number(home.organization === sender?.organization)
  return listHomes(team)
    .filter((home) => canReach(sender, home))
    .toSorted((a, b) => isColleague(b) - isColleague(a))
}

/** Finds a Home by its address or, where that leaves no doubt, by its name. */
export function resolveHome(team: Team, from: string, given: string): Home {
  const sender = homeAt(team, from)
  const exact =
    /^(?:personal|line|business|role|capability):[a-z0-9][\w./-]*$/i.test(given) && findHome(team, given)
  if (exact && canReach(sender, exact)) return exact
  const homes = reachableHomes(team, from).filter((home) => !isArchived(home))
  const namesOf = ({ address, displayName, type }: Home): string[] => [
    address,
    address.slice(type.length + 1),
    displayName,
    `${type}:${displayName}`,
  ]
  const named = homes.filter((home) => namesOf(home).some((name) => slug(name, 200) === slug(given, 200)))
  const colleagues = named.filter((home) => home.organization === sender?.organization)
  const matches = colleagues.length > 0 ? colleagues : named
  if (matches.length === 1) return matches[0]!
  const choices = (matches.length > 0 ? matches : homes).slice(0, HOMES_NAMED).map(({ address }) => address)
  throw new WorkbenchError(
    'not-found',
    `There is ${matches.length > 0 ? 'more than one' : 'no'} Home "${given}" for you. Use one of: ${choices.join(', ')}.`,
  )
}

/** Puts a Home's working folder in DSH's sidebar, where its sessions are then listed. */
export async function showWorkspace(team: Team, address: string): Promise<string> {
  const home = getHome(team, address)
  const path = workFolder(team, home)
  await team.host.addWorkspace({ path, title: home.displayName })
  return path
}
