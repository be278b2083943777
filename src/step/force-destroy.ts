import type { Claim } from '../ledger/claim.js'
import type { RecordUnit } from '../ledger/record.js'
import type { Options } from '../model/options.js'

/** Whether deletion protection is lifted: as this step says, or else as the last apply said, or else by the owner. */
export function forcesDestroy(
  { forceDestroy }: Pick<Options, 'forceDestroy'>,
  { record }: Pick<Claim, 'record'>,
  lastApply?: Pick<RecordUnit, 'forceDestroy'>,
): boolean {
  return forceDestroy ?? lastApply?.forceDestroy ?? record.owner.kind !== 'none'
}
