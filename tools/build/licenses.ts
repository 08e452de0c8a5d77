// Collects the licenses of the packages in a bundle.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

/** Matches a path up to and including the innermost package name, with its scope if it has one. */
const PACKAGE_DIRECTORY_PATTERN = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

interface PackageLicense {
  packageName: string;
  text: string;
}

/** Reads the license file in `packageDirectory`. Without one, the text is the `license` field of package.json. */
function readLicense(packageDirectory: string): PackageLicense {
  const { name, license } = JSON.parse(readFileSync(join(packageDirectory, 'package.json'), 'utf8'));
  const licenseFile = readdirSync(packageDirectory).find((fileName) => /^licen[cs]e/i.test(fileName));
  return { packageName: name, text: licenseFile ? readFileSync(join(packageDirectory, licenseFile), 'utf8') : license };
}

/** Lists each distinct license text among the `inputs` of a build once, under the names of its packages. */
export function renderLicenses({ inputs }: Metafile): string {
  const packageDirectories = new Set(
    Object.keys(inputs).flatMap((path) => PACKAGE_DIRECTORY_PATTERN.exec(path)?.[0] ?? []),
  );
  const licensesByText = Map.groupBy(packageDirectories.values().map(readLicense), ({ text }) => text);
  const sections = Array.from(licensesByText, ([text, licenses]) => {
    const packageNames = new Set(licenses.map(({ packageName }) => packageName));
    return `${[...packageNames].join(', ')}\n\n${text}`;
  });
  return sections.join('\n\n');
}
