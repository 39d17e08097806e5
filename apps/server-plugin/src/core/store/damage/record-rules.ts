import { DECISION_OPTIONS, DECISION_STATUSES, type DecisionKind } from '@workbench/shared/decisions'
import {
  ASSET_KINDS,
  ASSET_STATUSES,
  HOME_TYPES,
  SIGNAL_WEIGHTS,
  WORKLOG_STATUSES,
} from '@workbench/shared/learning'
import { REVIEW_STATES } from '@workbench/shared/learning-views'
import { LINK_KINDS } from '@workbench/shared/links'
import { PHASE_FILES } from '@workbench/shared/phases'
import { MODES, POLISH_PHASES, UNIT_STATUSES } from '@workbench/shared/polish'
import { RESUMABLE, TRY_KINDS } from '@workbench/shared/research'
import { GUARD_MODES } from '@workbench/shared/runs'
import {
  DELIVERY_STATES,
  MAIL_KINDS,
  PROJECT_STATES,
  SESSION_KINDS,
  WORK_STATUSES,
} from '@workbench/shared/team'

/**
 * What a JSON value must be. Only what readers rely on is named, so that a record with more or newer fields passes.
 * Not zod, which would copy each value: every row that is read goes through these.
 */
type Shape = (value: unknown) => boolean

/** A column holds JSON of a shape, one of a few words, or the key of another record. Null always passes. */
export type Rule =
  | { json: Shape }
  /** The shape depends on how the column `by` starts. */
  | { by: string; shapes: Record<string, Shape> }
  | { oneOf: readonly string[] }
  | { refersTo: [table: string, column: string] }

const text: Shape = (value) => typeof value === 'string'
const number: Shape = (value) => typeof value === 'number'
const word =
  (words: readonly string[]): Shape =>
  (value) =>
    words.includes(value as string)
const orNull =
  (shape: Shape): Shape =>
  (value) =>
    value === null || shape(value)
