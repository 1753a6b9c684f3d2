const SECRET_KEY = 'wuzi-secret-1';

/** `crypto.randomUUID` is withheld from a page on plain HTTP, and this is not. */
export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

/** What this browser's seats belong to. It is kept out of IndexedDB, and so out of backups. */
export function loadSecret(): string {
  try {
    const stored = localStorage.getItem(SECRET_KEY) ?? '';
    const secret = /^[\da-f]{48}$/.test(stored) ? stored : randomHex(24);
    localStorage.setItem(SECRET_KEY, secret);
    return secret;
  } catch {
    return randomHex(24);
  }
}
