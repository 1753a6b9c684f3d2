/** What the library gives each of its lists. */
export interface ListProps {
  query: string;

  /** Given the way to bring back what was deleted. */
  ondelete: (restore: () => Promise<unknown>) => void;
}
