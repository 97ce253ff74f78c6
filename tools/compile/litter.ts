// Files that turn up in a folder without anyone meaning to publish them.

const KINDS: Record<string, RegExp[]> = {
  'settings or secrets': [
    /(^|\.)env$|\.env\.|^\.envrc$|^env\.(local|dev|development|prod|production|staging|test)$/i,
    /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate|secrets?)$|^id_(rsa|dsa|ecdsa|ed25519)/i,
    /^(secrets?|credentials|client_secret.*|service[-_]?account.*)\.(json|ya?ml|toml|ini)$|^credentials$/i,
  ],
  'system litter': [
    /^(desktop\.ini|(eh)?thumbs(_vista)?\.db|__MACOSX|\$RECYCLE\.BIN|System Volume Information|Icon\r|@eaDir)$/i,
    /^(lost\+found|node_modules|__pycache__|(npm-debug|yarn-error)\.log)$/i,
    /Zone\.Identifier$|:encryptable$|\.(lnk|stackdump|crdownload|part)$/i,
  ],
  'a backup': [
    /~$|^~\$|^#.*#$|\.(bak|bk|bkp|backup|old|orig|rej|save|autosave|sw[nop]|te?mp)\.?\d*$|\.blend\d+$/i,
    /conflicted copy|\.sync-conflict-|___jb_\w+___$/i,
  ],
  hidden: [/^\./],
};

/** What file managers add to the name of a copy, and people to that of a backup. */
const COPY_MARK = /(( -)? copy( \d+| \(\d+\))?| \(copy\)|\.(bak|backup|old|orig))(?=(\.\w+)?$)/i;

/** Why a file or folder is not for publishing, if it is not. `siblings` are the names beside it. */
export const litterKind = (name: string, siblings: string[] = []): string | undefined => {
  const kind = Object.keys(KINDS).find(kind => KINDS[kind].some(pattern => pattern.test(name)));
  return kind ?? (COPY_MARK.test(name) && siblings.includes(name.replace(COPY_MARK, '')) ? 'a backup' : undefined);
};
