/** Options of the plugin, the same for every bundler. */
export interface PluginOptions {
  /** Files to leave alone, besides those in `node_modules`. It is matched against the whole path, with `/` between folders. */
  readonly exclude?: RegExp;
}
