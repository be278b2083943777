export type ToolName = 'terraform' | 'opentofu'

/** An installed Terraform or OpenTofu. */
export interface Tool {
  name: ToolName
  /** Exact, with no leading `v`. */
  version: string
  /** Absolute path of the real binary. */
  path: string
}

/** Whether the tool is `minimum` or later. OpenTofu's numbers continue Terraform's from 1.6. */
export function isAtLeast(tool: Pick<Tool, 'version'>, minimum: string): boolean {
  const have = tool.version.split(/[.+-]/).map(Number)
  for (const [index, wanted] of minimum.split('.').map(Number).entries()) {
    const part = have[index] ?? 0
    if (part !== wanted) return part > wanted
  }
  return true
}

export function titleOf(name: ToolName): string {
  return name === 'opentofu' ? 'OpenTofu' : 'Terraform'
}
