import type { Home } from '@workbench/shared/learning'
import type { Library } from '../context.ts'
import { ensureHome, listHomes } from '../homes/homes.ts'

/** The Home of the rules that hold for everyone. Each product line's are in that line's own Home. */
export const COMMON_HOME = 'line:common'

export function commonHome(library: Library): Home {
  return ensureHome(library, { address: COMMON_HOME, displayName: 'Shared Knowledge' })
}

/** The other Homes whose `knowledge` assets are shared with `reader`. */
export function knowledgeHomes(library: Library, reader: Home): Home[] {
  return listHomes(library, { type: 'line' }).filter(
    ({ status, address }) => status === 'active' && address !== reader.address,
  )
}
