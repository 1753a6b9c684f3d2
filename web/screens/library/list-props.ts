/** What the library gives each of its lists. */
export interface ListProps {
  query: string;
  /** Goes up when the list must be read again. */
  changes: number;
  /** Given the way to bring back what was deleted. */
  ondelete: (restore: () => Promise<unknown>) => void;
}
