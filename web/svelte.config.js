export default {
  compilerOptions: { runes: true, cssHash: ({ hash, filename }) => `s${hash(filename)}` },
};
