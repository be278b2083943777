import { createMessage, readKeys, readSignature, verify, type Key } from 'openpgp'
import { Failure, messageOf } from '../model/failure.js'

const BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g

/** Every key in the text, which may have several blocks and be indented. */
export async function keysIn(armoured: string): Promise<Key[]> {
  const blocks = armoured.replace(/^[ \t]+/gm, '').match(BLOCK) ?? [armoured]
  try {
    return (await Promise.all(blocks.map((armoredKeys) => readKeys({ armoredKeys })))).flat()
  } catch (error) {
    throw new Failure(
      'bad-input',
      `signing-key cannot be read (${messageOf(error)}). Pass all that \`gpg --armor --export\` prints.`,
    )
  }
}

/** Why a detached signature, binary or armoured, is not good. A key counts as it was when it signed. */
export async function faultOf(content: Buffer, detached: Buffer, keys: Key[]): Promise<string | undefined> {
  try {
    const text = detached.toString('latin1')
    const signature = await (text.includes('-----BEGIN PGP SIGNATURE-----')
      ? readSignature({ armoredSignature: text })
      : readSignature({ binarySignature: new Uint8Array(detached) }))
    await verify({
      message: await createMessage({ binary: new Uint8Array(content) }),
      signature,
      verificationKeys: keys,
      expectSigned: true,
      date: signature.packets[0]?.created ?? new Date(),
      format: 'binary',
      // Renewing a key replaces its self-signatures with newer ones than the releases that it signed before.
      config: { allowInsecureVerificationWithReformattedKeys: true },
    })
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
