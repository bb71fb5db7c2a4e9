export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // The class is on nearly every element, and the default is twice as long.
    cssHash: ({ hash, filename }) => `s${hash(filename.replace(/.*\/src\//, "")).slice(-5)}`,
  },
};
