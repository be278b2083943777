import { resolve } from 'node:path'
import { builtCopy } from '../__tests__/support/built.js'
import { succeeded } from '../__tests__/support/process.js'
import type { Project } from '../__tests__/support/project.js'

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5)

/** The folder of an earlier build, which holds dist/, action.yml and package.json. */
export const AGAINST = process.env.BENCH_AGAINST && resolve(process.env.BENCH_AGAINST)

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2
}

/** In seconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return (performance.now() - start) / 1000
}

/**
 * Each side sets itself up, and gives the seconds that its work took. They take turns, so that all meet the same noise.
 * With `AGAINST`, the two builds take turns too, and a further row compares their times for each side.
 */
export async function inTurn(
  rounds: number,
  ...sides: ((turn: number) => Promise<number>)[]
): Promise<number[]> {
  const builds = [...(AGAINST ? [AGAINST] : []), builtCopy()]
  const times = builds.map(() => sides.map((): number[] => []))
  for (let turn = 0; turn < rounds * builds.length; turn++) {
    const build = turn % builds.length
    process.env.TEST_BUILD = builds[build]
    for (const [index, side] of sides.entries()) times[build]![index]!.push(await side(turn))
  }
  const now = times.at(-1)!.map(median)
  const change = (before: number, index: number): string =>
    `${now[index]!.toFixed(3)} / ${before.toFixed(3)} = ${(now[index]! / before).toFixed(2)}`
  if (AGAINST) row('Now / earlier, for each side of the rows below', ...times[0]!.map(median).map(change))
  return now
}

export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(2) : cell)).join(' | ')} |`)
}

/** What a workflow does by hand. `prefix` is the program and the arguments before Terraform's own. */
export async function script(project: Project, [program, ...prefix]: [string, ...string[]]): Promise<void> {
  const steps = [
    'init -input=false',
    'plan -input=false -out=tfplan',
    'show -json tfplan',
    'apply -input=false tfplan',
    'output -json',
  ]
  for (const step of steps) await succeeded(project.start(program, [...prefix, ...step.split(' ')]).done)
}

/** A benchmark of a step that failed, or did something else, would measure nothing. */
export function expectStatus(
  step: { outputs: Record<string, string | undefined>; log: string },
  status: string,
): void {
  if (step.outputs.status !== status) throw new Error(`Expected the status ${status}:\n${step.log}`)
}
