export const PICTURE_FORMATS = ['svg', 'png', 'gif'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];
