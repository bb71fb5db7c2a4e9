export default {
  forbidden: [
    { name: "no-circular", severity: "error", from: {}, to: { circular: true } },
    {
      name: "shell-knows-no-game",
      severity: "error",
      from: { pathNot: "^src/(games/[^/]+|workshop)/" },
      to: { path: "^src/games/[^/]+/" },
    },
    { name: "not-found", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: "node_modules",
    tsConfig: { fileName: "tsconfig.json" },
    // A circle that passes through a type is still a circle.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
