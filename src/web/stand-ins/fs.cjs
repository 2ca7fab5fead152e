// The recipes ask whether a faster linker or a known compiler is installed. Nothing else uses a disk in a browser.
module.exports = { existsSync: () => false };