const list =
  (item: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(item)
function object(fields: Record<string, Shape> = {}): Shape {
  const entries = Object.entries(fields)
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    entries.every(([name, shape]) => shape((value as Record<string, unknown>)[name]))
}
const mapOf =
  (item: Shape): Shape =>
  (value) =>
    object()(value) && Object.values(value as object).every(item)

const texts = list(text)
const files = list(object({ hash: text }))
const lesson = {
  id: text,
  title: text,
  body: text,
  kind: word(ASSET_KINDS),
  status: word(ASSET_STATUSES),
  tags: texts,
  paths: texts,
  phases: texts,
  evidence: list(object()),
}
const result = object({ body: text, files })

const json = (shape: Shape): Rule => ({ json: shape })
const run: Rule = { refersTo: ['runs', 'key'] }
const home: Rule = { refersTo: ['homes', 'address'] }
const polish: Rule = { refersTo: ['polish_sessions', 'id'] }
const project: Rule = { refersTo: ['projects', 'id'] }
const work: Rule = { refersTo: ['work', 'id'] }
const thread: Rule = { refersTo: ['mail_threads', 'id'] }
const mail: Rule = { refersTo: ['mail', 'seq'] }

const ofRun = object({ workspace: text, runId: text })
const PAYLOADS: Record<DecisionKind, Shape> = {
  'qa-signoff': ofRun,
  'phase-approval': ofRun,
  'tdd-mode': ofRun,
  'gate-block': ofRun,
  reopen: ofRun,
  'skip-review': ofRun,
  'review-stuck': ofRun,
  tamper: ofRun,
  config: object({ workspace: text, file: text }),
  'lesson-review': object({ shelf: text, id: text }),
  training: object({ root: text }),
  proposal: object({ home: text, lesson: object(), from: object() }),
  'project-claim': text,
  mail: text,
  'work-stalled': text,
  'limit-reached': object({ scope: text, meter: object() }),
  evaluator: object({ registered: object(), subject: text }),
  'research-outcome': object({ runId: text }),
}

const SETTINGS: Record<string, Shape> = {
  paused: (value) => typeof value === 'boolean',
  'guard:': mapOf(word(GUARD_MODES)),
  'governed:': orNull(text),
  'unsandboxed:': texts,
  'limits ': object({ running: number, wakeups: number, tokens: number }),
  'learning-schedules': mapOf(object({ cron: text, timeZone: text })),
}

/** What a sound record is, by table and column. A record that breaks a rule is set aside. */
export const RECORD_RULES: Record<string, Record<string, Rule>> = {
  settings: { value: { by: 'key', shapes: SETTINGS } },
  clients: { kind: { oneOf: ['person', 'script'] } },
  decisions: {
    kind: { oneOf: Object.keys(DECISION_OPTIONS) },
    status: { oneOf: DECISION_STATUSES },
    payload: { by: 'kind', shapes: PAYLOADS },
    answer: json(object({ option: text, seen: text })),
  },
  links: { kind: { oneOf: LINK_KINDS }, source: json(texts), target: json(texts) },

  run_files: { run },
  run_templates: { run },
  checks: { run, record: json(object({ command: text, exitCode: orNull(number), tree: text, log: text })) },
  review_rounds: {
    run,
    phase: { oneOf: PHASE_FILES },
    record: json(object({ number, tier: text, findings: list(object()) })),
  },
  run_comments: { run, record: json(object({ by: text })) },
  guard_events: { record: json(object({ message: text })) },

  homes: { type: { oneOf: HOME_TYPES }, status: { oneOf: ['active', 'archived'] } },
  session_homes: { home },
  session_frames: { home },
  session_progress: { home },
  turn_receipts: { data: json(object({ turn: number, path: texts })) },
  worklogs: {
    home,
    data: json(object({ id: text, title: text, body: text, status: word(WORKLOG_STATUSES), files })),
  },
  learning_reviews: { home, state: { oneOf: REVIEW_STATES } },
  assets: {
    home,
    kind: { oneOf: ASSET_KINDS },
    status: { oneOf: ASSET_STATUSES },
    data: json(object(lesson)),
  },
  asset_revisions: { fields: json(object(lesson)) },
  lesson_uses: { place: json(object({ id: text })) },
  lesson_receipts: { signal: { oneOf: Object.keys(SIGNAL_WEIGHTS) } },

  polish_sessions: {
    phase: { oneOf: POLISH_PHASES },
    data: json(
      object({
        id: text,
        workspace: text,
        phase: word(POLISH_PHASES),
        mode: word(MODES),
        agentIds: texts,
        app: object(),
      }),
    ),
  },
  polish_agents: { polish_id: polish },
  polish_pages: { polish_id: polish },
  polish_events: { polish_id: polish, envelope: json(object({ type: text, payload: object() })) },
  polish_units: {
    polish_id: polish,
    status: { oneOf: UNIT_STATUSES },
    data: json(object({ number, status: word(UNIT_STATUSES), statement: text, places: list(object()) })),
  },
  polish_evidence: { polish_id: polish },
  polish_edits: { polish_id: polish, state: { oneOf: ['begun', 'made', 'undone'] } },

  team_sessions: { kind: { oneOf: SESSION_KINDS }, home },
  team_starts: {
    session_id: { refersTo: ['team_sessions', 'id'] },
    cause: { oneOf: ['mail', 'work', 'note'] },
  },
  mail_parties: { thread_id: thread, last_seq: mail },
  mail: { thread_id: thread, kind: { oneOf: MAIL_KINDS }, files: json(files) },
  deliveries: { mail_seq: mail, state: { oneOf: DELIVERY_STATES } },
  work: { assignee: home, status: { oneOf: WORK_STATUSES }, result: json(result) },
  work_waits: { work_id: work, on_id: work },
  projects: { lead: home, status: { oneOf: Object.keys(PROJECT_STATES) }, done_when: json(texts) },
  seats: { project_id: project, home },
  claims: {
    project_id: project,
    evidence: json(object({ summary: text, points: list(object()), files, work: list(object({ result })) })),
    verdict: json(object({ outcome: text })),
  },

  research_runs: {
    record: json(
      object({ id: text, state: word(Object.keys(RESUMABLE)), evaluator: object(), budget: object() }),
    ),
  },
  research_tries: {
    run_id: { refersTo: ['research_runs', 'id'] },
    record: json(object({ n: number, state: word(Object.keys(TRY_KINDS)), samples: list(number) })),
  },
  research_evaluators: { record: json(object({ evaluator: object({ id: text }) })) },
}

/** Points a thread whose last message is gone at the one before, or the whole thread would leave the lists. */
export const REPAIRS = `
UPDATE mail_parties AS own SET last_seq = coalesce(
  (SELECT max(seq) FROM mail WHERE thread_id = own.thread_id AND (own.party IN ('*', sender)
    OR EXISTS (SELECT 1 FROM deliveries WHERE mail_seq = seq AND recipient = own.party))), last_seq)
WHERE last_seq NOT IN (SELECT seq FROM mail)`
