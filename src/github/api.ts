import { setTimeout as sleep } from 'node:timers/promises'
import { createOctokit, type Octokit, type Patience } from './octokit.js'
import { ApiTrouble, rateLimitWait, troubleOf } from './trouble.js'

/** Where to ask and as whom, or why GitHub is not to be asked. */
export type Access = { url: string; repository: string; token: string } | { unavailable: string }

type Request<T> = (octokit: Octokit, repository: { owner: string; repo: string }) => Promise<T>

const PATIENCE: Patience = { timeout: 10_000, retryDelay: 300, rateLimitWait: 65_000, pause: 30_000 }

/** One repository's REST API, with bounds on every wait. */
export class Api {
  private octokit?: Promise<Octokit>
  private readonly patience: Patience
  private waited = 0
  private limitedUntil = 0
  private paused?: { until: number; trouble: ApiTrouble }

  constructor(
    private readonly access: Access,
    patience: Partial<Patience> = {},
  ) {
    this.patience = { ...PATIENCE, ...patience }
  }

  get available(): boolean {
    return !('unavailable' in this.access)
  }

  /** Throws only an `ApiTrouble`, which names `permission` if its lack may be the cause. */
  async call<T>(permission: string, request: Request<T>): Promise<T> {
    if ('unavailable' in this.access) throw new ApiTrouble(this.access.unavailable)
    const { url, token, repository } = this.access
    const [owner = '', repo = ''] = repository.split('/')
    for (let tries = 1; ; tries++) {
      // A sweep asks about every environment, and must not sit through the same outage for each.
      if (this.paused && Date.now() < this.paused.until) throw this.paused.trouble
      try {
        this.octokit ??= createOctokit(url, token, this.patience)
        return await request(await this.octokit, { owner, repo })
      } catch (error) {
        const trouble = troubleOf(error, permission, url)
        const wait = rateLimitWait(error, Date.now())
        if (wait !== undefined && tries < 3 && this.mayWait(wait)) {
          await sleep(wait)
          continue
        }
        const pause = wait ?? (trouble.status === undefined ? this.patience.pause : 0)
        if (pause > 0) this.paused = { until: Date.now() + pause, trouble }
        throw trouble
      }
    }
  }

  /** Requests that wait side by side spend the allowance once. */
  private mayWait(wait: number): boolean {
    const now = Date.now()
    const further = Math.max(now + wait - Math.max(this.limitedUntil, now), 0)
    if (this.waited + further > this.patience.rateLimitWait) return false
    this.waited += further
    this.limitedUntil = Math.max(this.limitedUntil, now + wait)
    return true
  }
}
