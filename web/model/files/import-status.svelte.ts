/** A file on its way into the library. */
interface Opening {
  readonly name: string;
  readonly share: number;
}

export const opening: {
  current?: Opening;
  failures: readonly { name: string; reason: string }[];
  /** Counts the files opened on this visit, for the screens that list them. */
  opened: number;
} = $state({ failures: [], opened: 0 });
