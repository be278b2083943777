import { COMMENT_LIMIT } from '../github/comments.js'
import { isOlder, NO_RUN, type Life, type Notice, type Stamp } from './marker.js'

/** Something to tell a pull request. */
export interface News {
  kind: Life | 'plan'
  /** Absent for a sweep and outside Actions, which have no place in the order of a pull request's runs. */
  stamp?: Stamp
  deployed: boolean
  render(budget: number): string
}

// Either part leaves the other room for a useful report; the rest is for the marker.
const PART_LIMIT = 50_000
const TEXT_LIMIT = COMMENT_LIMIT - 500

/** What the comment should say after the news. The same object if the news is stale. */
export function revise(notice: Notice, news: News): Notice {
  const deployed = notice.deployed || news.deployed
  const { life, plan } = notice
  const isStale = (part?: { stamp: Stamp }): boolean =>
    part !== undefined && news.stamp !== undefined && isOlder(news.stamp, part.stamp)
  const render = (beside?: { text: string }): string =>
    news.render(Math.min(PART_LIMIT, TEXT_LIMIT - (beside?.text.length ?? 0))).trim()

  if (news.kind === 'plan') {
    if (isStale(life) || isStale(plan)) return notice
    const kept = life?.state === 'destroyed' ? { ...life, text: '' } : life
    return { life: kept, plan: { stamp: news.stamp ?? plan?.stamp ?? NO_RUN, text: render(kept) }, deployed }
  }

  // An end is true whoever reports it, and so is a new start after an end.
  const isRestart = news.kind === 'applying' && life?.state === 'destroyed'
  if (isStale(life) && news.kind !== 'destroyed' && !isRestart) {
    return deployed === notice.deployed ? notice : { ...notice, deployed }
  }
  const stamp = (isStale(life) && !isRestart ? undefined : news.stamp) ?? life?.stamp ?? NO_RUN
  const newerPlan = news.kind !== 'destroyed' && isStale(plan) ? plan : undefined
  return { life: { state: news.kind, stamp, text: render(newerPlan) }, plan: newerPlan, deployed }
}

/** One notice from the comments that racing runs made, oldest first. */
export function merge(notices: Notice[]): Notice {
  const newest = <Part extends { stamp: Stamp }>(parts: (Part | undefined)[]): Part | undefined =>
    parts.reduce(
      (best, part) => (!part || (best && isOlder(part.stamp, best.stamp)) ? best : part),
      undefined,
    )
  const life = newest(notices.map((notice) => notice.life))
  const plan = newest(notices.map((notice) => notice.plan))
  const fits = (life?.text.length ?? 0) + (plan?.text.length ?? 0) <= TEXT_LIMIT
  const isCurrent = !life || !plan || !isOlder(plan.stamp, life.stamp)
  return {
    life,
    plan: fits && isCurrent ? plan : undefined,
    deployed: notices.some(({ deployed }) => deployed),
  }
}
