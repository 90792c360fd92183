package static

import (
	"fmt"
	"io/fs"
	"path"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

// oldestBrowsers are those that syntax is lowered and prefixed for.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineIOS, Version: "16.0"},
	{Name: esbuild.EngineChrome, Version: "108"},
	{Name: esbuild.EngineFirefox, Version: "121"},
}

// bundle returns each entry with all that it imports, minified.
func bundle(source fs.FS, entries []string) (map[string][]byte, error) {
	bundles := map[string][]byte{}
	for _, entry := range entries {
		result := esbuild.Build(esbuild.BuildOptions{
			EntryPoints: []string{entry}, Bundle: true, Format: esbuild.FormatESModule, Engines: oldestBrowsers,
			MinifyWhitespace: true, MinifySyntax: true, MinifyIdentifiers: true, Charset: esbuild.CharsetUTF8,
			Plugins: []esbuild.Plugin{readFrom(source)},
		})
		if len(result.Errors) > 0 {
			return nil, fmt.Errorf("%s", esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}))
		}
		bundles[entry] = result.OutputFiles[0].Contents
	}
	return bundles, nil
}

// readFrom has esbuild read from source, and leave the links to images as they are.
func readFrom(source fs.FS) esbuild.Plugin {
	return esbuild.Plugin{Name: "embedded", Setup: func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: "."}, func(args esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
			if args.Kind == esbuild.ResolveCSSURLToken {
				return esbuild.OnResolveResult{Path: args.Path, External: true}, nil
			}
			return esbuild.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(esbuild.OnLoadOptions{Filter: "."}, func(args esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
			content, err := fs.ReadFile(source, args.Path)
			return esbuild.OnLoadResult{Contents: new(string(content)), Loader: esbuild.LoaderDefault}, err
		})
	}}
}
