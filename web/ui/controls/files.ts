/** Long enough for the browser to start reading. */
const KEEP_URL_MS = 60_000;

export function download(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  link.download = name.replace(/[\\/:*?"<>|\p{C}]+/gu, ' ').slice(-120);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Lets the person choose files. It never settles if they choose none. */
export function chooseFiles(multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.click();
  return new Promise((resolve) => (input.onchange = () => resolve([...(input.files ?? [])])));
}
