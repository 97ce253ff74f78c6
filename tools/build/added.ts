/** Says which of the project's files went into the zip because the game loads them by name. */
export const addedLine = (added: string[]): string =>
  `Added to the zip, since the game loads ${added.length > 1 ? 'them' : 'it'}: ${added.join(', ')}`;
