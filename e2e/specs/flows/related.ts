import type { Locator } from '@playwright/test'

/** A row of the open record's links to other areas. */
export function related(panel: Locator, name: RegExp): Locator {
  return panel.getByRole('region', { name: 'Related' }).getByRole('link', { name })
}
