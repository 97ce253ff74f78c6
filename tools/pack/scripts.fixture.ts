/** Code-like text that is large and varied enough for the model to beat deflate. It sets nothing global. */
export const filler = (functions = 400) => {
  let state = 1;
  const pick = items => items[(state = (state * 48271) % 2147483647) % items.length];
  const term = () => pick(['a', 'b', 'c.x', 'c.y', 'c.z', 'Math.sin(a)', 'Math.abs(b)', pick([1, 2, 0.5, 9, 64])]);
  const sum = () => `${term()}${pick('*/')}${term()}${pick('+-')}${term()}`;
  return `;[${Array.from({ length: functions }, () => `(a,b,c)=>${sum()}<${term()}?${sum()}:${term()}`)}];`;
};

/** Scripts that other packers have corrupted. */
export const AWKWARD_SCRIPTS = {
  empty: '',
  'spaces between operators': 'let a=1,b=2;a+ ++b- --a',
  'a raw template': 'String.raw`é\\u00e9\\n${1}`',
  'tags and replacement patterns': '"</script></SCRIPT ><!--<script>$&$1$`"',
  'control characters': `"${String.fromCharCode(0, 1, 8, 11, 27, 127)}"\r\n\t`,
  'text beyond ASCII': '"日本語 🎮 \u2028\ufeff ·"',
  'half a surrogate pair': '"\ud83c"',
  'text that looks escaped': '"é %41 %u00e9 %25 %% %é %u12"',
  'the same, in ASCII': 'a%10+"%u00e9"',
  'unbalanced brackets': '")]})]}([{`"',
};
