// What the other areas, the tools and the command line build on.
export { type Learning } from './context.ts'

export { bindSession, boundHome, homeOfFolder, homeOfSession } from './homes/binding.ts'
export { INBOX_FILE, ORGANIZATION_FILE } from './homes/home-files.ts'
export {
  createHome,
  filesFolder,
  findHome,
  getHome,
  listHomes,
  localOwner,
  type NewHome,
  updateHome,
  workFolder,
} from './homes/homes.ts'
export { type LessonRequest, lessonsFor } from './lessons/recall.ts'
export { settleUses, wasGiven } from './lessons/uses.ts'
export { redactSecrets } from './secrets.ts'
export { proposeLesson } from './sharing/proposals.ts'
