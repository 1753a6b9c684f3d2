import * as v from 'valibot';
import type { Refusal } from '../game/refusal.ts';
import { actionSchema, millisecondsSchema, seatSchema, settingsSchema } from '../game/schema.ts';
import { LIMITS } from './limits.ts';

// Everything that a page and a server say to each other. Each end checks what arrives.

/** A page of another version is told to reload. Events are stored, so fields may only be added to them. */
export const PROTOCOL_VERSION = 1;

/**
 * A notice can be lost with its server, and a stalled connection makes no sound, so a page asks
 * after this much silence. A player who awaits a move asks sooner, as their clock may be running.
 */
export const CHECK_AFTER_MS = { usual: 10_000, awaitingMove: 3000 };

const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/));
const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const pair = <Item extends v.GenericSchema>(
  item: Item,
): v.StrictTupleSchema<[Item, Item], undefined> => v.strictTuple([item, item]);

/** Control characters and changes of direction could make one line pass for another. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\s]+/gu;

function textSchema(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform((text) => text.replace(UNPRINTABLE, ' ').trim()),
    v.regex(/[^\p{C}\p{Default_Ignorable_Code_Point}\u2800\s]/u),
    v.maxLength(maxLength),
  );
}

export const nameSchema = textSchema(LIMITS.nameLength);

/** The id is a hash of the player's secret, and is public. */
export const personSchema = v.object({ id: idSchema, name: v.string() });

export const STARTERS = ['host', 'guest', 'random'] as const;

/** The host takes seat 0. */
const termsSchema = v.object({
  settings: settingsSchema,
  starter: v.picklist(STARTERS),
  /** Anyone in the lobby, whoever has the link, or one player. */
  audience: v.union([v.picklist(['open', 'link']), personSchema]),
});

/** The game that it becomes has the same id. */
export const challengeSchema = v.object({
  ...termsSchema.entries,
  id: idSchema,
  host: personSchema,
  createdAt: millisecondsSchema,
  /** Who accepted while the host was away. The game starts when both are there. */
  acceptedBy: v.optional(personSchema),
});

/** What a player does in a room. Messages and stored events call it a `deed`. */
export const commandSchema = v.variant('type', [
  /** `turn` is the room's, as the player saw it. A command meant for another position is refused. */
  v.object({ type: v.literal('act'), action: actionSchema, turn: countSchema }),
  v.object({
    type: v.picklist(['ask-undo', 'allow-undo', 'refuse-undo']),
    turn: v.optional(countSchema),
  }),
  v.object({ type: v.picklist(['rematch', 'no-rematch']) }),
  v.object({ type: v.literal('chat'), text: textSchema(LIMITS.chatLength) }),
]);

const at = millisecondsSchema;

export const eventSchema = v.variant('type', [
  v.object({
    type: v.literal('start'),
    at,
    players: pair(personSchema),
    settings: settingsSchema,
    earlierScore: pair(v.number()),
    /** Whether the lobby shows it. The first release did not store this, so its games are unlisted. */
    isListed: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('deed'),
    at,
    seat: seatSchema,
    id: idSchema,
    deed: commandSchema,
    /** Why the server gave up the game in this seat's name. */
    forfeit: v.optional(v.picklist(['away', 'idle'])),
  }),
  /** What a spectator gets in place of a line of chat, so that the events keep their numbers. */
  v.object({ type: v.literal('hidden') }),
  /** No move could be stored since then, and nobody is charged for the time. */
  v.object({ type: v.literal('outage'), at, since: millisecondsSchema }),
]);

export const handshakeSchema = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32,64}$/)),
  name: nameSchema,
});

/** The player chooses the id. A command that is sent again with the same id acts only once. */
export const commandRequestSchema = v.object({
  type: v.literal('do'),
  room: idSchema,
  id: idSchema,
  deed: commandSchema,
});

export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('lobby'), isWatching: v.boolean() }),
  v.object({ type: v.literal('rename'), name: nameSchema }),
  /** Asks for the server's time. */
  v.object({ type: v.literal('ping') }),
  /** A challenge that is sent again with the same id is the same challenge. */
  v.object({ type: v.literal('challenge'), terms: termsSchema, id: v.optional(idSchema) }),
  v.object({ type: v.picklist(['accept', 'withdraw', 'unwatch']), room: idSchema }),
  /** Sends the events from this one on, and then each as it happens. */
  v.object({ type: v.literal('watch'), room: idSchema, from: countSchema }),
  commandRequestSchema,
]);

