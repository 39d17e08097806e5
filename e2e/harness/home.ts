import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { DSH_VERSION } from '../../scripts/lib/dsh.ts'
import { installPlugin } from '../../scripts/lib/install-plugin.ts'
import { E2E_ROOT, removeEarlierScratch, scratchDir } from './scratch.ts'

/** A home holds profiles in the form of the release that made it. */
const TEMPLATE = join(E2E_ROOT, `template-${DSH_VERSION}`)

/** Both would call out on their own: one to a search service, one to the model for a title. */
const QUIET_ROWS = [
  { id: 'web-search-deepseek', disabled: true },
  { id: 'session-title-llm', disabled: true },
]

export interface HomeSettings {
  /** The plugin's own configuration. */
  config?: Record<string, unknown>
  /** More rows for the home's cordis.patch.yml. */
  patch?: Record<string, unknown>[]
}

/** Builds, packs and installs the plugin into the home that every test's home is copied from. */
export async function prepareTemplate(): Promise<void> {
  removeEarlierScratch()
  await installPlugin(TEMPLATE)
}

export function copyTemplate(): string {
  const home = scratchDir('home')
  cpSync(TEMPLATE, home, { recursive: true, verbatimSymlinks: true })
  return home
}

export function configureHome(home: string, { config, patch = [] }: HomeSettings): void {
  const rows = [...QUIET_ROWS, ...(config ? [{ id: 'workbench', config }] : []), ...patch]
  writeFileSync(join(home, 'cordis.patch.yml'), stringify(rows))
}
