import type { DatabaseSync, SQLOutputValue, StatementSync } from 'node:sqlite'
import { clip, sha256 } from '../text.ts'
import { RECORD_RULES, type Rule } from './record-rules.ts'
import { noteDamage, pauseAgents } from './set-aside.ts'

export type Row = Record<string, SQLOutputValue>

/** Says what is wrong with a value that is not null. */
type Test = (value: SQLOutputValue, row: Row) => string | undefined

export interface DamagedRecord {
  table: string
  /** The columns that pick it out, with their values. */
  key: Row
  problem: string
}

const NAMED_IN_NOTE = 5

function testOf(db: DatabaseSync, rule: Rule): Test {
  if ('oneOf' in rule)
    return (value) =>
      rule.oneOf.includes(value as string) ? undefined : `is "${clip(String(value), 40)}", which is unknown`
  if ('refersTo' in rule) {
    const [table, column] = rule.refersTo
    const lookUp = db.prepare(`SELECT 1 FROM ${table} WHERE ${column} = ?`)
    return (value) =>
      lookUp.get(value) ? undefined : `is "${clip(String(value), 80)}", which is not in ${table}`
  }
  return (value, row) => {
    const shape =
      'json' in rule
        ? rule.json
        : Object.entries(rule.shapes).find(([start]) => String(row[rule.by]).startsWith(start))?.[1]
    try {
      const parsed: unknown = JSON.parse(value as string)
      return !shape || shape(parsed) ? undefined : 'has the wrong shape'
    } catch {
      return 'is not valid JSON'
    }
  }
}

/** Tells whether the rows of a query are sound, by the rules of the columns that they come from. */
export function soundnessOf(db: DatabaseSync, statement: StatementSync): (rows: Row[]) => boolean {
  // Running a statement that writes a second time would repeat the write.
  const columns = /^\s*SELECT/.test(statement.sourceSQL) ? statement.columns() : []
  const tests = columns.flatMap(({ table, column, name }) => {
    const rule = RECORD_RULES[table ?? '']?.[column ?? '']
    return rule ? { name, test: testOf(db, rule), isReference: 'refersTo' in rule } : []
  })
  return (rows) =>
    tests.every(
      ({ name, test, isReference }) =>
        // In the middle of a change, the record that is referred to may be yet to come.
        (isReference && db.isTransaction) ||
        rows.every(
          (row, n) => row[name] === null || row[name] === rows[n - 1]?.[name] || !test(row[name]!, row),
        ),
    )
}

function keyColumns(db: DatabaseSync, table: string): string[] {
  const keys = db.prepare('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk').all(table)
  return keys.length > 0 ? keys.map(({ name }) => name as string) : ['rowid']
}

/** Reads tables for the records whose values, or else whose references, break a rule. */
export function findDamaged(
  db: DatabaseSync,
  aspect: 'values' | 'references',
  tables = Object.keys(RECORD_RULES),
): DamagedRecord[] {
  return tables.flatMap((table) => {
    const keys = keyColumns(db, table)
    return Object.entries(RECORD_RULES[table]!).flatMap(([column, rule]) => {
      if ('refersTo' in rule !== (aspect === 'references')) return []
      const test = testOf(db, rule)
      const suspect =
        'refersTo' in rule
          ? `NOT EXISTS (SELECT 1 FROM ${rule.refersTo[0]} AS other WHERE other.${rule.refersTo[1]} = own.${column})`
          : 'oneOf' in rule
            ? `${column} NOT IN ('${rule.oneOf.join("', '")}')`
            : 'true'
      return db
        .prepare(
          `SELECT ${[...keys, column, ...('by' in rule ? [rule.by] : [])]} FROM ${table} AS own WHERE ${column} IS NOT NULL AND ${suspect}`,
        )
        .iterate()
        .flatMap((row) => {
          const problem = test(row[column]!, row)
          if (!problem) return []
          const key = Object.fromEntries(keys.map((name) => [name, row[name]!]))
          return [{ table, key, problem: `its ${column} ${problem}` }]
        })
        .toArray()
    })
  })
}

/** Moves records out of the ledger into a note, which keeps each of them whole. For use in a transaction. */
export function setAside(db: DatabaseSync, home: string, damaged: DamagedRecord[]): void {
  const removed = damaged.flatMap(({ table, key, problem }) => {
    const where = Object.keys(key).map((name) => `${name} = ?`)
    const record = db
      .prepare(`DELETE FROM ${table} WHERE ${where.join(' AND ')} RETURNING *`)
      .get(...Object.values(key))
    const name = clip(String(record?.id ?? Object.values(key).join(' ')), 100)
    return record ? { table, name, problem, record } : []
  })
  const named = removed
    .slice(0, NAMED_IN_NOTE)
    .map(({ table, name, problem }) => `${name} of ${table}, as ${problem}`)
  const more = removed.length > named.length ? `; and ${removed.length - named.length} more` : ''
  const kept = removed.map((each) => `${JSON.stringify(each)}\n`).join('')
  // A setting that is gone falls back to its default, which may allow more. The switch itself is one of them.
  const paused = removed.some(({ table }) => table === 'settings') ? ` ${pauseAgents(db)}` : ''
  // Named by its content, so that a change that is rolled back and made again leaves one note.
  noteDamage(
    home,
    `records-${sha256(kept).slice(0, 12)}`,
    `Set aside from the ledger: record ${named.join('; ')}${more}.${paused}`,
    kept,
  )
}
