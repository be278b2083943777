import { literal, toHcl } from '../hcl/expression.js'
import type { OpenUnit } from '../isolation/open-unit.js'
import { Failure } from '../model/failure.js'
import type { JsonObject } from '../model/json.js'
import type { Module, Resource } from '../model/module.js'
import type { Rename } from '../model/result.js'
import type { Configuration } from './configuration.js'
import {
  type NameSettings,
  overrideResources,
  renameOverride,
  renamesByToken,
  SETTINGS,
} from './overrides.js'
import { rowOf } from './types/index.js'

export interface Changes {
  /** Absent without `unique-names`. */
  renames?: Rename[]
  /** Give each resource the arguments with which its destroy goes through. */
  unprotected: boolean
  /** Only for a destroy: it cannot depend on the settings, so it would also reach a run on the base state. */
  allowDestroy?: boolean
}

/** The override files and their settings that change a unit's names and lift its deletion protection. */
export class NameFiles {
  /** `type.attribute` of the arguments that the installed providers do not have. */
  private readonly unsupported = new Set<string>()
  private changes: Changes = { unprotected: false }

  constructor(
    private readonly open: OpenUnit,
    private readonly configuration: Configuration,
    private readonly environment: Pick<NameSettings, 'id' | 'hash'>,
  ) {}

  async write(changes: Changes): Promise<void> {
    const { renames, unprotected } = (this.changes = changes)
    const hasNames =
      renames !== undefined &&
      (await overrideResources(this.open, 'names', (module, { type, name }) =>
        renameOverride(module, `${type}.${name}`),
      ))
    const hasProtection = await overrideResources(this.open, 'protection', (module, resource) =>
      this.lifted(module, resource),
    )
    if (!hasNames && !hasProtection) return
    const { id, hash } = this.environment
    const settings: NameSettings = {
      id,
      hash,
      unprotected,
      renamed: renames && renamesByToken(renames, this.configuration),
    }
    await this.open.folder.add('nameSettings', JSON.stringify(settings))
  }

  /** Makes a plan. An older provider may lack an argument that we have set, and then it is made again without. */
  async planning<T>(plan: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await plan()
      } catch (error) {
        if (!(error instanceof Failure) || !(await this.dropUnsupported(error))) throw error
      }
    }
  }

  private async dropUnsupported({ diagnostics }: Failure): Promise<boolean> {
    const before = this.unsupported.size
    const resources = this.open.tree.flatMap(({ module }) => module.resources)
    for (const { summary, detail = '', line } of diagnostics) {
      if (
        !this.changes.unprotected ||
        !/^(Extraneous JSON object property|Unsupported argument)/.test(summary)
      )
        continue
      for (const { type } of resources.filter((resource) => resource.line === line))
        for (const name of Object.keys(rowOf(type)?.unprotected ?? {}))
          if (detail.includes(`"${name}"`)) this.unsupported.add(`${type}.${name}`)
    }
    if (this.unsupported.size === before) return false
    await this.write(this.changes)
    return true
  }

  private lifted(module: Module, { type, name, preventDestroy }: Resource): JsonObject | undefined {
    const { unprotected, allowDestroy = false } = this.changes
    const wanted = Object.entries((unprotected && rowOf(type)?.unprotected) || {})
    const allows = allowDestroy && preventDestroy
    if (wanted.length === 0 && !allows) return undefined
    const given = module.blocks.get(`${type}.${name}`)?.content() ?? {}
    const values = wanted
      .filter(([attribute]) => !this.unsupported.has(`${type}.${attribute}`))
      .map(([attribute, value]): [string, string] => [
        attribute,
        `\${try(${SETTINGS}.unprotected, false) ? ${literal(value)} : (\n${toHcl(given[attribute] ?? null)}\n)}`,
      ])
    return { ...Object.fromEntries(values), ...(allows && { lifecycle: { prevent_destroy: false } }) }
  }
}
