import { posix } from 'node:path'

export interface Import {
  /** The importing file, relative to the checkout, with forward slashes. */
  file: string
  specifier: string
  isTypeOnly: boolean
}

interface Place {
  layer: Layer
  /** The area or feature, in the two layers whose members must not meet. */
  member?: string | undefined
}

/** The first pattern that a path matches names its layer. */
const LAYER_PATTERNS = [
  ['dsh', /^apps\/server-plugin\/src\/dsh\//],
  ['http', /^apps\/server-plugin\/src\/http\//],
  ['cli', /^apps\/server-plugin\/src\/cli\//],
  ['the composition root', /^apps\/server-plugin\/src\/core\/workbench\.ts$/],
  ['flows', /^apps\/server-plugin\/src\/core\/flows\//],
  ['learning', /^apps\/server-plugin\/src\/core\/learning\//],
  ['a foundation', /^apps\/server-plugin\/src\/core\/(?:(?:store|git|evidence|decisions|pairing)\/|[^/]+$)/],
  ['an area', /^apps\/server-plugin\/src\/core\/([^/]+)\//],
  ['web dsh', /^apps\/web\/src\/dsh\//],
  ['a feature', /^apps\/web\/src\/features\/([^/]+)\//],
  ['ui', /^apps\/web\/src\/ui\//],
  ['the rest of web', /^apps\/web\/src\//],
  ['shared', /^packages\/shared\/src\//],
] as const

type Layer = (typeof LAYER_PATTERNS)[number][0]

const CORE: Layer[] = ['the composition root', 'flows', 'an area', 'learning', 'a foundation']

/** What each layer may import by a relative path, besides its own files. */
const MAY_IMPORT: Record<Layer, Layer[]> = {
  dsh: ['http', ...CORE],
  http: CORE,
  cli: CORE,
  'the composition root': CORE,
  flows: ['an area', 'learning', 'a foundation'],
  'an area': ['learning', 'a foundation'],
  learning: ['a foundation'],
  'a foundation': [],
  'web dsh': ['a feature', 'ui', 'the rest of web'],
  'the rest of web': ['a feature', 'ui'],
  'a feature': ['ui', 'the rest of web'],
  ui: ['the rest of web'],
  shared: [],
}

const WEB: Layer[] = ['web dsh', 'the rest of web', 'a feature', 'ui']
const TEST_CODE = /\.test\.tsx?$|\/testing\//

function placeOf(path: string): Place | undefined {
  for (const [layer, pattern] of LAYER_PATTERNS) {
    const match = pattern.exec(path)
    if (match) return { layer, member: match[1] }
  }
  return undefined
}

function nameOf({ layer, member }: Place): string {
  return member ? `${layer} (${member})` : layer
}

function relativeProblem(from: Place, { file, specifier }: Import): string | undefined {
  const target = posix.join(posix.dirname(file), specifier)
  if (TEST_CODE.test(target)) return 'Source must not import test code.'
  // Data such as the manifest has no direction.
  if (target.endsWith('.json')) return undefined
  const to = placeOf(target)
  if (!to) return `${target} is in no layer.`
  if (nameOf(from) === nameOf(to) || MAY_IMPORT[from.layer].includes(to.layer)) return undefined
  // The configuration is put together from the areas' own schemas.
  if (file.endsWith('/core/config.ts') && target.endsWith('/config.ts')) return undefined
  if (to.layer === 'shared') return 'Import shared code as @workbench/shared/<file>.'
  return `Imports point one way: ${nameOf(from)} must not import ${nameOf(to)}.`
}

function packageProblem({ layer }: Place, { specifier, isTypeOnly }: Import): string | undefined {
  if (specifier.startsWith('@deepseek-ai/') && layer !== 'dsh' && layer !== 'web dsh') {
    return 'Only the two dsh/ folders may import @deepseek-ai/*.'
  }
  if (/^@?hono(\/|$)/.test(specifier) && (CORE.includes(layer) || layer === 'shared')) {
    return 'HTTP belongs in http/, not in core or shared.'
  }
  const isRouteType = WEB.includes(layer) && specifier === '@workbench/server/api' && isTypeOnly
  if (/^@workbench\/(?!shared\/)/.test(specifier) && !isRouteType) {
    return 'The halves meet only in @workbench/shared and in `import type` from @workbench/server/api.'
  }
  return undefined
}

/** Why an import goes against the architecture, if it does. Tests may assemble what they like. */
export function importProblem(subject: Import): string | undefined {
  const from = placeOf(subject.file)
  if (!from || TEST_CODE.test(subject.file)) return undefined
  return subject.specifier.startsWith('.') ? relativeProblem(from, subject) : packageProblem(from, subject)
}
