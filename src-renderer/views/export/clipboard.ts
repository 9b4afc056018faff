export const REFUSED = 'The clipboard refused. Save the file instead.';

/** Resolves to whether the text was taken. */
export const copied = (text: string): Promise<boolean> =>
  navigator.clipboard.writeText(text).then(
    () => true,
    () => false,
  );
