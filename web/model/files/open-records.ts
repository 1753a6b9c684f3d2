/** The readers are downloaded only when there is something to read. */
export async function openRecords(source: readonly File[] | string): Promise<void> {
  await (await import('./import-files.ts')).openAll(source);
}
