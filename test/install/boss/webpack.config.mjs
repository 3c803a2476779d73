import watchword from "watchword/plugin";

/** @type {import("webpack").Configuration} */
export default {
  plugins: [watchword.webpack()],
  mode: "production",
  target: "node",
  entry: "./main.ts",
  externals: /^watchword/,
  externalsType: "commonjs",
  devtool: "source-map",
  module: { rules: [{ test: /\.ts$/, loader: "ts-loader" }] },
  resolve: { extensionAlias: { ".js": [".ts", ".js"] } },
  output: { path: `${import.meta.dirname}/webpack`, filename: "main.cjs" },
};
