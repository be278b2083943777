import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { builtCopy } from '../support/built.js'
import { describeWith, laptopEnv, Project, startMinio, tempFolder } from '../support/index.js'
import { expectEnd, startPreviews } from '../support/previews.js'
import { Relay } from '../support/relay.js'

const MOUNT = 'mount -t tmpfs -o size=$0 tmpfs "$TMPDIR" && echo $$ >"$PID_FILE" && exec "$@"'
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0

/** Starts `mayfly` with a temporary folder of that size, in a mount namespace of its own. */
async function startOnDisk(project: Project, size: string, args: string[], given: object) {
  const [TMPDIR, PID_FILE] = [tempFolder('disk'), join(tempFolder(), 'pid')]
  const env = { ...(await laptopEnv(project)), ...given, TMPDIR, PID_FILE }
  const mayfly = [process.execPath, join(builtCopy(), 'dist', 'cli.js'), ...args]
  const { done } = project.start('unshare', ['-rm', 'sh', '-c', MOUNT, size, ...mayfly], { env })
  return {
    fill() {
      const file = `/proc/${readFileSync(PID_FILE, 'utf8').trim()}/root${TMPDIR}/filler`
      expect(() => writeFileSync(file, Buffer.alloc(8 << 20))).toThrow('ENOSPC')
    },
    async expectAdvice() {
      const advice = `A disk is full.* temporary folder ${TMPDIR} \\(\\d+ KB free\\).*set TMPDIR`
      expect(await done).toMatchObject({ code: 1, stderr: expect.stringMatching(advice) })
    },
  }
}

describeWith(['terraform', 'minio'], 'a full temporary folder', () => {
  // eslint-disable-next-line no-restricted-syntax -- No tool that we could install grants this right.
  if (!canMount) return test.skip('needs "unshare -rm", and the right to mount a tmpfs', () => {})

  test('fails the step with the folder and the remedy, and nothing is deleted', async () => {
    const [minio, site] = [await startMinio(), await startPreviews()]
    const [bucket, relay] = [await minio.bucket(), await new Relay(minio.url).start()]
    const backend = bucket.backend('app.tfstate', 'terraform', { endpoints: { s3: relay.url } })
    const project = new Project({ 'main.tf': backend + site.resource('web') }, { env: minio.env })
    expectEnd(await site.run(project, { command: 'auto' }, { event: site.github.open(7) }), 'applied')
    const stored = await bucket.objects()
    const env = { ...site.github.env(), MAYFLY_GITHUB_TOKEN: site.github.token }

    // The disk fills while Terraform reads the open pull request's record.
    const read = relay.hold((line) => /^GET .*\/ledger\/.*-pr-7-/.test(line))
    const sweep = await startOnDisk(project, '4m', ['sweep'], env)
    await read.reached()
    sweep.fill()
    read.release()
    await sweep.expectAdvice()

    const target = ['--environment-id=pr-7', '--pull-request=7', '--comment=none']
    await (await startOnDisk(project, '4k', ['destroy', ...target], env)).expectAdvice()
    await (await startOnDisk(project, '16k', ['apply', ...target], env)).expectAdvice()
    expect([site.live(), await bucket.objects()]).toEqual([['pr-7-web'], stored])
  })
})
