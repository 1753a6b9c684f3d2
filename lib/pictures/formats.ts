export const PICTURE_FORMATS = ['svg', 'png', 'gif'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export function isPictureFormat(format: string): format is PictureFormat {
  return PICTURE_FORMATS.includes(format as PictureFormat);
}
