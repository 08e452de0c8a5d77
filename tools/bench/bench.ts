// Runs the benchmarks against dist/, and prints the table of docs/speed.md.
// An optional argument is a regular expression that selects benchmarks by name.
import { cpus } from 'node:os';
import { BENCHMARKS } from './cases.ts';
import { Workspace } from './workspace.ts';

const namePattern = new RegExp(process.argv[2] ?? '');
using workspace = new Workspace();

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| what | measured | target |\n|---|---|---|');
for (const { name, target = '', measure } of BENCHMARKS) {
  if (namePattern.test(name)) console.log(`| ${name} | ${await measure(workspace)} | ${target} |`);
}
