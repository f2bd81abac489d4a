packages:
  - packages/*
  - apps/*
  - tooling/*
onlyBuiltDependencies:
  - esbuild
engineStrict: true
confirmModulesPurge: false
