import { chmodSync, chownSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { folderOf } from '../../scripts/tools/store.js'
import { tempFolder } from './cleanup.js'
import { Running, succeeded } from './process.js'
import { toolPath } from './programs.js'
import { startServer } from './server.js'

const USER = 'deploy'
const NOBODY = 65534

/**
 * A real sshd on loopback, with keys made for it. It runs unprivileged, and its one user exists only in a
 * passwd file of its own, which nss_wrapper shows it.
 */
export async function startSshd() {
  const dir = tempFolder('sshd')
  const at = (name: string) => join(dir, name)
  const isRoot = process.getuid!() === 0
  const [uid, gid] = isRoot ? [NOBODY, NOBODY] : [process.getuid!(), process.getgid!()]
  for (const key of ['host', 'client']) {
    const args = ['-q', '-t', 'ed25519', '-N', '', '-C', key, '-f', at(key)]
    await succeeded(new Running(toolPath('openssh', 'ssh-keygen'), args).done)
  }
  mkdirSync(at('home'))
  writeFileSync(at('passwd'), `${USER}:x:${uid}:${gid}::${at('home')}:/bin/sh\n`)
  writeFileSync(at('group'), `${USER}:x:${gid}:\n`)
  chmodSync(dir, 0o755)
  for (const name of ['home', 'host']) chownSync(at(name), uid, gid)

  const users = [
    `LD_PRELOAD=${join(folderOf('nss-wrapper'), 'lib', 'libnss_wrapper.so')}`,
    `NSS_WRAPPER_PASSWD=${at('passwd')}`,
    `NSS_WRAPPER_GROUP=${at('group')}`,
  ]
  const settings = [
    'ListenAddress 127.0.0.1',
    `HostKey ${at('host')}`,
    `AuthorizedKeysFile ${at('client.pub')}`,
    'AuthenticationMethods publickey',
    'DisableForwarding yes',
    'PidFile none',
    // The keys lie under the system's temporary folder, to which anyone may write.
    'StrictModes no',
    `SetEnv PATH=${dirname(toolPath('openssh', 'scp'))}:/usr/bin:/bin ${users.join(' ')}`,
  ]
  writeFileSync(at('config'), `${settings.join('\n')}\n`)
  const unprivileged = isRoot ? ['setpriv', `--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'] : []
  const [command, ...args] = [
    ...unprivileged,
    'env',
    ...users,
    toolPath('openssh'),
    '-D',
    '-e',
    '-f',
    at('config'),
  ]
  const { port } = await startServer(command, (free) => [...args, '-p', String(free)], { cwd: dir })
  return {
    home: at('home'),
    connection: `connection {
    host        = "127.0.0.1"
    port        = ${port}
    user        = "${USER}"
    private_key = file("${at('client')}")
    host_key    = "${readFileSync(at('host.pub'), 'utf8').trim()}"
    agent       = false
    timeout     = "1m"
    script_path = "${at('home')}/script_%RAND%.sh"
  }`,
  }
}
