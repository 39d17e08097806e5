import { z } from 'zod'
import { keyword, parseJsonFile } from '../../store/json-file.ts'
import type { Runs } from '../context.ts'
import { type GovernedFile, readGoverned } from '../guard/governed-file.ts'

const ROUTER_PATH = '.recursive/config/recursive-router.json'

const command = z.union([z.string().transform((program) => [program]), z.array(z.string()).min(1)])
const route = z.object({
  enabled: z.boolean().default(true),
  mode: keyword(['external-cli', 'local-only']).default('external-cli'),
  cli: z.string().nullish(),
  model: z.string().nullish(),
  fallback: keyword(['local-controller', 'self-audit', 'ask', 'block']).default('local-controller'),
})
const routerSchema = z.object({
  role_routes: z.record(z.string(), route).default({}),
  cli_overrides: z
    .record(
      z.string(),
      z.object({ command: command.optional(), invoke_template: z.array(z.string()).optional() }),
    )
    .default({}),
  custom_clis: z
    .array(z.object({ id: z.string(), command, invoke_template: z.array(z.string()) }))
    .default([]),
})
type Router = z.infer<typeof routerSchema>

const BUILT_IN: Record<string, string[]> = {
  codex: ['exec', '--model', '{model}', '{prompt}'],
  kimi: ['--model', '{model}', '--print', '--prompt', '{prompt}'],
  opencode: ['run', '--model', '{model}', '{prompt}'],
}

export interface Route {
  /** The reviewer's command line with its `{…}` marks, when the role is routed to one. */
  cli: { id: string; argv: string[] | undefined } | undefined
  model: string | undefined
  fallback: z.infer<typeof route>['fallback']
  /** Why the router file was not followed as it stands. */
  caveat: string | undefined
}

function argvOf(router: Router, id: string): string[] | undefined {
  const custom = router.custom_clis.find((cli) => cli.id === id)
  const override = router.cli_overrides[id]
  const template =
    override?.invoke_template ??
    custom?.invoke_template ??
    (Object.hasOwn(BUILT_IN, id) ? BUILT_IN[id] : undefined)
  return template && [...(override?.command ?? custom?.command ?? [id]), ...template]
}

function routeIn(router: Router | undefined, role: string): Omit<Route, 'caveat'> {
  const given = router?.role_routes[role]
  const { cli, model, mode } = given?.enabled ? given : route.parse({})
  return {
    cli: router && cli && mode === 'external-cli' ? { id: cli, argv: argvOf(router, cli) } : undefined,
    model: model ?? undefined,
    fallback: given?.fallback ?? 'local-controller',
  }
}

/** From the least independent to the most. */
const FALLBACKS: Route['fallback'][] = ['self-audit', 'local-controller', 'ask', 'block']

// An author who can pick the reviewer can pick one that always approves.
const ROUTER_FILE: GovernedFile<Router> = {
  paths: [ROUTER_PATH, '.recursive/config/recursive-router-cli.json'],
  parse: (text) => parseJsonFile(text, routerSchema),
  loosenings: (present, accepted, runs) =>
    Object.keys({ ...accepted?.role_routes, ...present?.role_routes }).flatMap((role) => {
      const [was, now] = [routeIn(accepted, role), routeIn(present, role)]
      const weaker =
        FALLBACKS.indexOf(now.fallback) < FALLBACKS.indexOf(was.fallback) &&
        (accepted || now.cli || !runs.config.review.native)
      return [
        now.cli &&
          JSON.stringify(now.cli) !== JSON.stringify(was.cli) &&
          `The ${role} becomes the command: ${(now.cli.argv ?? [now.cli.id]).join(' ')}`,
        now.model && now.model !== was.model && `The ${role} uses the model ${now.model}.`,
        weaker && `The ${role} falls back to ${now.fallback}.`,
      ].filter((reason) => typeof reason === 'string' && reason !== '') as string[]
    }),
}

export function routeFor(runs: Runs, workspace: string, role: string): Route {
  const { accepted, waiting, invalid } = readGoverned(runs, workspace, ROUTER_FILE)
  const caveat = invalid
    ? `${ROUTER_PATH} is not valid (${invalid})`
    : waiting
      ? `the person has not approved the latest ${ROUTER_PATH}`
      : undefined
  return { ...routeIn(accepted, role), caveat }
}
