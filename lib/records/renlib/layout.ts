/** "RenLib" between two FF bytes. The version and ten more FF bytes complete the header. */
export const SIGNATURE: readonly number[] = [0xff, 0x52, 0x65, 0x6e, 0x4c, 0x69, 0x62, 0xff];
export const HEADER_LENGTH = 20;
export const NEWEST_VERSION: readonly [major: number, minor: number] = [3, 4];
export const BOARD_SIZE = 15;

/** The point byte of the root, and of a pass. */
export const NO_POINT = 0;

export const FLAG = {
  hasSibling: 0x80,
  isLeaf: 0x40,
  hasOldComment: 0x20,
  isMarked: 0x10,
  hasComment: 0x08,
  isStart: 0x04,
  isNotMove: 0x02,
  hasMoreFlags: 0x01,
} as const;

/** The one bit that is defined in the two further bytes of flags. */
export const HAS_BOARD_TEXT = 0x01;

/** Ends a comment's one-line title. */
export const TITLE_END = '\b';
/** RenLib gives every pass this comment. */
export const PASS_COMMENT = 'Pass';
/** The SGF property that keeps RenLib's start position: a hotspot. */
export const START_PROPERTY = 'HO';
