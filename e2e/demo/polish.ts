import { join } from 'node:path'
import type { Agent } from '../harness/agent.ts'
import { applied } from '../harness/polish.ts'
import type { Repo } from '../harness/repo.ts'
import { sampleApp } from '../harness/sample-app.ts'
import { type Scene, scripted } from './scene.ts'

const STYLES = 'src/styles.css'
/** The start of the sheet's last rule. New rules go before it, so the newest of them wins. */
const LAST_RULE = '.button,\n'
const ZOOM_STEP = 1.3
const COLOURS = { red: '红', orange: '橙', green: '绿', blue: '蓝', purple: '紫', pink: '粉', black: '黑' }
const NOT_KNOWN = scripted(
  `Pick an element and ask for: bigger, smaller, bold, rounded, hide, a colour (${Object.keys(COLOURS).join(', ')}), or new words in "quotes". Anything else needs a real model.`,
)

interface Unit {
  number: number
  isHeld: boolean
  request: string
  selector: string | undefined
  text: string | undefined
  file: string | undefined
}

function unitsIn(batch: string): Unit[] {
  return [...batch.matchAll(/^## Unit (\d+)\n(`+)page\n([^]*?)\n\2$/gm)].map((match) => {
    const [, number, , facts = ''] = match
    const element = /^Element: (.*)/m.exec(facts)?.[1] ?? ''
    const mode = batch.slice(0, match.index).match(/^Mode \w+|^The person has pressed Done/gm)
    return {
      number: Number(number),
      isHeld: mode?.at(-1) === 'Mode Collect',
      request: /^Request: (.*)/m.exec(facts)?.[1] ?? '',
      selector: element.split(', ')[0],
      text: /, "(.*)", /.exec(element)?.[1],
      file: /; (?:source|probably) ([^\s:,]+):/.exec(element)?.[1],
    }
  })
}

function declarationsFor(request: string, selector: string, sheet: string): string[] {
  const asks = (words: string, chinese: string): boolean =>
    new RegExp(`\\b(${words})\\b|${chinese}`, 'i').test(request)
  const zoom = Number.parseFloat(sheet.split(`${selector} {\n  zoom: `).at(-1)!) || 1
  const colour = Object.entries(COLOURS).find(([name, chinese]) => asks(name, chinese))?.[0]
  const isFill = asks('background', '背景') || /\b(button|buy)[^ ]*$/.test(selector)
  return [
    asks('big|bigger|large|larger|huge', '大') && `zoom: ${(zoom * ZOOM_STEP).toFixed(2)}`,
    asks('small|smaller|tiny', '小') && `zoom: ${(zoom / ZOOM_STEP).toFixed(2)}`,
    asks('bold|bolder', '粗') && 'font-weight: 800',
    asks('round|rounded|rounder', '圆') && 'border-radius: 24px',
    asks('hide|remove|delete', '隐藏|删') && 'display: none',
    colour && `${isFill ? 'background' : 'color'}: ${colour}`,
  ].filter((each) => typeof each === 'string')
}

/** The report that carries a request out, if it is one of the few that the script knows. */
function changeFor({ number, request, selector, text, file }: Unit, app: Repo) {
  const words = /["“]([^"”<>{}]+)["”]/.exec(request)?.[1]
  if (words) return file && text ? applied(number, file, text, words) : undefined
  const declarations = selector ? declarationsFor(request, selector, app.read(STYLES)) : []
  if (declarations.length === 0) return undefined
  const rule = `${selector} {\n${declarations.map((each) => `  ${each} !important;\n`).join('')}}\n`
  return applied(number, STYLES, LAST_RULE, rule + LAST_RULE)
}

async function settle(agent: Agent, unit: Unit, app: Repo): Promise<void> {
  const report = (fields: object): Promise<string> =>
    agent.call('polish_report', { unit: unit.number, ...fields })
  const change = changeFor(unit, app)
  if (!change) return void (await report({ status: 'blocked', note: NOT_KNOWN }))
  const note = scripted('Matched by keyword.')
  const result = await report(unit.isHeld ? { status: 'accepted', note } : { ...change, note })
  if (result.includes('Nothing was changed'))
    await report({ status: 'blocked', note: scripted('The script found no single place for this edit.') })
}

async function answerBatch(agent: Agent, units: Unit[], app: Repo): Promise<void> {
  for (const unit of units) await settle(agent, unit, app)
  await agent.reply(scripted('Each request has its answer on the board.'))
}

/** A Vite and React shop, served with the overlay. */
export const polishScene: Scene = async (dsh, folder) => {
  const app = sampleApp('vite-react', join(folder, 'plant-shop'))
  await dsh.workspace(app)
  await dsh.api('/polish', { body: { workspace: app.path } })
  return (agent, { newText }) => {
    const units = unitsIn(newText)
    return units.length > 0 ? answerBatch(agent, units, app) : undefined
  }
}
