import { phrase } from '@workbench/shared/phrases'
import { diffArrays } from 'diff'
import { z } from 'zod'
import { keyword, parseJsonFile } from '../../store/json-file.ts'
import { loadPicomatch } from '../../store/lazy.ts'
import type { GovernedFile } from './governed-file.ts'

export const POLICY_PATH = '.recursive/config/recursive-permissions.json'

/** From the loosest to the strictest. */
const VERDICTS = ['allow', 'ask', 'deny'] as const
type PolicyVerdict = (typeof VERDICTS)[number]

const mode = keyword(['strict', 'advisory']).optional()
const policySchema = z.object({
  defaults: z.object({ no_match_verdict: keyword(VERDICTS).default('allow') }).prefault({}),
  rules: z
    .array(
      z.object({
        pattern: z.string().min(1).max(200),
        verdict: keyword(VERDICTS),
        reason: z.string().nullish(),
        label: z.string().nullish(),
      }),
    )
    .max(500)
    .default([]),
  modes: z.object({ preStep: mode, toolGuards: mode, tamper: mode }).prefault({}),
})
export type Policy = z.infer<typeof policySchema>
type PolicyRule = Policy['rules'][number]

/** In this format, a denial of these means "out of order or locked", which the guard's own rules decide. */
const CONDITIONAL = /^(recursive_lock\*?|write|edit|str_replace_editor)$/

function verdictOf({ pattern, verdict }: PolicyRule): PolicyVerdict {
  return verdict === 'deny' && CONDITIONAL.test(pattern) ? 'allow' : verdict
}

function specificity({ pattern }: PolicyRule): number {
  if (!pattern.includes('*')) return 0
  if (pattern === '*') return 3
  return pattern.indexOf('*') === pattern.length - 1 ? 1 : 2
}

export interface Ruling {
  verdict: PolicyVerdict
  reason: string
}

function rulingOf(policy: Policy | undefined, tool: string): Ruling {
  const matching = policy?.rules.filter(({ pattern }) =>
    loadPicomatch().picomatch.isMatch(tool, pattern, { nocase: true, nonegate: true, noextglob: true }),
  )
  const rule = matching?.toSorted((a, b) => specificity(a) - specificity(b))[0]
  if (!rule)
    return {
      verdict: policy?.defaults.no_match_verdict ?? 'allow',
      reason: 'no rule matches it, and that is the default',
    }
  const verdict = verdictOf(rule)
  return { verdict, reason: `rule "${rule.label ?? rule.pattern}"${rule.reason ? `: ${rule.reason}` : ''}` }
}

const rank = (verdict: PolicyVerdict): number => VERDICTS.indexOf(verdict)

/** The strictest ruling that any of the policies makes on a tool. */
export function strictestRuling(policies: (Policy | undefined)[], tool: string): Ruling {
  return policies
    .map((policy) => rulingOf(policy, tool))
    .toSorted((a, b) => rank(b.verdict) - rank(a.verdict))[0]!
}

const NO_POLICY = policySchema.parse({})

/** Patterns can overlap in any way, so a change counts as loosening unless no overlap could make it one. */
function toolLoosenings(present: Policy, accepted: Policy): string[] {
  const named = (rule: PolicyRule): string => `${verdictOf(rule)} ${rule.pattern}`
  // Order decides ties, so a rule that has moved counts as dropped and added.
  const parts = diffArrays(accepted.rules, present.rules, { comparator: (a, b) => named(a) === named(b) })
  const [was, now] = [accepted.defaults.no_match_verdict, present.defaults.no_match_verdict]
  const strictest = Math.max(rank(was), ...accepted.rules.map((rule) => rank(verdictOf(rule))))
  const rulesThatWere = (change: 'added' | 'removed'): PolicyRule[] =>
    parts.flatMap((part) => (part[change] ? part.value : []))
  return [
    ...(rank(now) < rank(was) ? [`A tool that no rule matches goes from ${was} to ${now}.`] : []),
    ...rulesThatWere('removed')
      .filter((rule) => verdictOf(rule) !== 'allow')
      .map((rule) => phrase('loosens.dropped', { name: named(rule) })),
    ...rulesThatWere('added')
      .filter((rule) => rank(verdictOf(rule)) < strictest)
      .map((rule) => phrase('loosens.added', { name: named(rule) })),
  ]
}

export const POLICY_FILE: GovernedFile<Policy> = {
  paths: [POLICY_PATH],
  parse: (text) => parseJsonFile(text, policySchema),
  loosenings(present, accepted) {
    const modes = (['preStep', 'toolGuards', 'tamper'] as const).flatMap((name) => {
      const [was, now] = [accepted?.modes[name], present?.modes[name]]
      return now === 'advisory' && was !== 'advisory' ? [phrase('loosens.mode', { name })] : []
    })
    return [...toolLoosenings(present ?? NO_POLICY, accepted ?? NO_POLICY), ...modes]
  },
}
