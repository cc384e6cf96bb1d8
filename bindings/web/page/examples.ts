// What each view opens on.

// Corner commutators from UFR. One has a slip, and one a typo.
const grid = [
  ["", "RDF", "FDL", "LDB", "BDR"],
  ["RDF", "", "[R U R', D]", "[R U R', D2]", "[R U R', D']"],
  ["FDL", "[D, R U R']", "", "[D: [R U R', D]]", "[D': [R U R', D2]]"],
  ["LDB", "[D2, R U R']", "[D: [D, R U R']]", "", "[D': [D', R U R']]"],
  ["BDR", "[D', R U R')", "[D': [R U R', D2]]", "[D': [R U R', D']]", ""],
];

export const examples = {
  alg: "R U R' U' R' F R2 U' R' U' R U R' F'",
  state: "U:yyowwbbrb R:wogorywby F:owowggbrr D:ybbyyyrrr L:obywogwrr B:wggoboggg",
  sheet: grid.map((row) => row.join("\t")).join("\n"),
};

/** A view goes by the name that its text has in the address. */
export type View = keyof typeof examples;
