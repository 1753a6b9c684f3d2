/** What a server allows. docs/hosting.md lists them. */
export const LIMITS = {
  /** A larger message is refused, and one of 16 times this closes the connection. */
  messageBytes: 4096,
  /** For each connection. Twice as many may come at once. */
  messagesPerSecond: 15,
  /** A client that leaves more than this unread is cut off. */
  unsentBytes: 2 ** 20,
  /** Beyond this for all clients together, each may leave much less. */
  unsentBytesInAll: 2 ** 26,
  connections: 15_000,
  /** The server's own address has no such limit, because a reverse proxy brings everyone from it. */
  connectionsPerAddress: 100,
  connectionsPerPlayer: 8,
  games: 6000,
  challenges: 1000,
  nameLength: 24,
  chatLength: 200,
  chatLines: 200,
  /** A player who stays away this long loses. */
  graceMs: 60_000,
  /** So does one who is there, but makes no move. */
  idleMs: 24 * 3600_000,
  challengeMs: 3600_000,
  /** How long a finished game stays on the server. */
  keepMs: 7 * 24 * 3600_000,
};

export type Limits = typeof LIMITS;
