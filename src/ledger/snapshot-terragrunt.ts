import * as z from 'zod/mini'
import type { Unit } from '../model/unit.js'

/** What the snapshot of a Terragrunt unit has beside its files. */
export const terragruntSchema = z.looseObject({
  version: z.string().check(z.regex(/^[\w.+-]+$/)),
  pinned: z.array(
    z.looseObject({ state: z.string(), source: z.enum(['copy', 'shared']), outputs: z.string() }),
  ),
  repositoryDepth: z.optional(z.number()),
  git: z.optional(
    z.looseObject({
      commit: z.optional(z.string()),
      object: z.optional(z.string()),
      branch: z.optional(z.string()),
      tags: z.optional(z.array(z.string())),
      origin: z.optional(z.string()),
    }),
  ),
  /** Those that the configuration names. It may look for one, although their values are in `variables`. */
  varFiles: z.array(z.string()),
  /** Those of `variables`, as the module declares them: it is not there until Terragrunt has run. */
  declared: z.array(
    z.looseObject({ name: z.string(), type: z.optional(z.string()), sensitive: z.boolean() }),
  ),
})

/** `named` gives a path as the snapshot spells it. */
export function terragruntOf(
  { terragrunt, module, variables }: Unit,
  named: (path: string) => string,
  varFile: RegExp,
): z.infer<typeof terragruntSchema> | undefined {
  if (!terragrunt) return undefined
  const { version, pinned = [], repositoryDepth, git, sources } = terragrunt
  const varFiles = sources?.named.filter((path) => varFile.test(path)).map(named) ?? []
  const declared = variables.map(({ name }) => {
    const { type, sensitive = false, ephemeral = false } = module.variables.get(name) ?? {}
    return { name, type, sensitive: sensitive || ephemeral }
  })
  return {
    version,
    pinned: pinned.map((pin) => ({ ...pin })),
    repositoryDepth,
    git: git && { ...git },
    varFiles,
    declared,
  }
}
