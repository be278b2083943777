import { digest } from '../model/digest.js'

/** Which run wrote something: its ID, then its attempt. */
export type Stamp = readonly [run: number, attempt: number]
export type Life = 'applying' | 'ready' | 'failed' | 'destroyed'

/** What one comment says: how the environment is, and a plan that has not been applied. */
export interface Notice {
  life?: { state: Life; stamp: Stamp; text: string }
  plan?: { stamp: Stamp; text: string }
  /** A deployment was made, which a destroy has to end. */
  deployed: boolean
}

export const NO_RUN: Stamp = [0, 0]
const FIELDS =
  /^(?:life=(applying|ready|failed|destroyed)@(\d+)\.(\d+) )?(?:plan=([0-9a-f]{16})@(\d+)\.(\d+) )?(deployed )?/

export function isOlder(one: Stamp, other: Stamp): boolean {
  return (one[0] - other[0] || one[1] - other[1]) < 0
}

/** How the comment of that environment begins; with no ID, the base state's. No ID has an underscore. */
export function markerStart(id: string | undefined, component: string): string {
  return `<!-- mayfly:v1 ${id ?? '_base'}/${digest(component, 16)} `
}

// It holds a digest of the plan's text, so that text cannot contain it.
function divider(seal: string): string {
  return `<!-- mayfly:plan ${seal} -->`
}

export function bodyOf(start: string, { life, plan, deployed }: Notice): string {
  const seal = digest(plan?.text ?? '', 16)
  const fields = [
    life && `life=${life.state}@${life.stamp.join('.')}`,
    plan && `plan=${seal}@${plan.stamp.join('.')}`,
    deployed && 'deployed',
    '-->',
  ]
  const parts = [start + fields.filter(Boolean).join(' '), life?.text, plan && divider(seal), plan?.text]
  return parts.filter(Boolean).join('\n\n')
}

/** What cannot be read, as after an edit by hand, counts as not said. */
export function noticeIn(start: string, body: string): Notice {
  const [, state, run, attempt, seal, planRun, planAttempt, deployed] =
    FIELDS.exec(body.slice(start.length)) ?? []
  const text = body.replace(/^.*/, '')
  const cut = seal ? text.lastIndexOf(divider(seal)) : -1
  const notice: Notice = { deployed: deployed !== undefined }
  if (state) {
    const stamp = [Number(run), Number(attempt)] as const
    notice.life = { state: state as Life, stamp, text: (cut < 0 ? text : text.slice(0, cut)).trim() }
  }
  if (seal && cut >= 0) {
    const stamp = [Number(planRun), Number(planAttempt)] as const
    notice.plan = { stamp, text: text.slice(cut + divider(seal).length).trim() }
  }
  return notice
}
