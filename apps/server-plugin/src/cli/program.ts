import { Command } from 'commander'
import { requireNode } from '../core/node-release.ts'
import { addLearningVerbs } from './learning-verbs.ts'
import { addReplayVerb } from './polish-replay.ts'
import { addPolishVerbs } from './polish-verbs.ts'
import { addRunsVerbs } from './runs-verbs.ts'

export const program = new Command('dsh-workbench')
  .description('Check runs, search memory and inspect polish, with no running DSH.')
  .hook('preAction', requireNode)
  .exitOverride()
  .showHelpAfterError()
addRunsVerbs(program)
addLearningVerbs(program)
addPolishVerbs(program)
addReplayVerb(program)
