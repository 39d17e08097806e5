import { Conversation } from './conversation.ts'
import type { DshProcess, Exit } from './dsh-process.ts'
import type { ScriptedModel } from './model.ts'

/** The one session of `dsh --profile headless`. Its turn is over when the process ends. */
export class HeadlessRun extends Conversation {
  readonly #process: DshProcess

  constructor(model: ScriptedModel, process: DshProcess, sessionId: string) {
    super(model, sessionId)
    this.#process = process
  }

  exit(): Promise<Exit> {
    return this.#process.exit
  }

  protected async lastTurnEnd(): Promise<number> {
    return this.#process.hasEnded ? 1 : 0
  }

  /** No history can be asked for, so a tool that ends the run yields what the process printed. */
  protected async finalResult(): Promise<string | undefined> {
    return this.#process.hasEnded ? this.#process.output : undefined
  }
}
