import type { Sealed } from './tablet-state';

/** OWASP's figure for PBKDF2 with SHA-256. A million PINs can still all be tried, so this only slows a thief. */
const ROUNDS = 600_000;

const bytesOf = (text: string) => new TextEncoder().encode(text);
const random = (length: number) => crypto.getRandomValues(new Uint8Array(length));

async function cipherKey(pin: string, salt: Sealed['salt'], iterations: number) {
  const material = await crypto.subtle.importKey('raw', bytesOf(pin), 'PBKDF2', false, ['deriveKey']);
  const how = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations };
  return crypto.subtle.deriveKey(how, material, { name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
}

export async function seal(key: string, pin: string): Promise<Sealed> {
  const [salt, nonce] = [random(16), random(12)];
  const bytes = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv: nonce },
    await cipherKey(pin, salt, ROUNDS),
    bytesOf(key),
  );
  return { salt, nonce, rounds: ROUNDS, bytes: new Uint8Array(bytes) };
}

/** Undefined if the PIN is wrong. */
export async function unseal({ salt, nonce, rounds, bytes }: Sealed, pin: string): Promise<string | undefined> {
  const key = await cipherKey(pin, salt, rounds);
  return crypto.subtle.decrypt({ name: 'AES-GCM', iv: nonce }, key, bytes).then(
    (plain) => new TextDecoder().decode(plain),
    () => undefined,
  );
}

/** Signs with the key's SHA-256, which is all of it that the server keeps. */
export async function sign(key: string, text: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', bytesOf(key));
  const signer = await crypto.subtle.importKey('raw', hash, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const signature = new Uint8Array(await crypto.subtle.sign('HMAC', signer, bytesOf(text)));
  return Array.from(signature, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
