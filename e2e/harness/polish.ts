import { join } from 'node:path'
import { expect, type Locator, type Page } from '@playwright/test'
import type { PolishDetail, UnitDetail } from '@workbench/shared/polish'
import type { StartPolishInput } from '@workbench/shared/polish-inputs'
import { axeViolations } from './axe.ts'
import type { Dsh, Folder } from './dsh.ts'
import { E2E_ROOT } from './scratch.ts'
import { until } from './until.ts'

const OVERLAY = 'dsh-polish'
/** A dev server's first build can be slow on a busy machine. */
export const BUILD_WAIT = { timeout: 60_000 }

/** The overlay in the person's app. */
export class Overlay {
  readonly page: Page
  readonly overlay: Locator

  constructor(page: Page) {
    this.page = page
    this.overlay = page.locator(OVERLAY)
  }

  button(name: string | RegExp, within = this.overlay): Locator {
    return within.getByRole('button', { name, exact: true })
  }

  get field(): Locator {
    return this.overlay.getByRole('textbox', { name: 'What should change?' })
  }

  unit(number: number): Locator {
    return this.overlay
      .getByRole('listitem')
      .filter({ hasText: `#${number} `, has: this.page.getByText(`#${number}`, { exact: true }) })
  }

  async accept(voice?: RegExp): Promise<void> {
    if (voice) await this.overlay.getByRole('radio', { name: voice }).check()
    await this.button('Start polishing').click()
  }

  /** Clicks where the element is. With a tool on, the overlay's layer takes that click. */
  async pick(target: Locator, tool = 'Pick'): Promise<void> {
    await target.scrollIntoViewIfNeeded(BUILD_WAIT)
    await this.button(tool).click()
    const box = (await target.boundingBox())!
    await this.page.mouse.click(box.x + Math.min(20, box.width / 2), box.y + box.height / 2)
    await expect(this.field).toBeFocused()
  }

  /** Adds a unit, which waits for Send unless the mode is Instant. */
  async ask(target: Locator, words: string): Promise<void> {
    await this.pick(target)
    await this.field.fill(words)
    await this.field.press('Enter')
  }

  send(): Promise<void> {
    return this.button(/^Send/).click()
  }

  /** Saves screenshots of the app with the overlay, and requires that axe finds nothing in the overlay. */
  async checkView(name: string): Promise<void> {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme })
      await this.page.screenshot({ path: join(E2E_ROOT, 'screenshots', `${name}-${colorScheme}.png`) })
      expect.soft(await axeViolations(this.page, OVERLAY), `axe on ${name}, ${colorScheme}`).toEqual([])
    }
  }
}

/** A polish session, as the person sees it in their app. */
export class Polishing extends Overlay {
  readonly dsh: Dsh
  readonly id: string

  constructor(dsh: Dsh, id: string, page: Page) {
    super(page)
    this.dsh = dsh
    this.id = id
  }

  /** Starts a session as the panel does, and opens the app at its consent screen. */
  static async open(dsh: Dsh, folder: Folder, page: Page, input: Partial<StartPolishInput> = {}) {
    await dsh.workspace(folder)
    const { id } = await dsh.api<{ id: string }>('/polish', { body: { workspace: folder.path, ...input } })
    const polishing = new Polishing(dsh, id, page)
    await page.goto(await polishing.link(), BUILD_WAIT)
    return polishing
  }

  async link(): Promise<string> {
    return (await this.dsh.api<{ url: string }>(`/polish/${this.id}/link`, { method: 'POST' })).url
  }

  detail(): Promise<PolishDetail> {
    return this.dsh.api(`/polish/${this.id}`)
  }

  unitDetail(number: number): Promise<UnitDetail> {
    return this.dsh.api(`/polish/${this.id}/units/${number}`)
  }

  /** Waits for a unit's first picture, and returns its hash. */
  picture(number: number): Promise<string> {
    const probe = async () => (await this.unitDetail(number).catch(() => undefined))?.before ?? undefined
    return until(`the picture of unit ${number}`, probe)
  }
}

/** The arguments of `polish_report` for a unit that one replacement settles. */
export function applied(unit: number, file: string, old: string, replacement: string) {
  return { unit, status: 'applied', edits: [{ file, old, new: replacement }] }
}
