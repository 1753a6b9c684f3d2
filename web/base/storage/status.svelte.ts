/** What has gone wrong with storage on this visit, for the shell to tell the person. */
export const storageStatus: { trouble?: 'full' | 'blocked'; setAside: number } = $state({
  setAside: 0,
});
