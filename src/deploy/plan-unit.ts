import type { OpenUnit } from '../isolation/open-unit.js'
import { Failure } from '../model/failure.js'
import { inWords } from '../model/unit.js'
import { UnitNames } from '../names/unit-names.js'
import { initialise } from '../step/initialise.js'
import { some, warningOfLost } from '../step/provisioners.js'
import type { Run } from '../step/run.js'
import { during } from '../terraform/failures.js'
import { mayHold } from './checks.js'
import { checkedPlan, type Deployed, hasReplaceFlag, warnOfSkippedCleanUp } from './planning.js'
import { stateOf } from './recording.js'
import { isBlank } from './settle.js'

/** Initialises and plans one unit. It changes no state. */
export async function planUnit(run: Run, job: Deployed, onOpen: (open: OpenUnit) => void): Promise<void> {
  const { options, log } = run
  const { unit, result } = job
  const replace = options.replace.filter((address) => mayHold(unit, address))
  if (replace.length > 0 && !hasReplaceFlag(job)) {
    throw new Failure(
      'bad-input',
      `A plan with replace needs Terraform 0.15.2 or later, and ${inWords(unit.name)} uses ${unit.tool.version}. An apply works, by tainting.`,
    )
  }
  await using open = await initialise(run, job, 'plan')
  onOpen(open)
  job.names = await UnitNames.open(run, job, open, 'plan')
  const state = await open.engine.state().catch(during('plan-failed'))
  result.isNew = isBlank(state)
  const lost = warningOfLost(
    unit.name,
    job.claim?.unit(stateOf(job.target))?.creating ?? [],
    state?.instances ?? [],
  )
  if (lost) log.warn(lost)

  const { plan } = await checkedPlan(run, job, open, { replace, signal: run.signal })
  if (result.tainted.length > 0 && options.onTainted !== 'replace') {
    const outcome = options.onTainted === 'fail' ? 'stop' : 'keep it, and not replace it as this plan shows'
    log.warn(
      `${some(result.tainted)} in ${inWords(unit.name)} is tainted. With on-tainted set to "${options.onTainted}", an apply will ${outcome}.`,
    )
  }
  warnOfSkippedCleanUp(run, open, plan, result.tainted)
  await open.terragrunt?.conclude()
}
