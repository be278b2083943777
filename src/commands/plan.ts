import { fingerprintOf } from '../deploy/approval.js'
import { checkInputs } from '../deploy/checks.js'
import { Deployment } from '../deploy/deployment.js'
import { membersOf } from '../deploy/members.js'
import { planUnit } from '../deploy/plan-unit.js'
import { record } from '../deploy/recording.js'
import type { Result, UnitResult } from '../model/result.js'
import type { Identity } from '../step/identity.js'
import { resultOf, type Run } from '../step/run.js'

export function planAll(deployment: Deployment): Promise<UnitResult[]> {
  return deployment.each('plan', async (run, job, opened) => {
    await planUnit(run, job, opened)
    return 'planned'
  })
}

/** `identity` is absent on the base state. */
export async function plan(run: Run, identity: Identity | undefined): Promise<Result> {
  const graph = await membersOf(run, identity?.id)
  checkInputs(run, [...graph.keys()])
  const deployment = new Deployment(
    run,
    graph,
    identity,
    identity && (await record(run, identity, graph, 'plan')),
  )
  const units = await planAll(deployment)
  const failure = await deployment.settle('plan')
  return resultOf(run, {
    status: 'planned',
    units,
    failure,
    environment: deployment.environment,
    fingerprint: fingerprintOf(units),
  })
}
