import { appendFileSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { LEDGER_FILE } from '../home.ts'
import { MIGRATIONS } from '../migrations/index.ts'
import { mayPass, openDatabase } from '../sqlite.ts'
import { noteDamage, pauseAgents, setAsideFolder } from './set-aside.ts'

/** Undefined where the damage is. A full or busy disk is no damage, and must not cost a record. */
function readable<Value>(read: () => Value): Value | undefined {
  try {
    return read()
  } catch (error) {
    if (mayPass(error)) throw error
    return undefined
  }
}

/** Reads from the first row up to the damage, and then from the last row back to it. Returns whether it met none. */
function copyTable(from: DatabaseSync, to: DatabaseSync, table: string, hasRowid: boolean): boolean {
  const columns = to.prepare('SELECT name, pk FROM pragma_table_info(?) ORDER BY pk').all(table)
  const names = [...(hasRowid ? ['rowid'] : []), ...columns.map(({ name }) => `"${name}"`)]
  const keys = hasRowid ? ['rowid'] : columns.filter(({ pk }) => pk).map(({ name }) => `"${name}"`)
  const insert = to.prepare(`INSERT OR IGNORE INTO ${table} (${names}) VALUES (${names.map(() => '?')})`)
  let isWhole = true
  const copy = (direction: string): boolean => {
    const select = `SELECT ${names} FROM ${table} NOT INDEXED ORDER BY ${keys.map((key) => `${key} ${direction}`)}`
    const done = readable(() => {
      for (const row of from.prepare(select, { returnArrays: true }).iterate())
        if (!readable(() => insert.run(...Object.values(row)).changes)) isWhole = false
      return true
    })
    return (isWhole &&= done === true)
  }
  return copy('ASC') || copy('DESC')
}

/** Copies what can still be read. Returns the tables that may have lost rows, or undefined if none can be read. */
function salvage(damaged: string, to: DatabaseSync): string[] | undefined {
  using from = openDatabase(damaged, { defensive: false })
  const version = readable(() => {
    // This makes SQLite read on in a file that is shorter than its header says.
    from.exec('PRAGMA writable_schema = ON')
    return from.prepare('PRAGMA user_version').get()!.user_version as number
  })
  if (!version || version > MIGRATIONS.length) return undefined
  to.exec(`${MIGRATIONS.slice(0, version).join('')} PRAGMA user_version = ${version}`)
  // What triggers keep, they make again as the rows arrive.
  const tables = to.prepare(
    `SELECT name, wr FROM pragma_table_list AS list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%'
     AND NOT EXISTS (SELECT 1 FROM sqlite_schema WHERE type = 'trigger' AND sql LIKE '%INTO ' || list.name || ' %')`,
  )
  return tables
    .all()
    .filter(({ name, wr }) => !copyTable(from, to, name as string, wr === 0))
    .map(({ name }) => name as string)
}

function keepCopy(from: string, to: string): void {
  copyFileSync(from, to)
  // Appending nothing is how Node waits for the disk by a file's path.
  appendFileSync(to, '', { flush: true })
}

/** Replaces a damaged ledger with what can be read of it, and keeps the damaged file. No process may have it open. */
export function rebuildLedger(home: string): void {
  const file = join(home, LEDGER_FILE)
  const name = `ledger-${new Date().toISOString().replaceAll(':', '')}`
  const [kept, draft] = [join(setAsideFolder(home), `${name}.db`), `${file}.rebuilt`]
  mkdirSync(setAsideFolder(home), { recursive: true })
  rmSync(draft, { force: true })
  try {
    // Copied, so that a crash at any point leaves either the damaged ledger or the whole new one in place.
    for (const suffix of ['', '-wal']) if (existsSync(file + suffix)) keepCopy(file + suffix, kept + suffix)
    using to = openDatabase(draft, { enableForeignKeyConstraints: false })
    to.exec('PRAGMA journal_mode = MEMORY; BEGIN')
    // Not from the copy, which opening would change.
    const losses = salvage(file, to)
    if (!losses) to.exec(`${MIGRATIONS.join('')} PRAGMA user_version = ${MIGRATIONS.length}`)
    // Limits and the switch itself may be among the losses.
    const paused = pauseAgents(to)
    to.exec('COMMIT')
    const outcome = !losses
      ? 'None of it could be read, so the ledger has begun afresh'
      : `The ledger was rebuilt from it, ${losses.length > 0 ? `and may lack records of ${losses.join(', ')}` : 'with every record'}`
    const fault = existsSync(kept) ? `was damaged, and is kept as ${name}.db` : 'was missing'
    noteDamage(home, name, `${LEDGER_FILE} ${fault}. ${outcome}. ${paused}`)
  } catch (error) {
    for (const path of [draft, kept, `${kept}-wal`]) rmSync(path, { force: true })
    throw error
  }
  for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true })
  renameSync(draft, file)
}
