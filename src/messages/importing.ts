/** What `import` says. */
export const importing = {};