export const noticeSchema = v.variant('type', [
  /** `address` is where other devices reach the server, if they can. */
  v.object({
    type: v.literal('welcome'),
    you: idSchema,
    address: v.nullable(v.string()),
    now: at,
    graceMs: millisecondsSchema,
  }),
  v.object({ type: v.literal('time'), now: at }),
  v.object({
    type: v.literal('lobby'),
    online: countSchema,
    playing: countSchema,
    /** A player's `game` is given only if it is listed. */
    players: v.array(
      v.object({ ...personSchema.entries, isPlaying: v.boolean(), game: v.nullable(idSchema) }),
    ),
    games: v.array(
      v.object({ id: idSchema, players: pair(personSchema), settings: settingsSchema }),
    ),
    challenges: v.array(challengeSchema),
  }),
  /** The player's live game, and the challenges from or to them. */
  v.object({
    type: v.literal('yours'),
    game: v.nullable(idSchema),
    challenges: v.array(challengeSchema),
  }),
  v.object({ type: v.literal('challenge'), challenge: challengeSchema }),
  v.object({ type: v.picklist(['started', 'withdrawn', 'declined']), room: idSchema }),
  v.object({
    type: v.literal('events'),
    room: idSchema,
    from: countSchema,
    events: v.array(eventSchema),
    now: at,
  }),
  /** When each seat will lose for being away, and how many other people are watching. */
  v.object({
    type: v.literal('away'),
    room: idSchema,
    until: pair(v.nullable(at)),
    spectators: countSchema,
  }),
]);

export const DENIALS = {
  outdated: 'This page is out of date. Reload it.',
  malformed: 'The server could not understand that.',
  'too-large': `A message may have at most ${LIMITS.messageBytes} bytes.`,
  'too-fast': 'That was too fast. Wait a moment.',
  'too-many-connections': 'The server has too many connections. Close other tabs, or try later.',
  'too-many-games': 'The server has too many games. Try again later.',
  'too-many-challenges': 'The server has too many challenges. Try again later.',
  'too-many-watched': 'Too many games are open at once.',
  'too-much-chat': 'The chat is full.',
  'too-many-wishes': 'A rematch has been asked for too often.',
  'bad-settings': 'No game can be played with those settings.',
  'not-found': 'There is no such game or challenge. It may have been withdrawn, or have expired.',
  'not-yours': 'That is for another player.',
  'own-challenge': 'This is your own challenge.',
  'already-playing': 'One of you is already playing a game.',
  absent: 'The other player is not connected just now.',
  stale: 'The position has changed since.',
  'cannot-undo': 'A move cannot be taken back now.',
  'not-over': 'The game is not over.',
  unavailable: 'The server could not store that. Try again.',
};

export type DenialCode = keyof typeof DENIALS;

/** The server's own refusal, or the referee's. */
export type Denial =
  { readonly code: DenialCode } | { readonly code: 'rules'; readonly refusal: Refusal };

export const replySchema = v.variant('ok', [
  v.object({ ok: v.literal(true), notices: v.array(noticeSchema) }),
  v.object({
    ok: v.literal(false),
    denial: v.union([
      v.object({ code: v.picklist(Object.keys(DENIALS) as DenialCode[]) }),
      v.object({
        code: v.literal('rules'),
        refusal: v.custom<Refusal>((value) => v.is(v.object({ code: v.string() }), value)),
      }),
    ]),
  }),
]);

export type Person = v.InferOutput<typeof personSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
export type Challenge = v.InferOutput<typeof challengeSchema>;
export type RoomCommand = v.InferOutput<typeof commandSchema>;
export type RoomEvent = v.InferOutput<typeof eventSchema>;
export type Request = v.InferOutput<typeof requestSchema>;
export type Notice = v.InferOutput<typeof noticeSchema>;
export type NoticeOf<Type> = Notice & { type: Type };
export type Reply = v.InferOutput<typeof replySchema>;
