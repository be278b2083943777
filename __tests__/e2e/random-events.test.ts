import { createHash } from 'node:crypto'
import type { GitHubEvent } from '../support/github.js'
import { describeWith, Project, startMinio, until } from '../support/index.js'
import { childrenOf, expectEnd, rowsOf, startPreviews } from '../support/previews.js'

// This seed has kills in applies and in destroys, and leaves work for the sweep. SEEDS=4,5 plays and prints others.
const SEEDS = (process.env.SEEDS ?? '1090').split(',')
const PULLS = [1, 2, 3]
const MOVES = 16

function dice(seed: string) {
  let throws = 0
  return (sides: number) => createHash('sha256').update(`${seed} ${throws++}`).digest().readUInt32BE() % sides
}

describeWith(
  ['terraform', 'minio'],
  'events that are late, repeated or lost, and steps that are killed',
  () => {
    test.each(SEEDS)(
      'end with an environment for exactly the open pull requests (seed %s)',
      async (seed) => {
        const [minio, site, roll] = [await startMinio(), await startPreviews(), dice(seed)]
        const { github } = site
        const bucket = await minio.bucket()
        const backend = bucket.backend('prod.tfstate')
        const checkout = (main: string) => new Project({ 'main.tf': backend + main }, { env: minio.env })
        const inputs = { command: 'auto', comment: 'none' }
        const story: string[] = []
        const waiting: { event: GitHubEvent; runId: number; number: number; commit: number }[] = []
        const commits = new Map<number, number>()
        let lastRun = 0
        const isOpen = (number: number) => github.pulls.get(number)?.state === 'open'
        const codeOf = (commit: number) => site.resource('web', { extra: `input = ${commit}` })

        function happen(number: number) {
          let event: GitHubEvent
          if (!github.pulls.has(number)) event = github.open(number)
          else if (!isOpen(number)) event = github.reopen(number)
          else event = roll(2) === 0 ? github.close(number) : github.push(number)
          if (event.payload.action === 'synchronize') commits.set(number, lastRun + 1)
          return { event, runId: ++lastRun, number, commit: commits.get(number) ?? 0 }
        }

        async function deliver({ event, runId, number, commit }: (typeof waiting)[number]) {
          const job = site.job(checkout(codeOf(commit)), { event, runId })
          const step = await job.start(site.inputs(inputs))
          // A point in a step is the how-manyth Terraform process that it starts.
          const [fate, point] = [roll(4), 1 + roll(22)]
          const seen = new Set<number>()
          const reached = () => childrenOf(job).some(({ pid }) => seen.add(pid).size >= point)
          if (fate < 2) await until(() => !step.process.isRunning || reached())
          const { code, signal, outputs, log } = await (fate < 2 ? step.kill() : step.done)
          const how = signal
            ? `killed at ${point} ${fate === 0 ? 'without' : 'with'} its post step`
            : outputs.status
          story.push(`run ${runId}, ${String(event.payload.action)} ${number}: ${how}`)
          if (!signal && code !== 0) throw new Error(`${story.join('\n')}\n${log}`)
          if (fate === 0) await until(() => childrenOf(job).length === 0)
          else expect((await job.finish())[0]?.code).toBe(0)
          github.endRun(runId)
        }

        for (let move = 0; move < MOVES; move++) {
          const next = happen(PULLS[roll(PULLS.length)]!)
          if (roll(4) > 0) waiting.push(next)
          else story.push(`run ${next.runId}, ${String(next.event.payload.action)} ${next.number}: lost`)
          if (waiting.length === 0 || roll(4) === 0) continue
          const index = roll(waiting.length)
          await deliver(roll(6) === 0 ? waiting[index]! : waiting.splice(index, 1)[0]!)
        }
        if (process.env.SEEDS) console.log(story.join('\n'))
        expect(story.join()).toMatch(/killed/)

        // Nothing but an event deploys, so each open pull request gets one that is not lost.
        const open = PULLS.filter(isOpen)
        for (const number of open) {
          const occasion = { event: github.push(number), runId: ++lastRun }
          expectEnd(await site.run(checkout(codeOf(lastRun)), inputs, occasion), 'applied')
        }
        const sweep = await site.run(checkout(''), { command: 'sweep' })
        expectEnd(sweep, 'ok')
        const ids = open.map((number) => `pr-${number}`)
        const stored = (await bucket.list()).map((key) =>
          key.replace(/^mayfly\/(\w+).*(pr-\d).*\.tfstate$/, '$1 $2'),
        )
        expect({
          story,
          kept: rowsOf(sweep).filter((row) => !row.endsWith('destroyed')),
          live: site.live(),
          stored,
        }).toEqual({
          story,
          kept: ids.map((id) => `${id}: ready`),
          live: ids.map((id) => `${id}-web`),
          stored: ['ledger', 'snapshots', 'states'].flatMap((kind) => ids.map((id) => `${kind} ${id}`)),
        })
      },
      900_000,
    )
  },
)
