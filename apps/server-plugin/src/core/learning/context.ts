import type { Foundations } from '../foundations.ts'
import { realPath } from '../store/files.ts'
import { expandPath } from '../store/home.ts'
import { Ledger } from '../store/ledger.ts'
import type { Shelf } from './assets/shelf.ts'
import { Background } from './background.ts'
import { type LearningConfig, learningConfig } from './config.ts'
import type { ShardShelf } from './lessons/shards.ts'

/** Homes and their assets. It needs no DSH, so the command line opens one too. */
export interface Library {
  ledger: Ledger
  now(): Date
  settings: LearningConfig
  /** Holds the folders that agents work in. It is outside the ledger's folder, which is closed to them. */
  workRoot: string
  /** The Homes, by address, and the repositories, by folder, that have been read so far. */
  shelves: Map<string, Shelf>
  shardShelves: Map<string, ShardShelf>
}

/** What the operations of this area share. Every function that takes a `Library` takes this too. */
export interface Learning extends Library, Foundations {
  /** Learning reviews and training under way. */
  background: Background
}

function libraryOn(ledger: Ledger, settings: LearningConfig, now: () => Date): Library {
  const workRoot = realPath(expandPath(settings.workRoot ?? `${ledger.home}-work`))
  return { ledger, now, settings, workRoot, shelves: new Map(), shardShelves: new Map() }
}

export function learningContext(foundations: Foundations): Learning {
  const { ledger, config, host } = foundations
  return { ...foundations, ...libraryOn(ledger, config.learning, host.now), background: new Background() }
}

/** Opens the data in `home` with the default settings. Close it with `closeLibrary`, then close its ledger. */
export function openLibrary(home: string): Library {
  return libraryOn(new Ledger(home), learningConfig.parse({}), () => new Date())
}

export function closeLibrary({ shelves }: Library): void {
  for (const shelf of shelves.values()) shelf.close()
  shelves.clear()
}
