#!/usr/bin/env node
// The build copies this file to dist/cli.cjs. The compile cache applies only to modules that load after it is enabled.
require('node:module').enableCompileCache();
require('./command.js');
