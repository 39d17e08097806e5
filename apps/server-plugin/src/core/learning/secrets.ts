import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { lazy, loadSecretlint } from '../store/lazy.ts'

export interface SecretFinding {
  /** Such as `github`, `api-key` or `password-in-url`. */
  kind: string
  /** Counted from 1. */
  line: number
}

interface Span {
  kind: string
  start: number
  end: number
}

interface SecretPattern {
  kind: string
  /** Its group `secret` is what gets redacted. */
  pattern: RegExp
  isSecret?: (value: string) => boolean
}

const PLACEHOLDER =
  /^(?:\$[{(]|\$[A-Z_]+$|\$[a-z_]+$|\$env:|%\w+%|[<{[(])|\.{3}|…|\*{3}|x{5}|your[-_]|example|placeholder|changeme|redacted|dummy/i
const STAND_IN =
  /^(?:(?:my|db|the|test)[-_]?)?(?:pass(?:word|wd)?|pwd?|secret|token|postgres|root|admin|guest|test)$/i
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
/** A path, a member, a call, a constant's name or a version: what code assigns in place of a value. */
const REFERENCE =
  /^(?:[~.]*\/[a-z._-]+\/|\w+:\/\/|[a-z_]\w*(?:[!?]?\.[a-z_]\w*)+!?$|[\w.]+[([<]|[\^~v]?\d+\.\d+)/i
const CONSTANT_NAME = /^[A-Z]+\d*(?:_[A-Z]*\d*)+$/
const WORDS_WITH_DIGITS = /^[A-Za-z][a-z]*\d{0,3}(?:(?:[A-Z]|[-_])[a-z]+\d{0,3})+$/

function isLiteral(value: string): boolean {
  return !PLACEHOLDER.test(value) && !STAND_IN.test(value)
}

/** Random text can be read as camel case too, but it has digits throughout. */
function isGenerated(value: string): boolean {
  const numbers = value.match(/\d+/g)?.length ?? 0
  const isName = (numbers <= 2 && WORDS_WITH_DIGITS.test(value)) || CONSTANT_NAME.test(value)
  return numbers > 0 && /[a-z]/i.test(value) && isLiteral(value) && !isName && !REFERENCE.test(value)
}

/** Unquoted, a password looks like a word of prose or a variable unless it has a digit or a symbol. */
function isBarePassword(value: string): boolean {
  const isName =
    CONSTANT_NAME.test(value) || REFERENCE.test(value) || /^(?:sha|argon|base|pbkdf|uint)\d/i.test(value)
  return isLiteral(value) && !isName && /\d|[!@#$%^&*+]./.test(value)
}

const PASSWORD_NAME = '(?:password|passwd|passphrase|[_-]pass|[_-]pwd|密码|口令)'
const KEY_NAME = '(?:secret|token|(?:api|access|secret|private|account|signing)[_ -]?key|密钥|秘钥|令牌)'
const GETS = String.raw`["'*\x60]{0,2}[ \t]{0,8}(?::=|=>|[:=：]|\bis\b:?|[是为][:：]?)\*{0,2}[ \t]{0,8}`
const QUOTE = String.raw`["'\x60]`
/** Printable ASCII without quotes, commas and semicolons. */
const BARE = String.raw`[!#-&(-+\--:<-_a-~]`

const assigned = (name: string, value: string): RegExp => new RegExp(name + GETS + value, 'dgi')

/** What secretlint's preset lacks. */
const PATTERNS: SecretPattern[] = [
  { kind: 'api-key', pattern: /(?<![\w-])(?<secret>sk-[\w-]{20,})/dg, isSecret: isGenerated },
  { kind: 'google-api-key', pattern: /\b(?<secret>AIza[\w-]{35})/dg },
  { kind: 'jwt', pattern: /(?<![\w-])(?<secret>eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,})/dg },
  {
    kind: 'bearer-token',
    pattern: /\bBearer[ \t]+(?<secret>[\w.~+/-]{15,}[\w=]=*)/dgi,
    isSecret: isGenerated,
  },
  {
    kind: 'basic-credentials',
    pattern: /\bAuthorization["']?: ?["']?Basic (?<secret>[\w+/]{12,}=*)/dgi,
    isSecret: isLiteral,
  },
  // The preset finds only whole keys, and an excerpt often ends before the footer.
  {
    kind: 'private-key',
    pattern:
      /(?<secret>-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\n)+[A-Za-z\d+/=]{20,})+(?:[\s\\A-Za-z\d+/=]{0,40}-----END [A-Z ]{0,40}-----)?)/dg,
  },
  {
    kind: 'password-in-url',
    pattern: /:\/\/[^\s:/@]{0,256}:(?<secret>[^\s/"'`]{1,256})@[\w[]/dg,
    isSecret: isLiteral,
  },
  {
    kind: 'password',
    pattern: assigned(PASSWORD_NAME, String.raw`["'](?<secret>[^\s"']{6,256})["']`),
    isSecret: (value) => isLiteral(value) && !CONSTANT_NAME.test(value),
  },
  {
    kind: 'password',
    pattern: assigned(PASSWORD_NAME, `${QUOTE}?(?<secret>${BARE}{6,256})`),
    isSecret: isBarePassword,
  },
  {
    kind: 'password',
    pattern: /(?:PASSWORD|PASSWD|_PASS|--password)=(?<secret>[\w-]{6,256})(?![\w.([-])/dg,
    isSecret: (value) => isLiteral(value) && !CONSTANT_NAME.test(value),
  },
  {
    kind: 'assigned-secret',
    pattern: assigned(KEY_NAME, String.raw`${QUOTE}?(?<secret>[\w+/=.~-]{15,4096}[\w+/=-])`),
    isSecret: (value) => isGenerated(value) && !UUID.test(value),
  },
]

/** `PATTERNS` finds passwords in any URL, and a comment in the text must not switch the screen off. */
const UNUSED_RULES = /basicauth|database-connection-string|filter-comments/
/** An account id is no secret; the other two are assignments, which `PATTERNS` bounds more exactly. */
const UNUSED_MESSAGES = new Set(['AWSAccountID', 'AWSSecretAccessKey', 'Npmrc_authToken'])
/** Every token that the preset knows has such a run, and most prose has none. */
const TOKEN_LIKE = /[\w+/=.-]{18}/

const presetRules = lazy(() => loadSecretlint().rules.filter(({ meta }) => !UNUSED_RULES.test(meta.id)))

/** Calls the rules directly: secretlint's engine is asynchronous, and prompts are built inside transactions. */
function presetSpans(text: string): Span[] {
  // The rules want no letter before a token, and Chinese puts no space there.
  const source = { content: text.replace(/[\u0080-\uffff]/g, ' '), filePath: 'text.txt', ext: '.txt' }
  const spans: Span[] = []
  for (const rule of presetRules()) {
    const kind = rule.meta.id.replace(/^.*-rule-/, '').replace('privatekey', 'private-key')
    const context: SecretLintRuleContext = {
      sharedOptions: {},
      createTranslator: () => (id) => ({ message: '', messageId: String(id), data: undefined }),
      ignore: () => undefined,
      report({ message, range: [start, end] }) {
        if (!UNUSED_MESSAGES.has(message.messageId)) spans.push({ kind, start, end })
      },
    }
    rule.create(context, { enableIDScanRule: true }).file?.(source as SecretLintSourceCode)
  }
  return spans
}

function patternSpans(text: string): Span[] {
  const spans: Span[] = []
  for (const { kind, pattern, isSecret } of PATTERNS) {
    if (text.search(pattern) < 0) continue
    for (const match of text.matchAll(pattern)) {
      const [start, end] = match.indices!.groups!.secret!
      if (isSecret?.(text.slice(start, end)) ?? true) spans.push({ kind, start, end })
    }
  }
  return spans
}

/** In order of position. Overlapping findings become one, named by the first. */
function secretSpans(text: string): Span[] {
  const scanned = TOKEN_LIKE.test(text) ? presetSpans(text) : []
  const merged: Span[] = []
  for (const span of [...scanned, ...patternSpans(text)].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end)
    else merged.push(span)
  }
  return merged
}

/** Says what kinds of secret a text holds and where, and never repeats one. */
export function findSecrets(text: string): SecretFinding[] {
  let [line, counted] = [1, 0]
  return secretSpans(text).map(({ kind, start }) => {
    line += text.slice(counted, start).split('\n').length - 1
    counted = start
    return { kind, line }
  })
}

/** The text with `[redacted KIND]` in place of each secret. */
export function redactSecrets(text: string): string {
  let [redacted, copied] = ['', 0]
  for (const { kind, start, end } of secretSpans(text)) {
    redacted += `${text.slice(copied, start)}[redacted ${kind}]`
    copied = end
  }
  return redacted + text.slice(copied)
}

const LONGEST_SECRET = 4000

/** Redacts before it cuts, since half a secret is no longer known for one. */
export function redactedClip(text: string, limit: number): string {
  const safe = redactSecrets(text.slice(0, limit + LONGEST_SECRET))
  return safe.length > limit ? `${safe.slice(0, limit)}…` : safe
}
