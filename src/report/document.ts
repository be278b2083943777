import type { Block, Source } from './blocks.js'
import { losses, otherChanges, planTexts } from './changes.js'
import { footer, lead } from './lead.js'
import { collisions, renames, skippedResources } from './names.js'
import { attempts, failures, provisioners, tainted, warnings } from './problems.js'
import { environments, lookedAt, outputs, readers, stack } from './tables.js'

const SECTIONS = [
  lead,
  lookedAt,
  environments,
  stack,
  failures,
  collisions,
  provisioners,
  losses,
  tainted,
  attempts,
  warnings,
  readers,
  outputs,
  skippedResources,
  renames,
  otherChanges,
  planTexts,
]

/** The report, in the order in which a reviewer needs it. */
export function documentOf(source: Source): Block[] {
  return [...SECTIONS.flatMap((section) => section(source)), ...footer(source.view, source)]
}
