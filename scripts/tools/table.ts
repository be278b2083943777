export interface ToolRow {
  /** conda-forge packages, installed together into `.tools/<name>`. */
  packages: string[]
  /** The packages are npm's, and are installed into `.tools/<name>/node_modules`. */
  npm?: true
  /** npm packages that these depend on and the tests never use. An empty one takes their place. */
  without?: string[]
  /** The program that `toolPath(name)` gives. */
  program?: string
  /** Its programs are in Go, need no shared library, and are started often. See quick-start/fixed-address.ts. */
  fixedAddress?: true
  /** The vendor's release, for a machine without micromamba. */
  release?: { tool: 'terraform' | 'opentofu'; version: string }
  /** Provider plugins, laid out as a filesystem mirror. They need none of their packages' dependencies. */
  providers?: true
  /** Installed only when asked for by name: `npm run tools -- NAME`. */
  onDemand?: true
  /** CI insists on every tool on Linux, and on these on the other systems too. */
  everywhere?: true
}

function terraform(version: string): ToolRow {
  const release = { tool: 'terraform', version } as const
  return { packages: [`terraform=${version}`], program: 'terraform', release }
}

function opentofu(version: string): ToolRow {
  const release = { tool: 'opentofu', version } as const
  return { packages: [`opentofu=${version}`], program: 'tofu', release }
}

const ROWS = {
  'terraform-1.15.5': { ...terraform('1.15.5'), fixedAddress: true, everywhere: true },
  'opentofu-1.11.5': { ...opentofu('1.11.5'), fixedAddress: true, everywhere: true },
  minio: {
    packages: ['minio-server=2025.01.20.14.49.07', 'minio-client=2025.08.13.08.35.41'],
    program: 'minio',
    fixedAddress: true,
  },
  providers: {
    packages: ['terraform-provider-null=3.2.4', 'terraform-provider-random=3.7.2'],
    providers: true,
    fixedAddress: true,
  },
  // Its files can be changed behind Terraform's back, which makes drift.
  'provider-local': { packages: ['terraform-provider-local=2.7.0'], providers: true },
  'terraform-1.5.7': terraform('1.5.7'),
  'terraform-1.3.9': terraform('1.3.9'),
  'terraform-0.13.7': terraform('0.13.7'),
  'terraform-0.12.31': terraform('0.12.31'),
  // Mayfly's installer refuses 0.11, which is what the tests want it for.
  'terraform-0.11.14': { packages: ['terraform=0.11.14'], program: 'terraform' },
  'opentofu-1.9.1': opentofu('1.9.1'),
  'terragrunt-1.0.6': { packages: ['terragrunt=1.0.6'], program: 'terragrunt', fixedAddress: true },
  'node-24': { packages: ['nodejs=24'], program: 'node', everywhere: true },
  act: { packages: ['act=0.2.87'], program: 'act' },
  actionlint: { packages: ['actionlint=1.7.12'], program: 'actionlint', everywhere: true },
  openssh: { packages: ['openssh=10.2p1'], program: 'sshd' },
  // Gives sshd a user of the tests' own making, so that no account of the machine is needed.
  'nss-wrapper': { packages: ['nss_wrapper=1.1.16'] },
  consul: { packages: ['consul=1.7.3'], program: 'consul' },
  postgresql: { packages: ['postgresql=17.10'], program: 'postgres' },
  kubernetes: { packages: ['kubernetes-server=1.34.3'], program: 'kube-apiserver' },
  etcd: { packages: ['etcd=3.4.16'], program: 'etcd' },
  // Nine in ten of its 54,000 files are for telemetry and for SQL Server.
  azurite: { packages: ['azurite@3.37.0'], npm: true, without: ['applicationinsights', 'tedious'] },
  moto: { packages: ['moto=5.1.22', 'flask', 'flask-cors'], program: 'moto_server' },
  'provider-aws': { packages: ['terraform-provider-aws=6.46.0'], providers: true },
  'provider-kubernetes': {
    packages: ['terraform-provider-kubernetes=3.1.0'],
    providers: true,
    fixedAddress: true,
  },
  // These are only asked for their schemas.
  'provider-azurerm': { packages: ['terraform-provider-azurerm=4.74.0'], providers: true },
  'provider-google': { packages: ['terraform-provider-google=7.33.0'], providers: true },
  'provider-helm': { packages: ['terraform-provider-helm=3.1.2'], providers: true },
} satisfies Record<string, ToolRow>

/** Short names for the versions that most tests run on. */
const ALIASES = {
  terraform: 'terraform-1.15.5',
  opentofu: 'opentofu-1.11.5',
  terragrunt: 'terragrunt-1.0.6',
} as const

export type RowName = keyof typeof ROWS
export type TestTool = RowName | keyof typeof ALIASES

export const TOOLS: Record<RowName, ToolRow> = ROWS
export const ROW_NAMES = Object.keys(ROWS) as RowName[]

export function rowNameOf(name: string): RowName {
  if (Object.hasOwn(ALIASES, name)) return ALIASES[name as keyof typeof ALIASES]
  if (Object.hasOwn(ROWS, name)) return name as RowName
  throw new Error(`There is no tool named "${name}". The tools are ${ROW_NAMES.join(', ')}.`)
}
