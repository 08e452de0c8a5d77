// Replaces `string-width`, whose Unicode patterns are slow to compile at start-up. yargs measures only ASCII help text.
// This is CommonJS because cli-progress also loads it, with `require`.
module.exports = (text) => text.length;
