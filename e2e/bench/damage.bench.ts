import { damageFiles, damageRecords } from '../faults/damage.ts'
import { Dsh } from '../harness/dsh.ts'
import { FILLABLE, fillHome } from '../harness/filled-home/index.ts'
import type { Figures } from './bench.ts'

/** Whether the rest works, and Health says what is wrong, after each kind of damage to each kind of record and file. */
export default async function damage(): Promise<Figures> {
  await using dsh = await Dsh.start(FILLABLE)
  await fillHome(dsh)
  const [files, records] = [await damageFiles(dsh), await damageRecords(dsh)]
  const faults = [...files.faults, ...records.faults]
  for (const fault of faults) console.error(fault)
  if (faults.length > 0) process.exitCode = 1
  const tables = new Set(records.tried.map((each) => / in (\w+)\./.exec(each)![1]))
  return {
    filesDamaged: files.tried.length,
    recordsDamaged: records.tried.length,
    tables: tables.size,
    faults: faults.length,
  }
}
