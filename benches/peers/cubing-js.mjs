#!/usr/bin/env node
// Prints the order of each line on a cube of the given size, by cubing.js.
// Its 3×3×3 is a supercube; the larger cubes have unmarked centres.
import { readFileSync } from "node:fs";
import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByDesc } from "cubing/puzzle-geometry";
import { cube3x3x3 } from "cubing/puzzles";

function largeCube(size) {
  const cuts = Array.from({ length: size >> 1 }, (_, cut) => `f ${1 - (2 * (cut + 1)) / size}`);
  const options = { allMoves: true, orientCenters: false, addRotations: true };
  const geometry = getPuzzleGeometryByDesc(`c ${cuts.join(" ")}`, options);
  const experimentalPGNotation = new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true));
  const definition = experimentalPGNotation.remapKPuzzleDefinition(geometry.getKPuzzleDefinition(true));
  return new KPuzzle(definition, { experimentalPGNotation });
}

const size = Number(process.argv[2]);
const puzzle = size === 3 ? await cube3x3x3.kpuzzle() : largeCube(size);
const lines = readFileSync(0, "utf8").trimEnd().split("\n");
console.log(lines.map((line) => puzzle.algToTransformation(line).repetitionOrder()).join("\n"));
