import { globSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import type { Health } from '@workbench/shared/overview'
import { RECORD_RULES } from '../../apps/server-plugin/src/core/store/damage/record-rules.ts'
import type { Dsh } from '../harness/dsh.ts'
import { dataFolder } from './job.ts'

type Row = Record<string, SQLInputValue>

export interface Outcome {
  /** Each kind of damage that was done. */
  tried: string[]
  /** What broke, or went unreported. */
  faults: string[]
}

/** Found by their names and contents, so that a column which the product's rules overlook is tried too. */
const STATE_COLUMN = /^(status|state|kind|type|signal)$/
const FREE_TEXT = ['checks.call_id', 'polish_evidence.kind', 'polish_evidence.value']
/** What a search keeps for itself is no record, and any number is a sound mark. */
const SEARCH = { queue: 'unsearched', mark: 'searched' }

/** Worked out again from other records, so that there is nothing to set aside or to name. */
const REPAIRED = 'mail_parties.last_seq'

const FILE_DAMAGE = {
  truncated: (bytes: Buffer) => bytes.subarray(0, 9),
  garbage: () => Buffer.from(Array.from({ length: 300 }, (_, n) => (n * 151 + 200) % 256)),
  'wrong shape': () => '[1, 2]\n',
}

const open = (dsh: Dsh): DatabaseSync =>
  new DatabaseSync(join(dataFolder(dsh), 'ledger.db'), {
    timeout: 10_000,
    enableForeignKeyConstraints: false,
  })

/** The lists, which must answer whatever is damaged, and the newest record of each kind, which may be gone. */
function routesOf(db: DatabaseSync): { lists: string[]; records: string[] } {
  const newest = (table: string, route: (row: Row) => string[]): string[] =>
    db.prepare(`SELECT * FROM ${table} LIMIT 1`).all().flatMap(route)
  const query = (fields: Row): string => String(new URLSearchParams(fields as Record<string, string>))
  return {
    lists: [
      '/status',
      '/overview?since=2000-01-01T00:00:00Z',
      '/search?q=e',
      '/workspaces',
      '/pairing',
      '/allowances',
      '/decisions',
      '/decisions?status=past',
      '/learning/homes',
      '/polish',
      '/research/runs',
      ...['overview', 'work', 'projects', 'threads', 'sessions'].map((list) => `/team/${list}`),
      ...newest('runs ORDER BY key DESC', ({ workspace }) => [`/runs?${query({ workspace })}`]),
      ...newest('assets ORDER BY seq DESC', ({ home }) =>
        ['home', 'assets', 'worklogs'].map((list) => `/learning/${list}?${query({ home })}`),
      ),
    ],
    records: [
      ...newest('decisions ORDER BY seq DESC', ({ id }) => [`/decisions/${id}`]),
      ...newest('runs ORDER BY key IN (SELECT run FROM checks) DESC, key DESC', ({ workspace, id }) => [
        `/run?${query({ workspace, runId: id })}`,
      ]),
      ...newest('assets ORDER BY seq DESC', ({ home, id }) => [`/learning/asset?${query({ home, id })}`]),
      ...newest('work ORDER BY seq DESC', ({ id }) => [`/team/work/${id}`]),
      ...newest('projects ORDER BY seq DESC', ({ id }) => [`/team/projects/${id}`]),
      ...newest('mail ORDER BY seq DESC', (mail) => [`/team/threads/${mail.thread_id}`]),
      ...newest('polish_sessions ORDER BY seq DESC', ({ id }) => [`/polish/${id}`]),
      ...newest('research_runs ORDER BY seq DESC', ({ id }) => [`/research/runs/${id}`]),
    ],
  }
}

/** Looks at a damaged home as the panel does, with Health last, and collects what is wrong. */
class Inspector implements Outcome {
  readonly tried: string[] = []
  readonly faults: string[] = []
  readonly #dsh: Dsh
  readonly #routes: ReturnType<typeof routesOf>

  constructor(dsh: Dsh) {
    using db = open(dsh)
    this.#dsh = dsh
    this.#routes = routesOf(db)
  }

  /** Without `named`, the damage may leave something that is valid. */
  async inspect(damage: string, named: string | undefined, { opensRecords = true } = {}): Promise<void> {
    const { lists, records } = this.#routes
    const token = await this.#dsh.token()
    this.tried.push(damage)
    for (const route of [...lists, ...(opensRecords ? records : [])]) {
      const response = await this.#dsh.fetch(`/api${route}`, { token })
      const text = await response.text()
      if (!response.ok && !(response.status === 404 && records.includes(route)))
        this.faults.push(`${damage}: ${route} answered ${text}`)
    }
    const health = JSON.stringify(await this.#dsh.api<Health>('/health'))
    if (named && !health.includes(named))
      this.faults.push(`${damage}: Health does not name ${named}: ${health}`)
  }
}

/** The values to put in a column, by the name of the damage. */
function damageFor(table: string, column: string, value: SQLInputValue): Row {
  if (FREE_TEXT.includes(`${table}.${column}`)) return {}
  if (STATE_COLUMN.test(column)) return { 'unknown state': 'bewildered' }
  const rule = RECORD_RULES[table]?.[column]
  if (rule && 'refersTo' in rule)
    return { 'dangling reference': typeof value === 'number' ? 987_654 : 'nothing' }
  if (typeof value !== 'string' || !(/^[[{]["[{\]}]/.test(value) || (rule && !('oneOf' in rule)))) return {}
  const unknown = value.replace(/"(state|status|phase)":"[\w-]+"/, '"$1":"bewildered"')
  return {
    // SQLite itself refuses these two in a column that others are made from.
    ...(table !== 'research_runs' && { 'bad JSON': value.slice(0, -1), 'wrong shape': '17' }),
    ...(unknown !== value &&
      /^(research|polish_(units|sessions))/.test(table) && { 'unknown state': unknown }),
  }
}

/** Puts back what was set aside, from the notes alone, which shows that they keep each record whole. */
function putBack(db: DatabaseSync, folder: string, mend: (table: string, record: Row) => Row): void {
  for (const note of globSync(join(folder, 'set-aside', '*.txt'))) {
    for (const line of readFileSync(note, 'utf8').split('\n').slice(2, -1)) {
      const { table, record } = JSON.parse(line) as { table: string; record: Row }
      const columns = columnsOf(db, table)
      const row = mend(table, record)
      const insert = `INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`
      db.prepare(insert).run(...columns.map((column) => row[column]!))
    }
    rmSync(note)
  }
}

function columnsOf(db: DatabaseSync, table: string): string[] {
  return db
    .prepare('SELECT name FROM pragma_table_info(?)')
    .all(table)
    .map(({ name }) => name as string)
}

/** Damages each column of each table in turn, in its last record, under the running DSH. */
export async function damageRecords(
  dsh: Dsh,
  isWanted: (count: number) => boolean = () => true,
): Promise<Outcome> {
  using db = open(dsh)
  const inspector = new Inspector(dsh)
  const tables = db.prepare(
    "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != ? ORDER BY 1",
  )
  // The only client is the one that is looking.
  await dsh.api('/pairing/tokens', { body: { name: 'To be damaged' } })
  let count = 0
  for (const table of tables.all(SEARCH.queue).map(({ name }) => name as string)) {
    const columns = columnsOf(db, table)
    const same = columns.map((column) => `${column} IS ?`).join(' AND ')
    for (const column of columns) {
      const last = (): Row | undefined =>
        db
          .prepare(`SELECT * FROM ${table} WHERE ${column} IS NOT NULL`)
          .all()
          .findLast(({ key }) => key !== SEARCH.mark)
      for (const damage of Object.keys(damageFor(table, column, last()?.[column] ?? null))) {
        const row = last()
        if (!row || !isWanted(count++)) continue
        const [sound, damaged] = [row[column]!, damageFor(table, column, row[column]!)[damage]!]
        const update = db.prepare(`UPDATE ${table} SET ${column} = ? WHERE ${same}`)
        const valuesOf = (record: Row) => columns.map((each) => record[each]!)
        update.run(damaged, ...valuesOf(row))
        const named = `${table}.${column}` === REPAIRED ? undefined : ` of ${table}, as its ${column} `
        await inspector.inspect(`${damage} in ${table}.${column}`, named)
        update.run(sound, ...valuesOf({ ...row, [column]: damaged }))
        putBack(db, dataFolder(dsh), (from, record) =>
          from === table && record[column] === damaged ? { ...record, [column]: sound } : record,
        )
      }
    }
  }
  return inspector
}

/** One file of each kind that the product reads back, and whether anything but garbage can be told from sound text. */
function filesOf(dsh: Dsh): { path: string; isFreeText?: boolean; isCopy?: boolean }[] {
  using db = open(dsh)
  const data = dataFolder(dsh)
  const first = (sql: string): string[] =>
    db
      .prepare(`${sql} LIMIT 1`)
      .all()
      .map((row) => Object.values(row)[0] as string)
  const inHomes = (pattern: string): string[] => globSync(join(data, 'homes/*', pattern)).slice(0, 1)
  const ofRun = (pattern: string): string[] =>
    first(`SELECT workspace || '/.recursive/run/' || id || '/' || path FROM run_files JOIN runs ON key = run
           WHERE current AND NOT finished AND path LIKE '${pattern}'`).flatMap((path) => globSync(path))
  const copies = [
    "SELECT blob FROM run_files WHERE current AND path LIKE 'evidence/%'",
    "SELECT answer ->> 'seen' FROM decisions WHERE answer IS NOT NULL",
    "SELECT value ->> 'hash' FROM worklogs, json_each(data, '$.files')",
    "SELECT value ->> 'hash' FROM work, json_each(result, '$.files')",
    'SELECT after FROM polish_edits WHERE after IS NOT NULL',
  ].flatMap(first)
  return [
    ...['home.yaml', 'organization.yaml'].flatMap(inHomes).map((path) => ({ path })),
    ...['identity.md', 'memory/*.md'].flatMap(inHomes).map((path) => ({ path, isFreeText: true })),
    ...['00-requirements.md', 'locks/%receipt%', 'locks/%witness%', '%run.json']
      .flatMap(ofRun)
      .map((path) => ({ path })),
    ...copies.map((hash) => ({ path: join(data, 'frozen', hash.slice(0, 2), hash.slice(2)), isCopy: true })),
  ]
}

/** Damages each kind of file in each way, and removes each kind of frozen copy, under the running DSH. */
export async function damageFiles(
  dsh: Dsh,
  isWanted: (count: number) => boolean = () => true,
): Promise<Outcome> {
  const inspector = new Inspector(dsh)
  let count = 0
  for (const { path, isFreeText, isCopy } of filesOf(dsh)) {
    const sound = readFileSync(path)
    const name = path.split('/').at(-1)!
    for (const [damage, spoil] of Object.entries({ ...FILE_DAMAGE, ...(isCopy && { missing: undefined }) })) {
      if (!isWanted(count++)) continue
      if (spoil) writeFileSync(path, spoil(sound))
      else rmSync(path)
      // A record whose own copy is damaged says so when it is opened.
      await inspector.inspect(`${damage} ${path}`, isFreeText && damage !== 'garbage' ? undefined : name, {
        opensRecords: !isCopy,
      })
      writeFileSync(path, sound)
    }
  }
  return inspector
}
