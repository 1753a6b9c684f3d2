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
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple, hidden: true });
  // iOS may collect an input that is not in the page before it has answered.
  document.body.append(input);
  input.oncancel = () => input.remove();
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
  });
}
