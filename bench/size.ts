import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Inputs, Job } from '../__tests__/support/action.js'
import { atEnd } from '../__tests__/support/cleanup.js'
import { opened } from '../__tests__/support/events.js'
import { builtCopy } from '../__tests__/support/built.js'
import { type GitHubStandIn, startGitHub } from '../__tests__/support/github.js'
import type { Minio } from '../__tests__/support/minio.js'
import { type Files, Project } from '../__tests__/support/project.js'
import { recordName } from '../src/ledger/record.js'
import { stateFile } from '../src/backends/stores/key-value.js'
import { AGAINST, expectStatus, inTurn, ROUNDS, row, timed } from './measure.js'

interface Filled {
  project: Project
  github: GitHubStandIn
}

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index))

/** One step's wall time, and the processor time and peak memory of Mayfly's own process, without Terraform's. */
async function usage(
  project: Project,
  inputs: Inputs,
  status: string,
): Promise<{ wall: number; own: number; megabytes: number; outputs: Record<string, string | undefined> }> {
  const [probe, report] = [join(project.root, 'probe.mjs'), join(project.root, 'usage.json')]
  writeFileSync(
    probe,
    `import { writeFileSync } from 'node:fs'\nprocess.on('exit', () => writeFileSync(${JSON.stringify(report)}, JSON.stringify(process.resourceUsage())))`,
  )
  const job = new Job(project, { event: opened(42) })
  let outputs = {}
  const wall = await timed(async () => {
    const step = await job.step(
      { comment: 'none', ...inputs },
      { NODE_OPTIONS: `--import=${pathToFileURL(probe).href}` },
    )
    expectStatus(step, status)
    outputs = step.outputs
  })
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    readFileSync(report, 'utf8'),
  ) as NodeJS.ResourceUsage
  return { wall, own: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, outputs }
}

async function tenfold(
  work: string,
  usual: number,
  measure: (size: number) => ReturnType<typeof usage>,
): Promise<void> {
  const [small, large] = [await measure(usual), await measure(10 * usual)]
  row(
    `${(10 * usual).toLocaleString('en')} ${work}`,
    small.own,
    large.own,
    `${(large.own / small.own).toFixed(1)} times`,
    `${Math.round(large.megabytes)} MB`,
  )
}

/** A store with that many environments, in which any read of a snapshot is refused. */
async function storeWith(minio: Minio, count: number): Promise<Filled> {
  const bucket = await minio.bucket()
  const project = new Project(
    { 'main.tf': `${bucket.backend('app.tfstate')}resource "terraform_data" "this" {}\n` },
    { env: minio.env },
  )
  await usage(project, { command: 'apply' }, 'applied')
  const [key] = await bucket.list('mayfly/ledger/')
  const first = JSON.parse(JSON.parse(await bucket.get(key!)).outputs.mayfly.value)
  const copies = times(count - 1, (index) => {
    const number = 100 + index
    return { ...first, id: `pr-${number}`, pullRequest: number, owner: { ...first.owner, number } }
  })
  const github = await startGitHub()
  atEnd(() => github.stop())
  for (const { pullRequest } of [first, ...copies]) github.open(pullRequest)
  project.write(
    Object.fromEntries(
      copies.map((record) => [
        `../ledger/${recordName(record)}/mayfly.tfstate`,
        stateFile(JSON.stringify(record)),
      ]),
    ),
  )
  await minio.mc([
    'cp',
    '--recursive',
    `${project.path('../ledger')}/`,
    `minio/${bucket.name}/mayfly/ledger/`,
  ])
  const arn = `arn:aws:s3:::${bucket.name}`
  const statements = [
    { Effect: 'Allow', Action: ['s3:*'], Resource: [arn, `${arn}/*`] },
    { Effect: 'Deny', Action: ['s3:GetObject'], Resource: [`${arn}/mayfly/snapshots/*`] },
  ]
  return { project: project.copy({ env: { ...(await minio.user(statements)), ...github.env() } }), github }
}

async function listing({ project, github }: Filled, count: number): ReturnType<typeof usage> {
  const measured = await usage(project, { command: 'list', 'github-token': github.token }, 'ok')
  // An earlier build may not say whether an environment is kept.
  const isEarlier = builtCopy() === AGAINST
  const ready = JSON.parse(measured.outputs.environments!).filter(
    ({ status, kept }: { status: string; kept?: boolean }) =>
      status === 'ready' && (kept === false || isEarlier),
  )
  if (ready.length !== count) throw new Error(`Listed ${ready.length} of ${count} environments.`)
  return measured
}

export async function list(minio: Minio): Promise<void> {
  const filled = await storeWith(minio, 100)
  const [wall] = await inTurn(ROUNDS, async () => (await listing(filled, 100)).wall)
  row('`list` of 100 environments on MinIO, with no right to read snapshots', wall!, '', '', 'under 5 s')
}

export async function sizes(minio: Minio): Promise<void> {
  const resource = (name: string, count = 1): string =>
    `resource "terraform_data" "${name}" {\n  count = ${count}\n  input = { name = "${name}-\${count.index}", tags = ["a", "b"] }\n}\n`
  const apply = (files: Files, inputs: Inputs = {}): ReturnType<typeof usage> =>
    usage(new Project(files), { command: 'apply', ...inputs }, 'applied')
  await tenfold('resources in a plan', 1000, (size) =>
    usage(
      new Project({ 'main.tf': times(size / 100, (index) => resource(`r${index}`, 100)).join('') }),
      { command: 'plan' },
      'planned',
    ),
  )
  await tenfold('outputs', 100, (size) =>
    apply({
      'main.tf': times(
        size,
        (index) => `output "o${index}" {\n  value = "value-${index}"\n  sensitive = ${index % 10 === 0}\n}\n`,
      ).join(''),
    }),
  )
  await tenfold('files in a unit', 50, (size) =>
    apply(Object.fromEntries(times(size, (index) => [`f${index}.tf`, resource(`r${index}`)]))),
  )
  await tenfold('units', 10, (size) =>
    apply(Object.fromEntries(times(size, (index) => [`u${index}/main.tf`, resource(`r${index}`)])), {
      'working-directory': '*',
    }),
  )
  await tenfold('environments listed', 20, async (size) => listing(await storeWith(minio, size), size))
}

export async function refusals(): Promise<void> {
  const cases: [string, Files, string][] = [
    ['A file over 2 MiB', { 'main.tf': 'locals {}\n'.repeat(220_000) }, '.'],
    [
      '2,001 files in a unit',
      Object.fromEntries(times(2001, (index) => [`f${index}.tf`, `locals { a${index} = 1 }\n`])),
      '.',
    ],
    [
      '201 units',
      Object.fromEntries(times(201, (index) => [`u${index}/main.tf`, `locals { a${index} = 1 }\n`])),
      '*',
    ],
  ]
  for (const [what, files, folders] of cases) {
    const { wall, outputs } = await usage(
      new Project(files),
      { command: 'apply', 'working-directory': folders },
      'failed',
    )
    row(what, outputs['failure-reason']!, wall)
  }
}
